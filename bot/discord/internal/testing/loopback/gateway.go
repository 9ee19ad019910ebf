package loopback

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strconv"
	"time"

	"github.com/gorilla/websocket"
)

const (
	opHeartbeat = 1
	opIdentify  = 2
	opResume    = 6
	// backlog is how many events a session can replay.
	backlog = 256
)

type gateway struct {
	sessions map[int]*session // by shard
	// shardCount is what the shards said when they identified.
	shardCount     int
	lastIdentify   map[int]time.Time // by rate limit
	mishaps        []Mishap
	stats          Stats
	resumeHostGone bool
}

func newGateway() gateway {
	return gateway{sessions: map[int]*session{}, lastIdentify: map[int]time.Time{}, shardCount: 1}
}

// Stats counts what has happened at the gateway.
type Stats struct {
	Connections, Resumes, Interactions int
	// Identifies lists the shard of each identify, in order.
	Identifies []int
	// Goodbyes are closes with code 1000 or 1001, which end a session.
	Goodbyes int
}

// session outlives its connection, and gathers events meanwhile.
type session struct {
	id       string
	shard    int
	sequence int
	recent   [][]byte
	link     *link
}

// link is one connection. It is written to under Server.mu.
type link struct {
	server       *Server
	conn         *websocket.Conn
	session      *session
	mishap       Mishap
	atResumeHost bool
	// mute is set once nothing more is to be said.
	mute bool
}

func (l *link) send(frame []byte) {
	if !l.mute {
		_ = l.conn.WriteMessage(websocket.TextMessage, frame) // the reader notices a broken connection
	}
}

func (s *session) dispatch(event string, body object) {
	data, err := json.Marshal(body)
	if err != nil {
		panic(err)
	}
	s.sequence++
	frame := fmt.Appendf(nil, `{"t":%q,"s":%d,"op":0,"d":%s}`, event, s.sequence, data)
	s.recent = append(s.recent[max(len(s.recent)+1-backlog, 0):], frame)
	if s.link != nil {
		s.link.send(frame)
	}
}

// Stats returns the counts so far.
func (s *Server) Stats() Stats {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.gateway.stats
}

// Connected reports whether all of these shards are ready for events.
func (s *Server) Connected(shards ...int) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, shard := range shards {
		if session := s.gateway.sessions[shard]; session == nil || session.link == nil || session.link.mute {
			return false
		}
	}
	return true
}

// GuildOn returns the ID of a server whose events go to this shard, whatever their number.
func GuildOn(shard int) string {
	const divisibleByAnyCount = 720720 * 300_000
	return strconv.Itoa((divisibleByAnyCount + shard) << 22)
}

// sessionFor returns the session that gets a server's events, if there is one. DMs go to shard 0.
func (g *gateway) sessionFor(guild string) *session {
	return g.sessions[shardOf(guild, g.shardCount)]
}

func shardOf(guild string, count int) int {
	id, _ := strconv.Atoi(guild)
	return id >> 22 % count
}

func (s *Server) serveGateway(w http.ResponseWriter, r *http.Request) {
	if query := r.URL.Query(); query.Get("v") != "9" || query.Get("encoding") != "json" {
		s.complain("gateway opened with %q", r.URL.RawQuery)
	}
	conn, err := (&websocket.Upgrader{WriteBufferSize: 16 << 10}).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	defer conn.Close() //nolint:errcheck // it may be closed already
	l := &link{server: s, conn: conn, atResumeHost: r.Host == s.resumeHost.Listener.Addr().String()}
	l.greet()
	for {
		var frame struct {
			Op   int             `json:"op"`
			Data json.RawMessage `json:"d"`
		}
		err := conn.ReadJSON(&frame)
		s.mu.Lock()
		if err != nil {
			l.end(websocket.IsCloseError(err, websocket.CloseNormalClosure, websocket.CloseGoingAway))
			s.unlock()
			return
		}
		l.receive(frame.Op, frame.Data)
		s.unlock()
	}
}

func (l *link) greet() {
	s := l.server
	s.mu.Lock()
	defer s.unlock()
	s.gateway.stats.Connections++
	if len(s.gateway.mishaps) > 0 {
		l.mishap = s.gateway.mishaps[0]
		s.gateway.mishaps = s.gateway.mishaps[1:]
	}
	l.suffer(BeforeHello)
	const hello = `{"t":null,"s":null,"op":10,"d":{"heartbeat_interval":%d,` +
		`"_trace":["[\"gateway-prd-loopback-0000\",{\"micros\":0.0}]"]}}`
	l.send(fmt.Appendf(nil, hello, s.options.Heartbeat.Milliseconds()))
}

