package frogs

import (
	"slices"
	"strconv"

	"pondbot/commands/chat"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/frogs"
)

// This file draws the game in which the bot guesses.

func drawGuessing(v view) chat.Message {
	say := v.Say
	g := v.State
	played := slices.Concat(rowsOf(g, func(t turn) string { return correction(say, g, t) }), revealed(say, g))
	switch {
	case g.cracked():
		heading := say.Count("frogs.i_cracked", int64(len(g.Turns)))
		return finished(v, heading, slices.Concat(played, slip(say, g)), g.last().Guess)
	case v.Stopped:
		return finished(v, say.Text("frogs.stopped"), played, frogs.Code{})
	case v.Over:
		comfort := show.Small(say.Text("frogs.easy_to_miscount"))
		return finished(v, say.Text("frogs.found_slip"), slices.Concat(played, comfort), frogs.Code{})
	case g.stuck():
		return drawStuck(v, played)
	}
	fitting := g.Size.Codes()
	var intro string
	if len(g.Turns) == 0 {
		intro = say.Text("frogs.think_of_code", text.Int("pegs", g.Size.Pegs), text.Int("colours", g.Size.Colours))
	} else {
		fitting = g.last().Left
	}
	return info.Message(
		v.Heading(say.Text("frogs.my_guess", text.Int("number", len(g.Turns)+1))),
		show.Text(intro),
		played, miscountNotice(say, g), show.Divider(),
		show.Large(pegs(g.Pending.Guess)),
		question(v),
		show.Small(text.Facts(codesLeft(say, fitting, g.miscounted()), text.Code(g.Pending.Guess.String()))),
	)
}

// finished ends with the code, if it is known.
func finished(v view, heading string, played show.Part, code frogs.Code, remarks ...string) chat.Message {
	if !code.IsZero() {
		remarks = append(remarks, text.Code(code.String()))
	}
	g := v.State
	return info.Message(
		v.Heading(heading), played,
		show.Buttons(
			startButton(v.Say.Text("game.button_again"), g.Size, g.Mode),
			show.Only(g.Mode == botGuesses && g.cracked(), v.Undo()), // the win may have been a slip of the finger
			show.Only(len(g.Turns) > 0, v.Review()),
			v.Rules(),
		),
		show.Small(text.Facts(remarks...)),
	)
}

// question asks for the frogs and then for the snakes, offering only what can go together.
func question(v view) show.Part {
	say := v.Say
	size := v.State.Size
	answer := func(a frogs.Answer) move { return move{Kind: answering, Answer: a} }
	var numbers []chat.Button
	if v.Draft.Kind == answering {
		for _, a := range snakesWith(size, v.Draft.Frogs) {
			numbers = append(numbers, show.WithIcon(snake, v.Move(strconv.Itoa(a.Snakes), answer(a))))
		}
		return slices.Concat(
			show.Text(say.Count("frogs.ask_snakes", int64(v.Draft.Frogs))), show.Buttons(numbers...),
			show.Buttons(v.Drafting(say.Text("game.button_back"), move{}), v.Rules()))
	}
	for count := range size.Pegs {
		possible := snakesWith(size, count)
		switch len(possible) {
		case 0:
		case 1:
			numbers = append(numbers, show.WithIcon(frog, v.Move(strconv.Itoa(count), answer(possible[0]))))
		default:
			half := answer(frogs.Answer{Frogs: count})
			numbers = append(numbers, show.WithIcon(frog, v.Drafting(strconv.Itoa(count), half)))
		}
	}
	miscounted := v.State.miscounted()
	return slices.Concat(
		show.Text(say.Text("frogs.ask_frogs")),
		show.Buttons(numbers...),
		show.Buttons(
			show.Primary(v.Move(say.Text("frogs.button_all", text.Int("pegs", size.Pegs)), answer(size.Win()))),
			show.Only(len(v.State.Turns) > 0, v.Undo()),
			whyControl.Button(say.Text("game.button_why"), botsGuess{v.Ref(), len(v.State.Turns)}),
			show.Only(!miscounted, v.Rules()),
		),
		show.If(miscounted, show.Buttons(revealButton(v), v.Rules())),
	)
}

func snakesWith(size frogs.Size, frogCount int) []frogs.Answer {
	return slices.DeleteFunc(slices.Clone(size.Answers()), func(a frogs.Answer) bool { return a.Frogs != frogCount })
}
