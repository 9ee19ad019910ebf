package frogs

import (
	"math"

	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/frogs"
)

// This file tells skill from luck, once a code is cracked.

// appraise is left out when the bot is too busy, as that is no reason to refuse a winning guess.
func (g *game) appraise(t puzzle.Turn) {
	_ = t.Work(moveEffort(g.Size), func() error {
		g.Merit = new(frogs.Appraise(g.Size, g.rows()))
		return nil
	})
}

// slight is the number of guesses below which an estimate says nothing.
const slight = 0.5

func meritLines(say text.Language, merit *frogs.Merit) show.Part {
	if merit == nil {
		return nil
	}
	skill := say.Text("frogs.skill_high")
	if merit.Waste >= slight {
		skill = say.Text("frogs.skill_lost", roughGuesses(say, merit.Waste))
	}
	luck := say.Text("frogs.luck_even")
	switch {
	case merit.Luck >= slight:
		luck = say.Text("frogs.luck_good", roughGuesses(say, merit.Luck))
	case merit.Luck <= -slight:
		luck = say.Text("frogs.luck_bad", roughGuesses(say, -merit.Luck))
	}
	return show.Text(skill, luck)
}

func roughGuesses(say text.Language, guesses float64) text.Arg {
	const nearerToOne = 0.75
	if guesses < nearerToOne {
		return text.Str("guesses", say.Text("frogs.half_a_guess"))
	}
	return text.Str("guesses", say.Count("frogs.whole_guesses", int64(math.Round(guesses))))
}