func (l *link) end(goodbye bool) {
	if goodbye {
		l.server.gateway.stats.Goodbyes++
		l.voidSession()
	}
	if l.session != nil && l.session.link == l {
		l.session.link = nil
	}
}

func (l *link) voidSession() {
	if sessions := l.server.gateway.sessions; l.session != nil && sessions[l.session.shard] == l.session {
		delete(sessions, l.session.shard)
	}
}

// handshake is an identify or a resume.
type handshake struct {
	Token    string `json:"token"`
	Intents  int    `json:"intents"`
	Shard    [2]int `json:"shard"`
	Session  string `json:"session_id"`
	Sequence int    `json:"seq"`
}

func (l *link) receive(op int, data []byte) {
	if op == opHeartbeat {
		l.send([]byte(`{"t":null,"s":null,"op":11,"d":null}`))
		return
	}
	hand := handshake{Shard: [2]int{0, 1}}
	switch err := json.Unmarshal(data, &hand); {
	case err != nil || op != opIdentify && op != opResume:
		l.server.complain("unexpected gateway frame: op %d, %s", op, data)
	case l.session != nil || l.mute && op == opIdentify:
		l.server.complain("op %d on a connection that is past its handshake", op)
	case hand.Token != Token && hand.Token != "Bot "+Token:
		Close(4004)(l)
	case op == opIdentify:
		l.identify(hand)
	default:
		l.resume(hand)
	}
}

func (l *link) identify(hand handshake) {
	s := l.server
	g := &l.server.gateway
	shard := hand.Shard[0]
	g.stats.Identifies = append(g.stats.Identifies, shard)
	if l.atResumeHost {
		s.complain("identified at the resume_gateway_url of an old session")
	}
	if hand.Intents != 0 {
		s.complain("identified with intents %d", hand.Intents)
	}
	if len(g.stats.Identifies) >= s.options.Allowance {
		s.complain("the day's identifies are used up, so the token would be reset")
	}
	limit := shard % s.options.MaxConcurrency
	if gap := time.Since(g.lastIdentify[limit]); gap < s.options.IdentifyGap {
		s.complain("shard %d identified %s after the last identify under its rate limit", shard, gap)
	}
	g.lastIdentify[limit] = time.Now()
	if shard >= hand.Shard[1] {
		Close(4010)(l)
	}
	l.suffer(BeforeReady)
	if l.mute {
		return
	}
	l.session = &session{id: s.newID(), shard: shard, link: l}
	g.sessions[shard] = l.session
	g.shardCount = hand.Shard[1]
	l.session.dispatch("READY", object{
		"v": 9, "session_id": l.session.id, "resume_gateway_url": socketURL(s.resumeHost), "shard": hand.Shard,
		"guilds": s.guildsOn(shard, hand.Shard[1]), "user": json.RawMessage(botUser),
		"application": object{"id": Application, "flags": 0},
	})
	l.suffer(AfterReady)
}

func (l *link) resume(hand handshake) {
	g := &l.server.gateway
	g.stats.Resumes++
	if !l.atResumeHost && !g.resumeHostGone {
		l.server.frown("resumed at the first address, not at resume_gateway_url")
	}
	for _, known := range g.sessions {
		if known.id == hand.Session && known.sequence-hand.Sequence <= len(known.recent) {
			l.session = known
		}
	}
	l.suffer(BeforeReady)
	if l.mute {
		return
	}
	if l.session == nil {
		Invalidate(l)
		return
	}
	l.session.link = l
	for _, frame := range l.session.recent[len(l.session.recent)-(l.session.sequence-hand.Sequence):] {
		l.send(frame)
	}
	l.session.dispatch("RESUMED", object{})
	l.suffer(AfterReady)
}

// CloseResumeHost makes resume_gateway_url refuse new connections. It keeps the port, or another test might get it.
func (s *Server) CloseResumeHost() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.gateway.resumeHostGone = true
}

func (s *Server) serveResumeHost(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	isGone := s.gateway.resumeHostGone
	s.mu.Unlock()
	if isGone {
		panic(http.ErrAbortHandler) // hangs up with no answer
	}
	s.serveGateway(w, r)
}

func socketURL(host *httptest.Server) string {
	return "ws://" + host.Listener.Addr().String() + "/socket"
}
