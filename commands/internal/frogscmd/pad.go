package frogscmd

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/frogs"
)

// draft is the colours picked so far, one digit each, counted from 0.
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

// pad is the colour buttons, with those that send the guess or take a colour back.
func pad(v view) []chat.Row {
	size, d := v.State.Size, v.Draft.Code
	_, complete := d.code(size)
	var colours []chat.Button
	for colour := 1; colour <= size.Colours; colour++ {
		colours = append(colours, play.DisabledIf(complete, v.Drafting(mark(colour), move{Code: d.with(colour)})))
	}
	actions := []chat.Button{
		play.DisabledIf(d == "", v.Drafting("⌫", move{Code: d[:max(0, len(d)-1)]})),
		play.DisabledIf(!complete, play.Primary(v.Move(v.Say.Text("frogs.button_guess"), v.Draft))),
	}
	if v.Coached {
		actions = append(actions, v.Hint())
	}
	const mostPerRow = 4
	rows := (size.Colours + mostPerRow - 1) / mostPerRow
	return append(play.Rows((size.Colours+rows-1)/rows, colours...), chat.Row{Buttons: actions})
}

// padStatus shows the last guess in contest notation, and the one being put together.
func padStatus(v view) string {
	g, last := v.State, ""
	if len(g.Turns) > 0 {
		last = v.Say.Text("frogs.last_guess", text.Str("guess", g.last().Guess.String()))
	}
	return text.Lines(
		last,
		v.Say.Text("frogs.your_guess", text.Int("number", len(g.Turns)+1), text.Int("limit", v.MostTries)),
		colourMarks(v.Draft.Code.colours(g.Size), g.Size.Pegs),
		v.Say.Text("frogs.legend"),
	)
}

// drawCracking draws a game in which people guess.
func drawCracking(v view) chat.Message {
	say, g := v.Say, v.State
	lines := []string{title(v)}
	if len(g.Turns) == 0 {
		lines = append(lines, say.Text("frogs.i_hid_code", text.Int("pegs", g.Size.Pegs), text.Int("colours", g.Size.Colours)))
	}
	if !v.Over && v.Shared {
		lines = append(lines, say.Text("frogs.intro_together"))
	} else if !v.Over && g.Mode == slippery {
		lines = append(lines, say.Text("frogs.intro_slippery"))
	}
	const guesserLength = 12
	guessers := play.Names(say, v.Players, guesserLength)
	for i, t := range g.Turns {
		guesser := ""
		if v.Shared || v.Versus {
			guesser = " " + guessers[t.By]
		}
		lines = append(lines, rowLine(i, t.Row, guesser))
	}
	if v.Over {
		return chat.Message{Text: text.Paragraphs(text.Lines(lines...), crackingResult(v)), Rows: finishedRows(v)}
	}
	return chat.Message{Text: text.Paragraphs(text.Lines(lines...), v.Note, padStatus(v)), Rows: pad(v)}
}

func crackingResult(v view) string {
	say, g := v.Say, v.State
	code, guesses := text.Str("code", g.Code.String()), int64(len(g.Turns))
	var result string
	switch {
	case v.Scored && g.cracked():
		return say.Count("frogs.round_cracked", guesses)
	case v.Scored:
		return say.Text("frogs.out_of_guesses")
	case g.cracked():
		result = say.Count("frogs.you_cracked", guesses, text.Str("name", v.Name(g.last().By)), code)
	case v.Stopped || v.Unplayed:
		result = text.Lines(say.Text("frogs.code_was", code), marks(g.Code))
	default:
		result = text.Lines(say.Text("frogs.out_of_guesses"), say.Text("frogs.code_was", code), marks(g.Code))
	}
	return text.Lines(result, say.Text("frogs.hints_used", text.Int("hints", g.Hints.Used)))
}
