// Package playtest helps to test that a game's replies fit Discord's limits in every language.
package playtest

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"pondbot/commands"
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// Player talks to a bot of their own, and checks every reply.
type Player struct {
	t   *testing.T
	bot *commands.Bot
	say text.Language
}

// NewPlayer starts a bot that speaks the given language.
func NewPlayer(t *testing.T, say text.Language) Player {
	t.Helper()
	bot, err := commands.Open(commands.Settings{NoRateLimit: true, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = bot.Close() })
	return Player{t: t, bot: bot, say: say}
}

// Send makes a request, by default as the member "host".
func (p Player) Send(request chat.Request) chat.Reply {
	p.t.Helper()
	request.Channel = "pond"
	request.UserLocale = string(p.say)
	if request.Member.ID == "" {
		request.Member = chat.Member{ID: "12345678901234567890", Name: "host"}
	}
	reply := p.bot.Handle(p.t.Context(), request)
	if reply.Outcome == chat.Failed || slices.ContainsFunc(reply.Plain().Files, overflowed) {
		p.t.Fatalf("%s%s: %s", request.Command, request.Control, reply.Plain().Text)
	}
	if reply.Form != nil {
		FormFits(p.t, reply.Form)
	} else {
		Fits(p.t, reply.Message, chat.MaxText)
	}
	return reply
}

// overflowed reports a file that holds text which was meant to fit in the message.
func overflowed(file chat.File) bool { return strings.HasPrefix(file.Name, "text-") }

// Type sends a command with options given as a name, a value, a name and so on.
func (p Player) Type(command string, options ...string) chat.Reply {
	p.t.Helper()
	request := chat.Request{Command: command}
	for pair := range slices.Chunk(options, 2) {
		request.Options = append(request.Options, chat.Option{Name: pair[0], Text: pair[1]})
	}
	return p.Send(request)
}

// Press uses a reply's button, found by the catalogue key of its label.
func (p Player) Press(reply chat.Reply, key text.Key) chat.Reply {
	p.t.Helper()
	return p.Send(chat.Request{Control: p.Button(reply, key).ID})
}

// Button finds a button by the catalogue key of its label.
func (p Player) Button(reply chat.Reply, key text.Key) chat.Button {
	p.t.Helper()
	for _, row := range reply.Plain().Rows {
		for _, button := range row.Buttons {
			if button.Label == p.say.Text(key) {
				return button
			}
		}
	}
	p.t.Fatalf("no %s under %q", key, reply.Plain().Text)
	return chat.Button{}
}

// Playable reports whether a board in a round offers anything but its rules.
func (p Player) Playable(board chat.Reply) bool {
	rows := board.Plain().Rows
	return len(rows) != 1 || len(rows[0].Buttons) != 1 || rows[0].Buttons[0].Label != p.say.Text("game.button_rules")
}

// Fill presses a button that opens a form, and sends that.
func (p Player) Fill(reply chat.Reply, key text.Key, values ...string) chat.Reply {
	p.t.Helper()
	form := p.Press(reply, key).Form
	if form == nil {
		p.t.Fatalf("%s opens no form under %q", key, reply.Plain().Text)
	}
	return p.Send(chat.Request{Control: form.ID, Values: values})
}

// Tap uses the last button or menu item whose label ends in these words.
// A board's later rows follow from its earlier ones.
func (p Player) Tap(reply chat.Reply, words string) chat.Reply {
	p.t.Helper()
	matches := func(label string) bool { return label == words || strings.HasSuffix(label, " "+words) }
	for _, row := range slices.Backward(reply.Plain().Rows) {
		if i := slices.IndexFunc(row.Buttons, func(b chat.Button) bool { return matches(b.Label) }); i >= 0 {
			return p.Send(chat.Request{Control: row.Buttons[i].ID})
		}
		for _, item := range cmp.Or(row.Menu, &chat.Menu{}).Items {
			if matches(item.Label) {
				return p.Send(chat.Request{Control: row.Menu.ID, Values: []string{item.Value}})
			}
		}
	}
	p.t.Fatalf("no %q under %q", words, reply.Plain().Text)
	return chat.Reply{}
}

