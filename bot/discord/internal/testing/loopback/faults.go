package loopback

import (
	"math"
	"net/http"
	"strconv"
	"time"

	"github.com/gorilla/websocket"
)

// Action is something that goes wrong with a gateway connection. After any of them, the gateway says no more on it.
type Action func(*link)

// The actions that take no argument.
var (
	// Drop cuts the connection without a word.
	Drop Action = func(l *link) { _ = l.conn.Close() }
	// Silence keeps the connection open.
	Silence Action = func(*link) {}
	// Reconnect sends op 7.
	Reconnect Action = func(l *link) { l.send([]byte(`{"t":null,"s":null,"op":7,"d":null}`)) }
	// Invalidate sends op 9 and forgets the session.
	Invalidate Action = func(l *link) {
		l.voidSession()
		l.send([]byte(`{"t":null,"s":null,"op":9,"d":false}`))
	}
	// InvalidateResumably sends op 9 and keeps the session.
	InvalidateResumably Action = func(l *link) { l.send([]byte(`{"t":null,"s":null,"op":9,"d":true}`)) }
)

// Close sends a close frame with this code.
func Close(code int) Action {
	return func(l *link) {
		_ = l.conn.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(code, "closed by the loopback"))
		l.mute = true
	}
}

// Stage is a point in the handshake.
type Stage int

// The stages. The last two come in a resume as well.
const (
	BeforeHello Stage = iota + 1
	BeforeReady
	AfterReady
)

// Mishap is an Action at a Stage.
type Mishap struct {
	At Stage
	Do Action
}

// Script deals one mishap to each of the next connections.
func (s *Server) Script(mishaps ...Mishap) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.gateway.mishaps = append(s.gateway.mishaps, mishaps...)
}

// Strike does something to a connected shard now.
func (s *Server) Strike(shard int, action Action) {
	s.mu.Lock()
	defer s.unlock()
	l := s.gateway.sessions[shard].link
	action(l)
	l.mute = true
}

func (l *link) suffer(stage Stage) {
	if l.mishap.At == stage {
		l.mishap.Do(l)
		l.mute = true
	}
}

// Fault spoils the next calls to a Route.
type Fault struct {
	Route Route
	// Times is how many calls are spoilt; 0 means one.
	Times int
	// WithFiles limits it to calls that upload.
	WithFiles bool
	// Hold delays the call until the channel is closed.
	Hold <-chan struct{}
	// Lands carries the call out before failing.
	Lands bool
	// Status and Code make up the answer; without a Status the call succeeds.
	Status, Code int
	// RetryAfter goes with a 429; on a call that succeeds, it says that the rate limit is used up.
	RetryAfter time.Duration
	// Global makes a 429 hold for every route. So does Page, as Cloudflare's ban of an address.
	Global bool
	// Errors names the wrong fields of a body, as Discord nests them.
	Errors map[string]any
	// Page answers with a proxy's error page that repeats the path and the bot token, in place of JSON.
	Page bool
	// Hangup closes the connection in place of any answer.
	Hangup bool
}

// Fail queues faults. Each call takes the first that fits it.
func (s *Server) Fail(faults ...Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, fault := range faults {
		fault.Times = max(fault.Times, 1)
		s.faults = append(s.faults, &fault)
	}
}

// Heal drops the faults that are left.
func (s *Server) Heal() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faults = nil
}

// admit counts a call and returns its fault, which is zero if there is none.
func (s *Server) admit(route Route, c call) Fault {
	s.mu.Lock()
	defer s.unlock()
	s.calls[route]++
	if time.Now().Before(s.quietUntil) {
		s.frown("%s while every call had been told to wait", route)
	}
	if in := s.interactions[c.PathValue("token")]; in != nil && route == Callback {
		in.called = true
	}
	for _, fault := range s.faults {
		if fault.Route == route && fault.Times > 0 && (len(c.files) > 0 || !fault.WithFiles) {
			fault.Times--
			return *fault
		}
	}
	return Fault{}
}

// limit adds the headers of a 429, and notes one that holds for every route.
func (s *Server) limit(header http.Header, fault Fault) {
	if fault.RetryAfter > 0 {
		header.Set("Retry-After", strconv.Itoa(int(math.Ceil(fault.RetryAfter.Seconds()))))
	}
	if fault.Global {
		header.Set("X-RateLimit-Global", "true")
	}
	if fault.Global || fault.Page {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.quietUntil = time.Now().Add(fault.RetryAfter)
	}
}

// Calls returns how often a route has been called.
func (s *Server) Calls(route Route) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.calls[route]
}
