package web

import (
	"fmt"
	"html"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"pondbot/commands"
)

// stalledWriter is a connection whose buffers are full.
type stalledWriter struct {
	http.ResponseWriter
	stalled func()
	freed   <-chan struct{}
}

func (w stalledWriter) Write([]byte) (int, error) {
	w.stalled()
	<-w.freed
	return 0, http.ErrHandlerTimeout
}

// stall opens an event stream, and returns once it is stuck in a write.
func (b *browser) stall() {
	stuck := make(chan struct{})
	w := stalledWriter{httptest.NewRecorder(), sync.OnceFunc(func() { close(stuck) }), b.in.tb.Context().Done()}
	request := b.withCookies(b.request(http.MethodGet, "/events"+b.query(), "", nil))
	var serving sync.WaitGroup
	serving.Go(func() { b.in.server.Config.Handler.ServeHTTP(w, request) })
	b.in.tb.Cleanup(serving.Wait)
	<-stuck
}

func TestAStalledBrowserHoldsUpNobody(t *testing.T) {
	c := openClassroom(t, Options{})
	pupils := c.enterRound("pupil1", "pupil2")
	pupils[0].stall()
	pupils[1].connect()
	for _, code := range []string{"1 1 1 1", "2 2 2 2", "1 2 3 4"} {
		pupils[0].guess(code).ok()
	}
	c.host.types("/round close")
	pupils[1].sees("view", "pupil1</bdi> wins")
}

// BenchmarkRound has 200 pupils press Play within a second, and then tap twice a second.
func BenchmarkRound(b *testing.B) {
	benchmarkRoom(b, 200, func(c *classroom) func(*browser) {
		c.host.post("/line", "line", "/round close")
		c.host.types("/round start game:frogs difficulty:hard minutes:10")
		c.host.pressesGreen()
		return func(pupil *browser) {
			pupil.goes(c.host.at)
			pupil.taps("Play")
		}
	})
}

// BenchmarkSolo has 300 pupils each start a game of their own, and then tap twice a second.
func BenchmarkSolo(b *testing.B) {
	benchmarkRoom(b, 299, func(*classroom) func(*browser) {
		return func(pupil *browser) { pupil.types("/frogs crack pegs:5 colours:8") }
	})
}

// benchmarkRoom also has a stalled browser, the host's page and the projector. It times each tap until its board
// is back, and divides all the traffic of the room, streams and headers included, by the taps.
func benchmarkRoom(b *testing.B, size int, prepare func(*classroom) (begin func(*browser))) {
	for _, kept := range []string{"memory", "file"} {
		b.Run(kept, func(b *testing.B) {
			var state commands.Settings
			if kept == "file" {
				state.StateFile = filepath.Join(b.TempDir(), "class.db")
			}
			c := openClassroomWith(b, Options{}, state)
			c.pupil("stalled").stall()
			var pupils []*browser
			for i := range size {
				pupils = append(pupils, c.pupil(fmt.Sprint("pupil", i)))
			}
			for _, page := range append([]*browser{c.host, c.host.newTab("/projector")}, pupils...) {
				go func(stream io.Reader) { _, _ = io.Copy(io.Discard, stream) }(page.connect().stream)
			}
			c.settle()
			before := c.traffic.Load()
			var waits []time.Duration
			for b.Loop() {
				waits = append(waits, playTogether(pupils, prepare(c))...)
			}
			slices.Sort(waits)
			for unit, share := range map[string]float64{"p50-ms": 0.5, "p99-ms": 0.99, "max-ms": 1} {
				b.ReportMetric(waits[int(share*float64(len(waits)-1))].Seconds()*1000, unit)
			}
			b.ReportMetric(float64(len(waits)), "taps")
			b.ReportMetric(float64(c.traffic.Load()-before)/float64(len(waits)), "bytes/tap")
		})
	}
}

func playTogether(pupils []*browser, begin func(*browser)) []time.Duration {
	const taps = 30
	waits := make([][]time.Duration, len(pupils))
	var playing sync.WaitGroup
	for i, pupil := range pupils {
		playing.Go(func() {
			tap := func() { begin(pupil) }
			for range taps {
				time.Sleep(rand.N(time.Second))
				start := time.Now()
				tap()
				waits[i] = append(waits[i], time.Since(start))
				control := pupil.nextTap()
				if control == "" {
					return
				}
				tap = func() { pupil.presses(control).ok() }
			}
		})
	}
	playing.Wait()
	return slices.Concat(waits...)
}

// nextTap is any peg of the pad, or the tick once the guess is whole. It is empty when the game is over.
func (b *browser) nextTap() string {
	var taps []string
	for _, button := range buttonPattern.FindAllStringSubmatch(b.view(), -1) {
		isLive := !strings.Contains(button[2], "aria-disabled") && !strings.Contains(button[2], `aria-label="Place`)
		if isLive && (strings.Contains(button[3], "/pieces/") || strings.Contains(button[3], "✓")) {
			taps = append(taps, html.UnescapeString(button[1]))
		}
	}
	if taps == nil {
		return ""
	}
	return taps[rand.N(len(taps))]
}
