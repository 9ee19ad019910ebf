package discord

import (
	"bytes"
	"context"
	"flag"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"pondbot/bot/discord/internal/gateway"
	"pondbot/bot/discord/internal/rest"
	"pondbot/bot/discord/internal/testing/loopback"
	"pondbot/bot/monitor"
	"pondbot/commands/chat"
	"pondbot/config"
)

// ages bounds every wait. It is reached only when a test is about to fail.
const ages = time.Minute

func TestMain(m *testing.M) {
	// These tests mostly wait, for discordgo sleeps a second whenever it closes a connection.
	if err := flag.Set("test.parallel", "16"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

var (
	player = loopback.Member{ID: "11", Username: "player1", Guild: loopback.GuildOn(0), Channel: "21"}
	// unseen is in a channel that the bot cannot view.
	unseen  = playerWith(func(m *loopback.Member) { m.BotLacks = loopback.ViewChannel })
	picture = chat.File{Name: "board.png", Data: []byte("pixels"), Alt: "A board"}
	nextRow = chat.Row{Buttons: []chat.Button{{ID: "next", Label: "Next"}}}
	board   = withRows(remark("board"), nextRow)
	form    = &chat.Form{
		ID: "paste", Title: "Paste", Fields: []chat.Field{{Label: "From"}, {Label: "Puzzle", Multiline: true}},
	}

	about = chat.Localised{"en": "About", "cs": "O čem"}
	table = []chat.Command{
		{Name: "ping", Description: about},
		{Name: "game", Description: about, Subcommands: []chat.Command{{
			Name: "start", Description: about, Parameters: []chat.Parameter{
				{Name: "text", Description: about, Required: true},
				{Name: "level", Description: about, Choices: []chat.Choice{{Value: "easy", Name: about}}},
				{Name: "square", Description: about, Kind: chat.Integer, Max: 1 << 52},
				{Name: "all", Description: about, Kind: chat.Boolean},
				{Name: "opponent", Description: about, Kind: chat.User},
				{Name: "file", Description: about, Kind: chat.Upload},
			},
		}}},
		{Name: "Solve this", Description: about, MessageMenu: true},
	}
)

func withRows(message chat.Message, rows ...chat.Row) chat.Message {
	for _, row := range rows {
		message.Blocks = append(message.Blocks, chat.Block{Kind: chat.Controls, Row: row})
	}
	return message
}

func withFile(message chat.Message, file chat.File) chat.Message {
	message.Blocks = append(message.Blocks, chat.Block{Kind: chat.Attached, File: file})
	return message
}

func pictured(text string) chat.Message { return withFile(remark(text), picture) }

func notifying(member string, message chat.Message) chat.Message {
	message.Notify = member
	return message
}

// rig is the front end between a loopback Discord and a scripted bot.
type rig struct {
	*testing.T
	discord  *loopback.Server
	options  loopback.Options
	config   config.Config
	timing   timing
	table    []chat.Command
	pieces   []chat.Piece
	monitor  *monitor.Monitor
	log, out transcript

	couriers chan chat.Courier
	stop     context.CancelFunc
	stopped  func() error

	mu     sync.Mutex
	plan   chat.Plan
	handle func(context.Context, chat.Request) chat.Reply
}

// newRig returns a rig that has not been started. Its waits are short where a
// test needs them to pass, and endless where a slow machine could trip them.
func newRig(t *testing.T, adjust ...func(*rig)) *rig {
	t.Parallel()
	const gap = 50 * time.Millisecond
	r := &rig{
		T:        t,
		table:    table,
		couriers: make(chan chat.Courier, 1),
		monitor:  monitor.New(func() (int, error) { return 0, nil }),
		options: loopback.Options{
			Complain:    func(err error) { t.Error(err) },
			IdentifyGap: gap / 2,
			Deadline:    ages,
			OpenAPI:     os.Getenv("DISCORD_OPENAPI"),
		},
		config: config.Config{Token: loopback.Token},
		timing: timing{
			gateway: gateway.Timing{
				Handshake: ages, Ack: ages, IdentifyGap: gap, Stable: ages,
				FirstPause: gap, LongestPause: 4 * gap, LongestIdentifyPause: 4 * gap,
			},
			patience: ages, formPatience: ages, callback: ages, delivery: ages, drain: ages, flush: ages, report: ages,
			registration: gap, serverList: time.Hour, assets: gap,
		},
	}
	for _, change := range adjust {
		change(r)
	}
	r.discord = loopback.Start(r.options)
	t.Cleanup(r.discord.Close)
	r.config.APIURL = &url.URL{Scheme: "http", Host: strings.TrimPrefix(r.discord.URL, "http://")}
	r.reply(chat.Reply{Message: board})
	return r
}

func (r *rig) start() {
	server := newServer(Options{
		Config: r.config, Bot: scripted{r}, Commands: r.table, Pieces: r.pieces, Monitor: r.monitor, Out: &r.out,
		Log: slog.New(slog.NewTextHandler(&r.log, &slog.HandlerOptions{Level: slog.LevelDebug})),
	}, r.timing, rest.NewTransport())
	ctx, stop := context.WithCancel(context.Background())
	result := make(chan error, 1)
	go func() { result <- server.serve(ctx) }()
	r.stop = stop
	r.stopped = sync.OnceValue(func() error { return <-result })
	r.Cleanup(func() {
		stop()
		said := r.log.String() + r.out.String()
		if err := r.stopped(); err != nil {
			said += err.Error()
		}
		if strings.Contains(said, r.config.Token) || strings.Contains(said, loopback.TokenMark) {
			r.Error("a token was given away")
		}
		if r.Failed() {
			r.Log(said)
		}
	})
}

// ready returns a rig that is connected and has its commands.
func ready(t *testing.T, adjust ...func(*rig)) *rig {
	r := newRig(t, adjust...)
	r.start()
	r.awaitLog("registered the commands")
	return r
}

type scripted struct{ *rig }

func (s scripted) Plan(chat.Request) chat.Plan {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.plan
}

func (s scripted) Handle(ctx context.Context, request chat.Request) chat.Reply {
	s.mu.Lock()
	handle := s.handle
	s.mu.Unlock()
	return handle(ctx, request)
}

func (s scripted) Run(ctx context.Context, courier chat.Courier) {
	s.couriers <- courier
	<-ctx.Done()
}

func (r *rig) script(plan chat.Plan, handle func(context.Context, chat.Request) chat.Reply) {
	r.mu.Lock()
	defer r.mu.Unlock()
	plan.Name = "scripted"
	r.plan = plan
	r.handle = handle
}

// reply makes the bot answer everything alike, and returns the requests that it gets.
func (r *rig) reply(reply chat.Reply) <-chan chat.Request {
	requests := make(chan chat.Request, 100)
	r.script(chat.Plan{Placement: reply.Placement}, func(_ context.Context, request chat.Request) chat.Reply {
		requests <- request
		return reply
	})
	return requests
}

func (r *rig) await(what string, condition func() bool) {
	r.Helper()
	for deadline := time.Now().Add(ages); !condition(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			r.Fatal("waited in vain for", what)
		}
	}
}

func (r *rig) awaitLog(text string) {
	r.Helper()
	r.await(text, func() bool { return strings.Contains(r.log.String(), text) })
}

// finish does something, waits until the front end is done with it, and returns what the member saw.
func (r *rig) finish(act func() *loopback.Interaction) loopback.View {
	r.Helper()
	done := func() int { return strings.Count(r.log.String(), "msg=interaction ") }
	before := done()
	in := act()
	r.await("an interaction to finish", func() bool { return done() > before })
	view, _ := in.Await(0, func(loopback.View) bool { return true })
	return view
}

func (r *rig) ping() loopback.View {
	r.Helper()
	return r.pingAs(player)
}

func (r *rig) pingAs(who loopback.Member) loopback.View {
	r.Helper()
	return r.finish(func() *loopback.Interaction { return r.discord.Slash(who, "ping") })
}

// playerWith returns the player, changed.
func playerWith(change func(*loopback.Member)) loopback.Member {
	who := player
	change(&who)
	return who
}

func (r *rig) click(message loopback.Message) loopback.View {
	r.Helper()
	return r.finish(func() *loopback.Interaction { return r.discord.Use(player, message, message.Controls()[0]) })
}

// post returns a new public board.
func (r *rig) post() loopback.Message {
	r.Helper()
	r.reply(chat.Reply{Message: board})
	return r.only(r.ping())
}

// postPlain returns a new public board that is not laid out, as Discord refused its layout.
func (r *rig) postPlain() loopback.Message {
	r.Helper()
	r.discord.Fail(badBody(loopback.Callback))
	return r.post()
}

func (r *rig) only(view loopback.View) loopback.Message {
	r.Helper()
	if len(view.Messages) != 1 {
		r.Fatalf("got %+v, want one message", view)
	}
	return view.Messages[0]
}

// channel returns the text of every public message.
func (r *rig) channel() string {
	var texts []string
	for _, message := range r.discord.History(player.Channel) {
		texts = append(texts, message.Text)
	}
	return strings.Join(texts, "|")
}

func (r *rig) page(path string) (status int, body string) {
	page := httptest.NewRecorder()
	r.monitor.Handler().ServeHTTP(page, httptest.NewRequest(http.MethodGet, path, nil))
	return page.Code, page.Body.String()
}

func (r *rig) healthy() bool {
	status, _ := r.page("/healthz")
	return status == http.StatusOK
}

func (r *rig) expectMetric(line string) {
	r.Helper()
	if _, metrics := r.page("/metrics"); !strings.Contains(metrics, line+"\n") {
		r.Errorf("no metric %s", line)
	}
}

func equal[T comparable](r *rig, what string, got, want T) {
	r.Helper()
	if got != want {
		r.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// transcript is a buffer that can be read while it is written.
type transcript struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (t *transcript) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.Write(p)
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}
