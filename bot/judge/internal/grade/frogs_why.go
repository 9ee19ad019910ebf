package grade

import (
	"cmp"
	"fmt"
	"slices"

	"pondbot/bot/judge/internal/words"
	"pondbot/engine/frogs"
	"pondbot/engine/judge"
)

// explain adds the game to a failure and, if it was too long, the guess that is most to blame.
func (g frogsGame) explain(failure *Failure, limit int) {
	review := judge.ReviewGuesses(g.rows)
	failure.Exhibits = []Exhibit{
		{words.Say("frogs.code"), words.Plain(g.code.String())},
		{words.Say("report.game"), frogsTable(review)},
	}
	if len(review) >= limit {
		failure.Why = append(failure.Why, blameGuesses(review[:limit])...)
	}
}

// blameCounting explains a game that was never won.
func (g frogsGame) blameCounting(miscounts []judge.Miscount, verdict Verdict) []words.Text {
	switch {
	case len(miscounts) == 0 && (verdict == TooSlow || verdict == OutOfMemory):
		return nil
	case len(miscounts) == 0:
		return []words.Text{words.Say("frogs.dropped", g.code)}
	}
	lines := []words.Text{words.Say("frogs.miscounts")}
	for _, m := range miscounts {
		lost := slices.IndexFunc(g.rows, func(row frogs.Row) bool { return m.Score(g.code, row.Guess) != row.Answer })
		row := g.rows[lost]
		slip := words.Say(miscountKeys[m])
		miscounted := m.Score(g.code, row.Guess)
		lines = append(lines, words.Say("frogs.miscount", slip, lost+1, row.Guess, miscounted, row.Answer))
	}
	return []words.Text{words.Join("\n", lines...)}
}

var miscountKeys = map[judge.Miscount]string{
	judge.GuessRepeatsCount: "frogs.guess_repeats",
	judge.CodeRepeatsCount:  "frogs.code_repeats",
	judge.FrogsAreSnakesToo: "frogs.frogs_as_snakes",
	judge.NumbersSwapped:    "frogs.swapped",
}

func frogsTable(review []judge.Guess) words.Text {
	if len(review) == 0 {
		return words.Text{}
	}
	lines := []words.Text{words.Say("frogs.table")}
	for i, guess := range review {
		line := words.Plain(fmt.Sprintf("%4d  %v  %v     %-4d", i+1, guess.Guess, guess.Answer, guess.After))
		if guess.RuledOutBy > 0 {
			line = words.Join("  ", line, words.Say("frogs.ruled_out", guess.RuledOutBy))
		}
		lines = append(lines, line)
	}
	return words.Join("\n", lines...)
}

// blameGuesses names a guess that was ruled out and gained nothing by it, or else the one that risked most.
// A guess that cannot be the code is no fault in itself: it may divide the codes best.
func blameGuesses(review []judge.Guess) []words.Text {
	var why []words.Text
	wasted := slices.IndexFunc(review, func(g judge.Guess) bool {
		return g.RuledOutBy > 0 && (g.Worst > g.SafestWorst || g.Before == 1)
	})
	risk := func(g judge.Guess) float64 { return float64(g.Worst) / float64(g.SafestWorst) }
	riskiest := slices.MaxFunc(review, func(a, b judge.Guess) int { return cmp.Compare(risk(a), risk(b)) })
	if wasted >= 0 {
		guess := review[wasted]
		by := review[guess.RuledOutBy-1]
		why = append(why, words.Say("frogs.wasted", wasted+1, guess.Guess, guess.RuledOutBy, by.Guess,
			frogs.Score(guess.Guess, by.Guess), by.Answer, betterGuess(guess)))
	} else if risk(riskiest) > 1 {
		number := slices.Index(review, riskiest) + 1
		why = append(why, words.Say("frogs.riskiest", number, riskiest.Guess, betterGuess(riskiest)))
	}
	if len(review) < 10 {
		why = append(why, words.Say("frogs.knuth"))
	}
	return why
}

func betterGuess(g judge.Guess) words.Text {
	if g.Before == 1 {
		return words.Say("frogs.only_code", g.Safest)
	}
	return words.Say("frogs.safer", g.Before, g.Worst, g.Safest, g.SafestWorst)
}
