// Package playtest helps to test that a game's replies fit Discord's limits in every language.
package playtest

import (
	"math/rand/v2"
	"slices"
	"testing"
	"unicode/utf8"

	"pondbot/commands"
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/session"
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
	bot, err := commands.Open(commands.Settings{Unhurried: true, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	return Player{t: t, bot: bot, say: say}
}

// Send makes a request, by default as the member "host".
func (p Player) Send(request chat.Request) chat.Reply {
	p.t.Helper()
	request.Channel, request.UserLocale = "pond", string(p.say)
	if request.Member.ID == "" {
		request.Member = chat.Member{ID: "12345678901234567890", Name: "host"}
	}
	reply := p.bot.Handle(p.t.Context(), request)
	if reply.Outcome == chat.Failed || reply.Text == p.say.Text("general.attached") {
		p.t.Fatalf("%s%s: %s", request.Command, request.Control, reply.Text)
	}
	if reply.Form != nil {
		FormFits(p.t, reply.Form)
	} else {
		Fits(p.t, reply.Message, chat.MaxText)
	}
	return reply
}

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
func (p Player) Press(reply chat.Reply, key string) chat.Reply {
	p.t.Helper()
	return p.Send(chat.Request{Control: p.Button(reply, key).ID})
}

// Button finds a button by the catalogue key of its label.
func (p Player) Button(reply chat.Reply, key string) chat.Button {
	p.t.Helper()
	for _, row := range reply.Rows {
		for _, button := range row.Buttons {
			if button.Label == p.say.Text(key) {
				return button
			}
		}
	}
	p.t.Fatalf("no %s under %q", key, reply.Text)
	return chat.Button{}
}

// Call is a private call with a menu's or a form's values, for trying a Challenge.
func Call(t *testing.T, say text.Language, values ...string) *play.Call {
	request := chat.Request{Control: "move", Values: values, UserLocale: string(say)}
	return play.NewWorld(session.NewStore()).NewCall(t.Context(), request, chat.Private, rand.New(rand.NewPCG(1, 2)))
}

// Fits fails the test if Discord would refuse the message, or if its text is longer than most.
func Fits(t *testing.T, message chat.Message, most int) {
	t.Helper()
	within(t, message.Text, 1, most)
	var ids []string
	for _, row := range message.Rows {
		for _, button := range row.Buttons {
			within(t, button.Label, 1, 16) // so that three fit across a phone
			ids = append(ids, button.ID)
		}
		if row.Menu != nil {
			within(t, row.Menu.Placeholder, 0, 150)
			ids = append(ids, row.Menu.ID)
		}
	}
	for i, id := range ids {
		if within(t, id, 1, 100); slices.Contains(ids[:i], id) {
			t.Errorf("two controls are called %s", id)
		}
	}
	for _, file := range message.Files {
		within(t, file.Alt, 0, 1024)
	}
}

// FormFits fails the test if Discord would refuse the form.
func FormFits(t *testing.T, form *chat.Form) {
	t.Helper()
	within(t, form.ID, 1, 100)
	within(t, form.Title, 1, 45)
	for _, field := range form.Fields {
		within(t, field.Label, 1, 45)
		within(t, field.Placeholder, 0, 100)
	}
}

func within(t *testing.T, s string, least, most int) {
	t.Helper()
	if length := utf8.RuneCountInString(s); length < least || length > most {
		t.Errorf("%d characters, want %d to %d: %s", length, least, most, s)
	}
}

// File returns the text of a reply's file, or "" if there is none.
func File(message chat.Message, name string) string {
	for _, file := range message.Files {
		if file.Name == name {
			return string(file.Data)
		}
	}
	return ""
}
