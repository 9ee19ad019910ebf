package frogs

import (
	"slices"

	"pondbot/commands/chat"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/frogs"
)

// This file draws what the bot says about wrong answers.

// miscountNotice comes once. After that the count under the board says that an answer is off.
func miscountNotice(say text.Language, g game) show.Part {
	switch {
	case !g.miscounted() || len(g.Turns) > 1 && g.Turns[len(g.Turns)-2].Off > 0:
		return nil
	case g.last().Answer == g.Size.Win():
		return show.Text(say.Text("frogs.doubted_win"))
	}
	return show.Text(say.Text("frogs.one_off"))
}

func codesLeft(say text.Language, codes int, miscounted bool) string {
	if miscounted {
		return say.Count("frogs.codes_nearly_fit", int64(codes))
	}
	return say.Count("frogs.codes_fit", int64(codes))
}

func revealButton(v view) chat.Button {
	return v.Asking(v.Say.Text("frogs.button_reveal"), move{Kind: revealing})
}

func drawStuck(v view, played show.Part) chat.Message {
	return info.Message(
		v.Heading(v.Say.Text("frogs.no_code_fits")), played,
		show.Text(v.Say.Count("frogs.answers_off", int64(max(1, v.State.last().Off)))),
		show.Buttons(show.Primary(v.Undo()), revealButton(v), v.Rules()),
	)
}

// slip corrects the answer that the cracked code shows to be wrong. It mentions undo, since the
// wrong one may rather be the win.
func slip(say text.Language, g game) show.Part {
	code := g.last().Guess
	wrong := frogs.WrongRows(g.rows(), code)
	if len(wrong) == 0 || !g.Code.IsZero() {
		return nil
	}
	right := animals(g.Size, frogs.Score(code, g.Turns[wrong[0]].Guess))
	return slices.Concat(
		show.Text(say.Text("frogs.slip_was", text.Int("number", wrong[0]+1), text.Str("right", right))),
		show.Small(say.Text("frogs.not_your_code")))
}

// correction marks a row that does not match the code that the player revealed, or that the bot found.
func correction(say text.Language, g game, t turn) string {
	switch {
	case !g.Code.IsZero() && frogs.Score(g.Code, t.Guess) != t.Answer:
		// On the same line, a phone would break the right answer in two.
		return "❌\n" + say.Text("frogs.wrong_row", text.Str("right", animals(g.Size, frogs.Score(g.Code, t.Guess))))
	case g.Code.IsZero() && g.cracked() && frogs.Score(g.last().Guess, t.Guess) != t.Answer:
		return "❌" // slip has the right answer, which would make most rows wrap
	}
	return ""
}

func revealed(say text.Language, g game) show.Part {
	if g.Code.IsZero() {
		return nil
	}
	allRight := frogs.WrongRows(g.rows(), g.Code) == nil
	return slices.Concat(
		show.Text(say.Text("frogs.your_code", text.Str("code", pegs(g.Code)))),
		show.If(allRight, show.Small(say.Text("frogs.all_right"))),
	)
}
