package web

import (
	"context"
	"html"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"pondbot/commands"
)

// classroom is a room on loopback, with its host signed in.
type classroom struct {
	*room
	tb     testing.TB
	server *httptest.Server
	host   *browser
	close  func()
	// traffic counts the bytes of all connections, both ways.
	traffic atomic.Int64
}

func openClassroom(tb testing.TB, options Options) *classroom {
	tb.Helper()
	return openClassroomWith(tb, options, commands.Settings{})
}

// openClassroomWith takes the settings that say where the state is kept.
func openClassroomWith(tb testing.TB, options Options, state commands.Settings) *classroom {
	tb.Helper()
	options.Log = slog.New(slog.NewTextHandler(tb.Output(), nil))
	state.Log = options.Log
	state.Seed = 1
	state.NoRateLimit = true
	bot, err := commands.Open(state)
	check(tb, err)
	options.Bot = bot
	c := &classroom{tb: tb, server: httptest.NewUnstartedServer(nil)}
	address := locate(c.server.Listener.Addr().(*net.TCPAddr).AddrPort(), options.URL)
	c.room, err = newRoom(tb.Context(), firstRoom, options, address)
	check(tb, err)

	ctx, stop := context.WithCancel(tb.Context())
	c.server.Listener = meteredListener{c.server.Listener, &c.traffic}
	c.server.Config.Handler = c.handler()
	c.server.Config.BaseContext = func(net.Listener) context.Context { return ctx }
	c.server.Start()
	var running sync.WaitGroup
	running.Go(func() { bot.Run(ctx, c.room) })
	running.Go(func() { c.keepCurrent(ctx) })
	c.close = sync.OnceFunc(func() {
		stop()
		c.server.Close()
		running.Wait()
		check(tb, bot.Close())
	})
	tb.Cleanup(c.close)
	c.host = c.stranger()
	c.host.post("/host", "code", c.seats.HostSecret(), "zone", "Europe/Prague").is(http.StatusNoContent)
	return c
}

type meteredListener struct {
	net.Listener
	bytes *atomic.Int64
}

func (l meteredListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	return meteredConn{conn, l.bytes}, err
}

type meteredConn struct {
	net.Conn
	bytes *atomic.Int64
}

func (c meteredConn) Read(into []byte) (int, error) {
	n, err := c.Conn.Read(into)
	c.bytes.Add(int64(n))
	return n, err
}

func (c meteredConn) Write(data []byte) (int, error) {
	c.bytes.Add(int64(len(data)))
	return c.Conn.Write(data)
}

// pupil is seated without the door, whose pace would hold a large class up.
func (c *classroom) pupil(name string) *browser {
	c.tb.Helper()
	token, err := c.seats.Join(c.seats.Now().Code, name)
	check(c.tb, err)
	signal(c.changed)
	return c.holderOf(token)
}

func (c *classroom) idOf(name string) string {
	seat, _ := c.seats.Now().Named(name)
	return seat.ID
}

// memberPath is where the host manages a member.
func (c *classroom) memberPath(name string) string { return "/members/" + c.idOf(name) }

// enterRound has the host start a round of frogs, and returns pupils who have pressed Play.
func (c *classroom) enterRound(names ...string) (pupils []*browser) {
	c.tb.Helper()
	c.host.types("/round start game:frogs variants:false seed:hidden task:1 2 3 4")
	for _, name := range names {
		pupil := c.pupil(name)
		pupil.goes(c.host.at)
		pupil.taps("Play")
		pupils = append(pupils, pupil)
	}
	return pupils
}

// settle returns once the room has taken a snapshot of all that has happened.
func (c *classroom) settle() {
	for range 2 {
		last := c.latest.Load()
		signal(c.changed)
		<-last.outdated
	}
}

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func contains(tb testing.TB, text string, wanted ...string) {
	tb.Helper()
	for _, words := range wanted {
		if !strings.Contains(text, words) {
			tb.Errorf("no %q in %.2500s", words, text)
		}
	}
}

func lacks(tb testing.TB, text string, unwanted ...string) {
	tb.Helper()
	for _, words := range unwanted {
		if strings.Contains(text, words) {
			tb.Errorf("%q is in %.2500s", words, text)
		}
	}
}

// found returns what the one group of a pattern matches.
func found(tb testing.TB, pattern, text string) string {
	tb.Helper()
	match := regexp.MustCompile(pattern).FindStringSubmatch(text)
	if match == nil {
		tb.Fatalf("no %s in %.2500s", pattern, text)
	}
	return html.UnescapeString(match[1])
}
