package commands_test

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"pondbot/commands"
	"pondbot/commands/chat"
	"pondbot/commands/internal/testing/playtest"
	"pondbot/engine/frogs"
)

// room is one channel of a bot, and the courier that records what the bot says there unasked.
type room struct {
	t    testing.TB
	bot  *commands.Bot
	stop func()
	// stopTimers lets months pass in no time.
	stopTimers func()
	messages   atomic.Int64

	mu           sync.Mutex
	posts, edits []chat.Message
	forbidden    bool
	postTakes    time.Duration
	// unread has the posts that no test has taken yet, by channel.
	unread map[string][]posted
	// letters has the direct messages, by member.
	letters map[string][]chat.Message
}

func longPlay(t *testing.T) {
	if testing.Short() {
		t.Skip("a long play")
	}
}

type posted struct {
	seen
	at time.Time
}

func newRoom(t testing.TB, settings commands.Settings) *room {
	r := &room{t: t}
	r.open(settings)
	t.Cleanup(func() { r.stop() })
	return r
}

// open starts a bot, in place of one that was stopped.
func (r *room) open(settings commands.Settings) {
	r.t.Helper()
	bot, err := commands.Open(settings)
	if err != nil {
		r.t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(r.t.Context())
	var running sync.WaitGroup
	running.Go(func() { bot.Run(ctx, r) })
	r.bot = bot
	r.stopTimers = func() {
		cancel()
		running.Wait()
	}
	r.stop = sync.OnceFunc(func() {
		r.stopTimers()
		if err := bot.Close(); err != nil {
			r.t.Error(err)
		}
	})
}

func (r *room) Post(_ context.Context, channel string, message chat.Message) error {
	time.Sleep(r.postTakes)
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.forbidden {
		return errors.New("403")
	}
	r.posts = append(r.posts, message)
	if r.unread == nil {
		r.unread = map[string][]posted{}
	}
	r.unread[channel] = append(r.unread[channel], posted{r.public(message), time.Now()})
	return nil
}

func (r *room) SendPrivately(_ context.Context, member string, message chat.Message) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.letters == nil {
		r.letters = map[string][]chat.Message{}
	}
	r.letters[member] = append(r.letters[member], message)
	return nil
}

func (r *room) lettersTo(p person) []chat.Message {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.letters[p.Member.ID]
}

func (r *room) Edit(_ context.Context, _, _ string, message chat.Message) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.edits = append(r.edits, message)
	return nil
}

func (r *room) delivered() (posts, edits []chat.Message) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.posts, r.edits
}

// newPosts takes what has been posted in a channel since the last look, and wants so many.
func (r *room) newPosts(channel string, want int) []posted {
	r.t.Helper()
	r.mu.Lock()
	defer r.mu.Unlock()
	posts := r.unread[channel]
	delete(r.unread, channel)
	if len(posts) != want {
		r.t.Fatalf("%v: %d posts in %s, want %d", time.Now(), len(posts), channel, want)
	}
	return posts
}

// person is the fields of a request that say who is asking.
type person struct {
	*room
	chat.Request
}

func (r *room) member(name string) person {
	return person{r, chat.Request{Channel: "1", Member: chat.Member{ID: "id-" + name, Name: name}}}
}

func (r *room) moderator(name string) person {
	p := r.member(name)
	p.Moderator = true
	return p
}

// in moves a person to a channel of a server.
func (p person) in(server, channel string) person {
	p.Server, p.Channel = server, channel
	return p
}

func (r *room) manager(server, channel string) person {
	p := r.moderator("admin").in(server, channel)
	p.Manager = true
	return p
}

// picks uses the menu whose ID has some words in it.
func (p person) picks(on seen, menu string, values ...string) seen {
	p.t.Helper()
	for _, row := range on.Plain().Rows {
		if row.Menu != nil && strings.Contains(row.Menu.ID, menu) {
			return p.clicks(on, row.Menu.ID, values...)
		}
	}
	p.t.Fatalf("no menu %q under:\n%s", menu, on.Plain().Text)
	return on
}

// fills presses a button that opens a form, and sends that.
func (p person) fills(on seen, label string, values ...string) seen {
	p.t.Helper()
	form := p.presses(on, label).Form
	if form == nil {
		p.t.Fatalf("%q opens no form under:\n%s", label, on.Plain().Text)
	}
	return p.clicks(on, form.ID, values...)
}

// seen is a reply as a person sees it.
type seen struct {
	chat.Reply
	t      testing.TB
	origin chat.Origin
}

// types sends a command, with options as "name:value".
func (p person) types(command string, options ...string) seen {
	p.t.Helper()
	p.Command = command
	for _, option := range options {
		name, value, _ := strings.Cut(option, ":")
		p.Options = append(p.Options, chat.Option{Name: name, Text: value, Member: p.member(value).Member})
	}
	return p.send()
}

// announces is types for a host's command, and returns what the channel is told.
func (p person) announces(command string, options ...string) seen {
	p.t.Helper()
	return p.told(p.types(command, options...))
}

// told takes a host's private reply, and returns the posts that it owes as one reply. A refusal stays as it is.
func (r *room) told(reply seen) seen {
	r.t.Helper()
	if reply.Outcome != chat.Answered {
		return reply
	}
	if reply.Placement != chat.Private || len(reply.FollowUps) == 0 {
		r.t.Fatalf("want a private reply and a post, got:\n%s", reply.Plain().Text)
	}
	first := r.public(reply.FollowUps[0])
	first.FollowUps = reply.FollowUps[1:]
	first.Outcome = chat.Answered
	return first
}