// Enter starts a round on a task, with no disguises, and returns the player's board.
func (p Player) Enter(game, task string) chat.Reply {
	p.t.Helper()
	started := p.Type("round start", "game", game, "task", task, "variants", "false")
	if len(started.FollowUps) == 0 {
		p.t.Fatalf("%q: %s", task, started.Plain().Text)
	}
	return p.Press(chat.Reply{Message: started.FollowUps[0]}, "game.button_play")
}

// Outcome is how a player did in a round.
type Outcome struct {
	Solved         bool
	Tries          int
	Result, Review chat.Reply
}

// Close closes the player's round.
func (p Player) Close() (o Outcome) {
	p.t.Helper()
	o.Result = chat.Reply{Message: p.Type("round close").FollowUps[0]}
	o.Review = p.Press(o.Result, "round.button_review")
	reader := csv.NewReader(bytes.NewReader(p.Type("round export").Plain().Files[0].Data))
	reader.Comma = rune(p.say.Text("round.csv_separator")[0])
	rows, err := reader.ReadAll()
	if err != nil {
		p.t.Fatal(err)
	}
	o.Solved = rows[1][4] == p.say.Text("round.csv_yes")
	o.Tries, _ = strconv.Atoi(rows[1][5])
	return o
}

// Call is a request for trying a part of a handler, with a store of its own.
func Call(t *testing.T, request chat.Request) *play.Call {
	return World(t).NewCall(t.Context(), request, chat.Private, rand.New(rand.NewPCG(1, 2)))
}

// World has an empty history.
func World(t *testing.T) *play.World {
	t.Helper()
	kept, err := store.Open(store.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = kept.Close() })
	return play.NewWorld(kept)
}

// Fits fails the test if Discord would refuse the message, or if its text is longer than most.
func Fits(t testing.TB, message chat.Message, most int) {
	t.Helper()
	within(t, message.Plain().Text, 1, most)
	count(t, "rows", len(message.Plain().Rows), 0, 5)
	count(t, "files", len(message.Plain().Files), 0, 10)
	var ids []string
	for _, row := range message.Plain().Rows {
		for _, button := range row.Buttons {
			within(t, button.Label, 1, 20) // so that two fit across a phone
			ids = append(ids, button.ID)
		}
		if row.Menu == nil {
			count(t, "buttons in a row", len(row.Buttons), 1, 5)
			continue
		}
		count(t, "buttons beside a menu", len(row.Buttons), 0, 0)
		if row.Menu.Of == "" {
			count(t, "items in a menu", len(row.Menu.Items), 1, 25)
		}
		within(t, row.Menu.Placeholder, 0, 150)
		ids = append(ids, row.Menu.ID)
		var values []string
		for _, item := range row.Menu.Items {
			within(t, item.Label, 1, 100)
			values = append(values, item.Value)
		}
		distinct(t, values)
	}
	distinct(t, ids)
	for _, file := range message.Plain().Files {
		within(t, file.Alt, 0, 1024)
	}
}

func distinct(t testing.TB, ids []string) {
	t.Helper()
	for i, id := range ids {
		within(t, id, 1, 100)
		if slices.Contains(ids[:i], id) {
			t.Errorf("two controls are called %s", id)
		}
	}
}

func count(t testing.TB, what string, got, least, most int) {
	t.Helper()
	if got < least || got > most {
		t.Errorf("%d %s, want %d to %d", got, what, least, most)
	}
}

// FormFits fails the test if Discord would refuse the form.
func FormFits(t testing.TB, form *chat.Form) {
	t.Helper()
	within(t, form.ID, 1, 100)
	within(t, form.Title, 1, 45)
	count(t, "fields", len(form.Fields), 1, 5)
	for _, field := range form.Fields {
		within(t, field.Label, 1, 45)
		within(t, field.Placeholder, 0, 100)
	}
}

func within(t testing.TB, s string, least, most int) {
	t.Helper()
	if length := utf8.RuneCountInString(s); length < least || length > most {
		t.Errorf("%d characters, want %d to %d: %s", length, least, most, s)
	}
	if text.Bare(s) != s {
		t.Errorf("spans were left in %q", s)
	}
}

// File returns the text of a reply's file, or "" if there is none.
func File(message chat.Message, name string) string {
	for _, file := range message.Plain().Files {
		if file.Name == name {
			return string(file.Data)
		}
	}
	return ""
}
