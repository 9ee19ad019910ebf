package commands_test

import (
	"strconv"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/testing/playtest"
)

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