// presses presses the button with a label.
func (p person) presses(on seen, label string) seen {
	p.t.Helper()
	p.Origin = on.origin
	for _, row := range on.Plain().Rows {
		for _, button := range row.Buttons {
			if button.Label == label {
				p.Control = button.ID
				return p.send()
			}
		}
	}
	p.t.Errorf("no button %q under:\n%s", label, on.Plain().Text)
	return seen{t: p.t}
}

func (p person) send() seen {
	p.t.Helper()
	reply := p.bot.Handle(p.t.Context(), p.Request)
	plan := p.bot.Plan(p.Request)
	switch {
	case reply.Outcome == chat.Failed:
		p.t.Errorf("%s%s failed", p.Command, p.Control)
	case reply.Form != nil && !plan.MayOpenForm:
		p.t.Errorf("%s opened a form unannounced", plan.Name)
	case reply.Outcome == chat.Answered && reply.Form == nil &&
		reply.Placement == chat.Public && plan.Placement != chat.Public:
		p.t.Errorf("%s is planned for %v, and went to %v", plan.Name, plan.Placement, reply.Placement)
	}
	for _, message := range append(reply.FollowUps, reply.Message) {
		if reply.Form == nil {
			playtest.Fits(p.t, message, chat.MaxText)
		}
	}
	if reply.Placement == chat.Replace {
		return seen{reply, p.t, p.Origin}
	}
	return seen{reply, p.t, p.newOrigin(reply.Placement == chat.Private)}
}

func (r *room) newOrigin(private bool) chat.Origin {
	return chat.Origin{ID: strconv.FormatInt(r.messages.Add(1), 10), Private: private}
}

func (r *room) public(message chat.Message) seen {
	return seen{chat.Reply{Message: message}, r.t, r.newOrigin(false)}
}

// followUp is the last public message that came after a reply.
func (r *room) followUp(after seen) seen {
	r.t.Helper()
	if len(after.FollowUps) == 0 {
		r.t.Fatalf("nothing follows:\n%s", after.Plain().Text)
	}
	return r.public(after.FollowUps[len(after.FollowUps)-1])
}

func (s seen) says(parts ...string) seen {
	s.t.Helper()
	for _, part := range parts {
		if !strings.Contains(s.Plain().Text, part) {
			s.t.Errorf("want %q in:\n%s", part, s.Plain().Text)
		}
	}
	return s
}

func (s seen) omits(parts ...string) seen {
	s.t.Helper()
	for _, part := range parts {
		if strings.Contains(s.Plain().Text, part) {
			s.t.Errorf("want no %q in:\n%s", part, s.Plain().Text)
		}
	}
	return s
}

func (s seen) refuses(parts ...string) {
	s.t.Helper()
	if s.Placement != chat.Private || s.Outcome == chat.Answered {
		s.t.Errorf("want a private refusal, got:\n%s", s.Plain().Text)
	}
	s.says(parts...)
}

var codeSpan = regexp.MustCompile("`([0-9 ]+)`")

// code reads a frogs board as a script would.
func (s seen) code() (code frogs.Code) {
	s.t.Helper()
	spans := codeSpan.FindAllStringSubmatch(s.Plain().Text, -1)
	if len(spans) == 0 || code.UnmarshalText([]byte(spans[len(spans)-1][1])) != nil {
		s.t.Fatalf("no code in:\n%s", s.Plain().Text)
	}
	return code
}

func mustCode(t testing.TB, text string) (code frogs.Code) {
	t.Helper()
	if err := code.UnmarshalText([]byte(text)); err != nil {
		t.Fatal(err)
	}
	return code
}

// animals is an answer as a board shows it.
func animals(a frogs.Answer) string {
	return cmp.Or(strings.Repeat("🐸", a.Frogs)+strings.Repeat("🐍", a.Snakes), "–")
}

// answers taps the frogs and then, if they leave a choice, the snakes.
func (p person) answers(board seen, frogCount, snakes int) seen {
	p.t.Helper()
	if all := "All " + strconv.Itoa(frogCount) + "!"; board.offers(all) {
		return p.presses(board, all)
	}
	board = p.presses(board, "🐸 "+strconv.Itoa(frogCount))
	if board.offers("Back") {
		return p.presses(board, "🐍 "+strconv.Itoa(snakes))
	}
	return board
}

func (s seen) offers(label string) bool {
	return slices.ContainsFunc(s.Plain().Rows, func(row chat.Row) bool {
		return slices.ContainsFunc(row.Buttons, func(b chat.Button) bool { return b.Label == label })
	})
}

var colourLabels = strings.Fields("🔴1 🟠2 🟡3 🟢4 🔵5 🟣6")

// taps picks the colours of a code on a pad.
func (p person) taps(pad seen, code string) seen {
	p.t.Helper()
	for _, colour := range mustCode(p.t, code).Colours() {
		pad = p.presses(pad, colourLabels[colour-1])
	}
	return pad
}

func (p person) guesses(pad seen, code string) seen {
	p.t.Helper()
	return p.presses(p.taps(pad, code), "✓")
}
