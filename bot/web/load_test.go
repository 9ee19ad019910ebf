package web

import (
	"fmt"
	"html"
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
	var serving sync.WaitGroup
	serving.Go(func() {
		b.in.server.Config.Handler.ServeHTTP(w, b.withCookies(b.request(http.MethodGet, "/events", "", nil)))
	})
	b.in.tb.Cleanup(serving.Wait)
	<-stuck
}

func TestAStalledBrowserHoldsUpNobody(t *testing.T) {
	c := openClassroom(t, Options{})
	pupils := c.enterRound("pupil1", "pupil2")
	pupils[0].stall()
	live := pupils[1].follow("/events")
	for _, code := range []string{"1 1 1 1", "2 2 2 2", "1 2 3 4"} {
		pupils[0].guess(code).is(http.StatusNoContent)
	}
	c.host.types("/round close")
	live.until(func() bool { return strings.Contains(live.posts[live.Notice], "pupil1</bdi> wins") })
}

// BenchmarkRound has 200 pupils press Play within a second, and then tap twice a second, beside a stalled
// browser, the host's page and the projector. A reply is timed from the press to the board on the event stream.
func BenchmarkRound(b *testing.B) {
	const pupils, presses = 200, 30
	for _, kept := range []string{"memory", "file"} {
		b.Run(kept, func(b *testing.B) {
			var state commands.Settings
			if kept == "file" {
				state.StateFile = filepath.Join(b.TempDir(), "class.db")
			}
			c := openClassroomWith(b, Options{}, state)
			c.pupil("stalled").stall()
			for _, path := range []string{"/events", "/projector/events"} {
				go func(t *tab) {
					for t.read() == nil {
						clear(t.posts)
					}
				}(c.host.follow(path))
			}
			var players []player
			for i := range pupils {
				pupil := c.pupil(fmt.Sprint("pupil", i))
				players = append(players, player{pupil, pupil.follow("/events")})
			}
			var waits []time.Duration
			for b.Loop() {
				c.host.types("/round start game:frogs difficulty:hard minutes:10")
				waits = append(waits, playTogether(players, c.channel.Spotlit()[0].ID, presses)...)
				c.host.types("/round close")
			}
			slices.Sort(waits)
			for unit, share := range map[string]float64{"p50-ms": 0.5, "p99-ms": 0.99, "max-ms": 1} {
				b.ReportMetric(waits[int(share*float64(len(waits)-1))].Seconds()*1000, unit)
			}
			b.ReportMetric(float64(len(waits)), "replies")
		})
	}
}

type player struct {
	*browser
	tab *tab
}

func playTogether(players []player, card string, presses int) []time.Duration {
	waits := make([][]time.Duration, len(players))
	var playing sync.WaitGroup
	for i, p := range players {
		playing.Go(func() {
			p.tab.until(func() bool { return p.tab.Notice == card })
			for post, control := card, p.tab.control(card, "Play"); control != "" && len(waits[i]) < presses; post, control = p.tab.Board, p.nextTap() {
				time.Sleep(rand.N(time.Second))
				before, notice, start := p.tab.board(), p.tab.Notice, time.Now()
				p.post("/press", "post", post, "control", control).is(http.StatusNoContent)
				p.tab.until(func() bool { return p.tab.board() != before || p.tab.Notice != notice })
				waits[i] = append(waits[i], time.Since(start))
				if refusal := p.tab.posts[p.tab.Notice]; strings.Contains(refusal, "refusal") {
					p.in.tb.Log("refused:", refusal[strings.LastIndex(refusal, "<p"):])
					return
				}
			}
		})
	}
	playing.Wait()
	return slices.Concat(waits...)
}

// nextTap is any peg, or the tick once the guess is whole. It is empty when the game is over.
func (p player) nextTap() string {
	var taps []string
	for _, button := range buttonPattern.FindAllStringSubmatch(p.tab.board(), -1) {
		if button[2] == "" && (strings.Contains(button[3], "/pieces/") || strings.Contains(button[3], "✓")) {
			taps = append(taps, html.UnescapeString(button[1]))
		}
	}
	if taps == nil {
		return ""
	}
	return taps[rand.N(len(taps))]
}
