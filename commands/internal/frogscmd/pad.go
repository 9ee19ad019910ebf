package frogscmd

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/frogs"
)

// draft is the colours picked so far, one digit each, counted from 0. It travels
// in the buttons' IDs, so picking stores nothing and a doubled tap picks once.
type draft string

func draftOf(code frogs.Code) (d draft) {
	for _, colour := range code.Colours() {
		d = d.with(colour)
	}
	return d
}

func (d draft) with(colour int) draft { return d + draft(rune('0'+colour-1)) }

func (d draft) colours(size frogs.Size) (colours []int) {
	for _, digit := range d {
		if colour := int(digit-'0') + 1; colour >= 1 && colour <= size.Colours && len(colours) < size.Pegs {
			colours = append(colours, colour)
		}
	}
	return colours
}

func (d draft) code(size frogs.Size) (code frogs.Code, complete bool) {
	code, err := size.NewCode(d.colours(size))
	return code, err == nil
}

// pad is the colour buttons. pick makes the ID that leads to a draft, and send the ID that guesses it.
func pad(say text.Language, size frogs.Size, d draft, pick func(draft) string, send string) []chat.Row {
	_, complete := d.code(size)
	var colours []chat.Button
	for colour := 1; colour <= size.Colours; colour++ {
		colours = append(colours, chat.Button{ID: pick(d.with(colour)), Label: mark(colour), Disabled: complete})
	}
	const mostPerRow = 4
	rows := (size.Colours + mostPerRow - 1) / mostPerRow
	return append(play.Rows((size.Colours+rows-1)/rows, colours...), chat.Row{Buttons: []chat.Button{
		{ID: pick(d[:max(0, len(d)-1)]), Label: "⌫", Disabled: d == ""},
		{ID: send, Label: say.Text("frogs.button_guess"), Style: chat.Primary, Disabled: !complete},
	}})
}

// padStatus shows the last guess in contest notation, and the one being put together.
func padStatus(say text.Language, size frogs.Size, rows []frogs.Row, d draft, limit int) string {
	last := ""
	if len(rows) > 0 {
		last = say.Text("frogs.last_guess", text.Str("guess", rows[len(rows)-1].Guess.String()))
	}
	return text.Lines(
		last,
		say.Text("frogs.your_guess", text.Int("number", len(rows)+1), text.Int("limit", limit)),
		colourMarks(d.colours(size), size.Pegs),
		say.Text("frogs.legend"),
	)
}

// padView is what a board shows beyond its stored state.
type padView struct {
	draft draft
	note  string
	// private marks one player's own copy of a shared board.
	private bool
}

// drawCracking draws a game in which people guess.
func drawCracking(say text.Language, b board, view padView) chat.Message {
	g := b.State
	lines := []string{title(say, b)}
	if len(g.Turns) == 0 {
		lines = append(lines, say.Text("frogs.i_hid_code", sizeArgs(g.Size)...))
	}
	if !b.Over && g.Mode != solo {
		lines = append(lines, say.Text("frogs.intro_"+string(g.Mode)))
	}
	for i, t := range g.Turns {
		lines = append(lines, rowLine(i, t.Row, guesser(say, b, t)))
	}
	if b.Over {
		return chat.Message{Text: text.Paragraphs(text.Lines(lines...), crackingResult(say, b)), Rows: finishedRows(say, b)}
	}

	// Everybody's taps on one pad would mix, so a shared board hands out private copies.
	picking := padControl
	if b.Shared && !view.private {
		picking, view.draft = ownPadControl, ""
	}
	pick := func(d draft) string { return b.Control(picking, string(d)) }
	rows := pad(say, g.Size, view.draft, pick, b.Control(guessControl, string(view.draft)))
	actions := &rows[len(rows)-1].Buttons
	*actions = append(*actions, chat.Button{ID: b.Control(hintControl, string(view.draft)), Label: say.Text("frogs.button_hint")})
	return chat.Message{
		Text: text.Paragraphs(text.Lines(lines...), view.note, padStatus(say, g.Size, g.rows(), view.draft, maxGuesses)),
		Rows: rows,
	}
}

func guesser(say text.Language, b board, t turn) string {
	if !b.Shared {
		return ""
	}
	member := b.Players[t.By]
	member.Name = text.Clip(member.Name, 12)
	return " " + play.Name(say, member)
}

func crackingResult(say text.Language, b board) string {
	g := b.State
	code, guesses := text.Str("code", g.Code.String()), int64(len(g.Turns))
	var result string
	switch {
	case g.cracked():
		result = say.Count("frogs.you_cracked", guesses, text.Str("name", b.Name(say, g.last().By)), code)
	case b.Stopped:
		result = text.Lines(say.Text("frogs.code_was", code), marks(g.Code))
	default:
		result = text.Lines(say.Text("frogs.out_of_guesses"), say.Text("frogs.code_was", code), marks(g.Code))
	}
	return text.Lines(result, say.Text("frogs.hints_used", text.Int("hints", g.Hints.Used)))
}
