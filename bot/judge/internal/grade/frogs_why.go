package grade

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pondbot/engine/frogs"
	"pondbot/engine/judge"
)

// explain adds the game to a failure, and the guess or the miscount that is most to blame.
func (g frogsGame) explain(failure *Failure, limit int) {
	var rows []frogs.Row
	for _, guess := range g.guesses {
		rows = append(rows, frogs.Row{Guess: guess, Answer: frogs.Score(g.code, guess)})
	}
	review := judge.ReviewGuesses(rows)
	failure.Exhibits = append([]Exhibit{{"The code", g.code.String()}, {"The game", frogsTable(review)}}, failure.Exhibits...)
	if miscount, row, found := judge.FindMiscount(g.code, rows); found && !slices.Contains(g.guesses, g.code) && failure.Verdict != BadFormat {
		lost := rows[row-1]
		failure.Why = append(failure.Why, fmt.Sprintf(
			"Likely slip: %s The answer to guess %d, %v, is \"%v\". Counted in that way it is \"%v\", so the program ruled out the true code and was left with none.",
			miscountWords[miscount], row, lost.Guess, lost.Answer, miscount.Score(g.code, lost.Guess)))
	} else if len(rows) >= limit {
		failure.Why = append(failure.Why, blameGuesses(review[:limit])...)
	}
}

var miscountWords = map[judge.Miscount]string{
	judge.GuessRepeatsCount: "it counts a colour as often as the guess has it. A colour counts only as often as both guess and code have it.",
	judge.CodeRepeatsCount:  "it counts a colour as often as the code has it. A colour counts only as often as both guess and code have it.",
	judge.FrogsAreSnakesToo: "it counts the frogs among the snakes. A place that is a frog is no snake.",
	judge.NumbersSwapped:    "it reads the snakes first. The frogs come first.",
}

func frogsTable(review []judge.Guess) string {
	if len(review) == 0 {
		return ""
	}
	lines := []string{"      guess    answer  codes left"}
	for i, guess := range review {
		line := fmt.Sprintf("%4d  %v  %v     %-4d", i+1, guess.Guess, guess.Answer, guess.After)
		if guess.RuledOutBy > 0 {
			line += fmt.Sprintf("  ruled out by answer %d", guess.RuledOutBy)
		}
		lines = append(lines, strings.TrimRight(line, " "))
	}
	return strings.Join(lines, "\n")
}

// blameGuesses names a guess that was ruled out and gained nothing by it, and the one that risked most.
// A guess that cannot be the code is no fault in itself: it may divide the codes best.
func blameGuesses(review []judge.Guess) []string {
	var why []string
	wasted := slices.IndexFunc(review, func(g judge.Guess) bool { return g.RuledOutBy > 0 && (g.Worst > g.SafestWorst || g.Before == 1) })
	if wasted >= 0 {
		guess := review[wasted]
		by := review[guess.RuledOutBy-1]
		why = append(why, fmt.Sprintf("Guess %d, %v, could not be the code: if it were, the answer to guess %d, %v, would have been \"%v\" and not \"%v\". %s",
			wasted+1, guess.Guess, guess.RuledOutBy, by.Guess, frogs.Score(guess.Guess, by.Guess), by.Answer, betterGuess(guess)))
	}
	risk := func(g judge.Guess) float64 { return float64(g.Worst) / float64(g.SafestWorst) }
	riskiest := slices.MaxFunc(review, func(a, b judge.Guess) int { return cmp.Compare(risk(a), risk(b)) })
	if at := slices.Index(review, riskiest); wasted < 0 && risk(riskiest) > 1 {
		why = append(why, fmt.Sprintf("Guess %d, %v, risked the most. %s", at+1, riskiest.Guess, betterGuess(riskiest)))
	}
	if len(review) < 10 {
		why = append(why, "Five guesses are always enough for a program that picks, among all 1,296, the guess whose worst answer leaves the fewest codes, and on a tie one that may be the code.")
	}
	return why
}

func betterGuess(g judge.Guess) string {
	if g.Before == 1 {
		return fmt.Sprintf("By then only %v fitted all the answers.", g.Safest)
	}
	return fmt.Sprintf("Of the %d codes that still fitted it could leave %d, where %v leaves at most %d.", g.Before, g.Worst, g.Safest, g.SafestWorst)
}
