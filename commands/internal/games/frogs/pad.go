package frogs

import (
	"slices"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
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
		colour := int(digit-'0') + 1
		if colour >= 1 && colour <= size.Colours && len(colours) < size.Pegs {
			colours = append(colours, colour)
		}
	}
	return colours
}

func (d draft) code(size frogs.Size) (code frogs.Code, complete bool) {
	code, err := size.NewCode(d.colours(size))
	return code, err == nil
}

// fits reports whether taps on this board could have written the draft.
func (d draft) fits(size frogs.Size) bool {
	empty := strings.Count(string(d), string(emptyHole)) + min(1, strings.Count(string(d), string(chosenHole)))
	return len(d) <= size.Pegs && len(d.colours(size))+empty == len(d)
}

func (d draft) drawn(size frogs.Size) string { return pegsAndHoles(d.colours(size), size.Pegs) }

// pad is the colour buttons, with those that take a colour back and send the guess at the ends of the rows.
func pad[S any](v puzzle.View[S, move], size frogs.Size) show.Part {
	d := v.Draft.Code
	_, complete := d.code(size)
	var colours []chat.Button
	for colour := 1; colour <= size.Colours; colour++ {
		button := show.WithIcon(pegIcon(colour), v.Drafting("", move{Code: d.with(colour)}))
		colours = append(colours, show.DisabledIf(complete, button))
	}
	erase := show.DisabledIf(d == "", v.Drafting("⌫", move{Code: d[:max(0, len(d)-1)]}))
	send := show.DisabledIf(!complete, show.Primary(v.Move("✓", v.Draft)))
	const mostInTwoRows = 6
	if size.Colours > mostInTwoRows {
		return show.Buttons(append(colours, erase, send)...)
	}
	half := (size.Colours + 1) / 2
	upper := append(slices.Clone(colours[:half]), erase)
	lower := append(slices.Clone(colours[half:]), send)
	return slices.Concat(show.Buttons(upper...), show.Buttons(lower...))
}

// drawCracking draws a game in which people guess.
func drawCracking(v view) chat.Message {
	say := v.Say
	g := v.State
	const guesserLength = 10
	guessers := play.Names(say, v.Players, guesserLength)
	played := rowsOf(g, func(t turn) string {
		if v.Shared || v.Versus {
			return guessers[t.By]
		}
		return ""
	})
	if v.Over {
		return drawCracked(v, played)
	}
	var intro, twist, last string
	if len(g.Turns) == 0 {
		intro = say.Text("frogs.i_hid_code", text.Int("pegs", g.Size.Pegs), text.Int("colours", g.Size.Colours))
	} else {
		last = say.Text("frogs.last_guess", text.Str("guess", g.last().Guess.String()))
	}
	if v.Shared {
		twist = text.Facts(v.Name(0), say.Text("frogs.intro_together"))
	} else if g.Mode == slippery {
		twist = say.Text("frogs.intro_slippery")
	}
	const legendRows = 3
	return info.Message(
		v.Heading(say.Text("frogs.your_guess", text.Int("number", len(g.Turns)+1), text.Int("limit", v.MostTries))),
		show.Small(twist), show.Text(intro), played,
		show.If(len(g.Turns) > 0 && len(g.Turns) <= legendRows, show.Small(say.Text("frogs.legend"))),
		show.Divider(), show.Text(v.Note),
		guessEntry(v, g.Size, !v.Common),
		show.Buttons(v.Hint(), v.Asking(say.Text("game.button_type"), move{}), v.Rules()),
		show.Small(last),
	)
}

func drawCracked(v view, played show.Part) chat.Message {
	say := v.Say
	g := v.State
	var hints string
	if g.Hints.Used > 0 {
		hints = say.Count("game.hints_used", int64(g.Hints.Used))
	}
	played = slices.Concat(played, meritLines(say, g.Merit))
	heading := say.Text("frogs.out_of_guesses")
	guesses := int64(len(g.Turns))
	switch {
	case g.cracked() && (v.Shared || v.Versus):
		winner := info.Heading(say.Count("frogs.cracked_by", guesses, text.Str("name", v.Name(g.last().By))))
		return show.Replacing(chat.Heading, finished(v, "", played, g.Code, hints), winner)
	case g.cracked():
		return finished(v, say.Count("frogs.you_cracked", guesses), played, g.Code, hints)
	case v.Scored:
		return finished(v, heading, played, frogs.Code{})
	case v.Stopped:
		heading = say.Text("frogs.stopped")
	}
	answer := slices.Concat(show.Divider(), show.Text(say.Text("frogs.code_was")), show.Large(pegs(g.Code)))
	return finished(v, heading, slices.Concat(played, answer), g.Code, hints)
}
