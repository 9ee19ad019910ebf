// Package loopback is a stand-in for Discord on 127.0.0.1: its gateway, its REST API
// and its file host. It is strict, and complains of anything that Discord's
// documentation forbids. It shares no code with the bot.
package loopback

import (
	"cmp"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strconv"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// Token is the only bot token that is accepted.
	Token = "loopback.bot.t0ken"
	// TokenMark is part of every interaction token, so that a log can be searched for them.
	TokenMark = "aW50ZXJhY3Rpb246"
	// Application is the bot's ID.
	Application = "900000000000000001"
)

// Options configure a Server. A zero field takes Discord's own value.
type Options struct {
	// Complain is told of every breach of Discord's rules. It is required.
	Complain func(error)
	// Shards is the number that /gateway/bot recommends.
	Shards, MaxConcurrency int
	// Allowance is the number of identifies left today.
	Allowance              int
	Heartbeat, IdentifyGap time.Duration
	// Deadline is the time allowed for a callback.
	Deadline time.Duration
	// Lenient takes any message and overlooks bad habits,
	// for an old release or a bot that is only there to be compared with.
	Lenient bool
	// ComponentData lowers the bytes of components past which a message gets a 500.
	ComponentData int
	// OpenAPI, if set, is the path of Discord's OpenAPI file, against which every body is checked too.
	OpenAPI string
	Portal  Portal
	// RoleLacks is what the bot's role is denied in every server.
	RoleLacks Permission
}

// Server is safe for concurrent use.
type Server struct {
	// URL is the value for DISCORD_API_URL.
	URL              string
	options          Options
	http, resumeHost *httptest.Server
	closing          chan struct{}
	lastID           atomic.Int64

	// mu guards all that follows, and every Interaction and Message.
	mu sync.Mutex
	// changed is closed and replaced whenever the bot has done something.
	changed chan struct{}
	gateway gateway
	faults  []*Fault
	calls   map[Route]int
	// quietUntil is the end of a 429 that holds for every route.
	quietUntil   time.Time
	registered   map[string][]Command // by server; "" is everywhere
	commands     []Command
	scope        string
	interactions map[string]*Interaction // by token
	messages     map[string]*Message
	nonces       map[string]*Message
	files        map[string][]byte
	channels     map[string]channel
	guilds       map[string]bool
	emojis       []Emoji
	// everEmojis has the deleted ones too.
	everEmojis map[Emoji]bool
}

// Start returns a running server.
func Start(options Options) *Server {
	options.Shards = max(options.Shards, 1)
	options.MaxConcurrency = max(options.MaxConcurrency, 1)
	options.Allowance = cmp.Or(options.Allowance, 1000)
	options.Heartbeat = cmp.Or(options.Heartbeat, 41250*time.Millisecond)
	options.IdentifyGap = cmp.Or(options.IdentifyGap, 5*time.Second)
	options.Deadline = cmp.Or(options.Deadline, 3*time.Second)
	s := &Server{
		options:      options,
		closing:      make(chan struct{}),
		changed:      make(chan struct{}),
		gateway:      newGateway(),
		calls:        map[Route]int{},
		interactions: map[string]*Interaction{},
		messages:     map[string]*Message{},
		files:        map[string][]byte{},
		nonces:       map[string]*Message{},
		channels:     map[string]channel{},
		guilds:       map[string]bool{GuildOn(0): true},
		registered:   map[string][]Command{},
		everEmojis:   map[Emoji]bool{},
	}
	if options.Portal.Activities {
		s.registered[""] = []Command{entryPoint}
	}
	s.resumeHost = httptest.NewServer(http.HandlerFunc(s.serveResumeHost))
	s.http = httptest.NewUnstartedServer(s.routes())
	s.URL = "http://" + s.http.Listener.Addr().String()
	s.http.Start()
	return s
}

// Close stops the server.
func (s *Server) Close() {
	close(s.closing)
	s.http.Close()
	s.resumeHost.Close()
}

// Await reports whether the condition came true in time. It is tested whenever the bot has done something.
func (s *Server) Await(limit time.Duration, condition func() bool) bool {
	timeout := time.After(limit)
	for {
		s.mu.Lock()
		changed := s.changed
		s.mu.Unlock()
		if condition() {
			return true
		}
		select {
		case <-changed:
		case <-timeout:
			return false
		}
	}
}

// unlock is mu.Unlock after a change.
func (s *Server) unlock() {
	close(s.changed)
	s.changed = make(chan struct{})
	s.mu.Unlock()
}

func (s *Server) complain(format string, args ...any) {
	s.options.Complain(fmt.Errorf(format, args...))
}

// frown complains of something that Discord accepts, but that goes wrong there sooner or later.
func (s *Server) frown(format string, args ...any) {
	if !s.options.Lenient {
		s.complain(format, args...)
	}
}

// newID returns a snowflake above all earlier ones.
func (s *Server) newID() string {
	return strconv.FormatInt(1_400_000_000_000_000_000+s.lastID.Add(1), 10)
}
