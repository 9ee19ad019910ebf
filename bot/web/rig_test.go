package web

import (
	"context"
	"html"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"pondbot/bot/web/internal/seats"
	"pondbot/commands"
)

// classroom is a room on loopback, with its host signed in.
type classroom struct {
	*room
	tb     testing.TB
	server *httptest.Server
	// direct, unless nil, takes the place of the network.
	direct http.RoundTripper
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
	server := httptest.NewUnstartedServer(nil)
	c := openUnserved(tb, options, state, server.Listener.Addr().(*net.TCPAddr).AddrPort())
	server.Listener = meteredListener{server.Listener, &c.traffic}
	server.Config.Handler = c.handler()
	server.Config.BaseContext = func(net.Listener) context.Context { return c.lifetime }
	server.Start()
	c.server = server
	c.admitsHost()
	return c
}

func openUnserved(tb testing.TB, options Options, state commands.Settings, at netip.AddrPort) *classroom {
	tb.Helper()
	options.Log = slog.New(slog.NewTextHandler(tb.Output(), nil))
	state.Log = options.Log
	state.Seed = 1
	state.NoRateLimit = true
	bot, err := commands.Open(state)
	check(tb, err)
	options.Bot = bot
	ctx, stop := context.WithCancel(tb.Context())
	school, err := openSchool(ctx, options, locate(at, options.URL))
	check(tb, err)
	school.running.Go(func() { bot.Run(ctx, school) })

	c := &classroom{room: school.all()[0], tb: tb}
	c.close = sync.OnceFunc(func() {
		stop()
		if c.direct == nil {
			c.server.Close()
		}
		school.running.Wait()
		check(tb, bot.Close())
	})
	tb.Cleanup(c.close)
	return c
}

func (c *classroom) admitsHost() {
	c.tb.Helper()
	c.host = c.stranger()
	c.host.post("/host", "code", c.hostSecret, "zone", "Europe/Prague").is(http.StatusNoContent)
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
	token, err := c.seats.Join(seats.Arrival{Code: c.seats.Now().Code, Name: name, OwnDevice: true})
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
