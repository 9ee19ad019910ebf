package kuru

import (
	"slices"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/kuru"
)

// board is what a player sees of a vault.
type board struct {
	view
	t teller
	arrangement
}

func (p doorsPuzzle) Draw(v view) chat.Message {
	b := board{view: v, t: tell(v.Say, v.State.puzzle())}
	b.arrangement, _ = v.Draft.read(b.t.Doors)
	tried := v.State.Tried
	solved := p.Status(v.State).Solved
	showsLastTry := solved || (v.Draft == "" && (v.Over || v.Versus || v.Common))
	if len(tried) > 0 && showsLastTry {
		b.order = tried[len(tried)-1]
	}
	switch {
	case solved:
		return b.opened()
	case v.Over:
		return b.givenUp()
	case b.showsStep():
		return b.hinted()
	}
	return b.inPlay()
}

// showsStep reports whether the board answers a hint that comes with the notes, and so has several lines.
func (b board) showsStep() bool { return strings.Contains(b.Note, "\n") }

// refused reports whether the order on the board is one that was tried.
func (b board) refused() bool { return b.State.hasTried(b.order) }

func (b board) heading() show.Part {
	if b.refused() {
		return info.Heading(b.Say.Text("kuru.wrong"))
	}
	return info.Heading(b.Say.Text("kuru.story_title"))
}

func (b board) clues() []string {
	mostLines := mostClueLines
	if b.State.Notes != nil {
		mostLines = 0 // the notes need the room
	}
	return twoColumns(b.t.clues(b.mark), mostLines)
}

func (b board) mark(s kuru.Statement) string {
	switch {
	case s.Met(b.order):
		return "✓"
	case b.refused():
		return "❌"
	}
	return ""
}

func (b board) opened() chat.Message {
	post := b.State.Post
	posted := post.Recipe != ""
	hints := b.Say.Count("game.hints_used", int64(b.State.Hints))
	return info.Message(
		info.Heading(b.Say.Text("kuru.right")),
		b.t.showOrder(b.t.faces(b.order)),
		show.Buttons(
			show.Only(posted, show.Primary(newControl.Button(b.Say.Text("kuru.button_new"), post.Recipe))),
			show.Only(posted, whyControl.Button(b.Say.Text("game.button_why"), post.subject())),
			b.Rules()),
		show.If(b.State.Hints > 0, show.Small(hints)),
	)
}

func (b board) givenUp() chat.Message {
	return info.Message(
		b.heading(),
		show.Text(b.clues()...),
		b.t.showOrder(b.t.faces(b.order)),
		show.If(!b.Stopped, show.Text(b.Say.Text("paste.no_tries"))),
		show.Buttons(b.Rules()),
	)
}

// hinted leaves out the clues and the animals, as a step and its notes fill a phone.
func (b board) hinted() chat.Message {
	isShort := strings.Count(b.Note, "\n") <= b.t.Doors // one line and the notes, unlike a supposition
	onward := b.Hint()
	if b.full() {
		onward = b.Move(b.Say.Text("kuru.button_check"), b.draft())
	}
	return info.Message(
		b.heading(),
		show.Text(b.Note),
		show.Buttons(show.Primary(onward), b.Drafting(b.Say.Text("kuru.button_doors"), b.draft()), b.Rules()),
		show.If(isShort, show.Small(b.Say.Text("kuru.notes_legend"))),
	)
}

func (b board) inPlay() chat.Message {
	var notes []string
	if marks := b.State.Notes; marks != nil {
		notes = b.t.notes(*marks, *marks)
	}
	triesLeft := b.Say.Count("paste.tries_left", int64(b.MostTries-len(b.State.Tried)))
	return info.Message(
		b.heading(),
		show.Text(slices.Concat(b.clues(), notes)...),
		show.Divider(),
		show.Text(b.Note),
		b.doors(),
		b.buttons(),
		show.If(b.Scored && b.MostTries > 1, show.Small(triesLeft)),
	)
}

// doors is the order so far, and the way to fill the current door.
func (b board) doors() show.Part {
	t := b.t
	if b.InRoom {
		return b.grids()
	}
	if b.full() {
		return t.showOrder(t.faces(b.order))
	}
	faces := t.faces(b.order[:b.place-1]) + "❓" + t.faces(b.order[b.place:])
	question := b.Say.Text("kuru.which_door", text.Str("ordinal", t.ordinals[b.place-1]))
	return slices.Concat(t.showOrder(faces), show.Text(question), b.animals())
}

func (b board) buttons() show.Part {
	check := show.Primary(b.Move(b.Say.Text("kuru.button_check"), b.draft()))
	begun := slices.Max(b.order) > 0
	next := b.skipped()
	if b.InRoom {
		return append(
			show.Buttons(show.DisabledIf(!b.full() || b.refused(), check)),
			show.Buttons(b.Asking(b.Say.Text("game.button_type"), b.Draft), b.Hint(), b.Rules())...)
	}
	return show.Buttons(
		show.Only(b.full(), show.DisabledIf(b.refused(), check)),
		show.Only(begun, b.Drafting("⌫", b.erased().draft())),
		show.Only(next.place != b.place, b.Drafting(b.Say.Text("kuru.button_skip"), next.draft())),
		b.Asking(b.Say.Text("game.button_type"), b.Draft),
		b.Hint(),
		b.Rules(),
	)
}

// animals offers each animal: by face and name while that fits, then by face, and then in a menu.
// Those that are on a door stay in place, so that no button moves under a finger.
func (b board) animals() show.Part {
	mostRows := 3
	if b.t.Extended() {
		mostRows = 2 // the notes may need the room
	}
	var named, faces []chat.Button
	menu := b.DraftMenu("animal", b.Say.Text("kuru.pick_animal"))
	for animal := 1; animal <= b.t.Doors; animal++ {
		used := slices.Contains(b.order, animal)
		after := b.with(animal).draft()
		face, name := b.t.face(animal), b.t.name(animal)
		button := show.DisabledIf(used, show.WithIcon(chat.Icon{Emoji: face}, b.Drafting("", after)))
		faces = append(faces, button)
		button.Label = name
		named = append(named, button)
		if !used {
			menu.Items = append(menu.Items, b.Item(face+" "+name, after))
		}
	}
	for _, buttons := range [][]chat.Button{named, faces} {
		if rows := show.Buttons(buttons...); len(rows) <= mostRows {
			return rows
		}
	}
	return show.Menu(menu)
}
