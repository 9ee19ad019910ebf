package grade

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pondbot/engine/frogs"
	"pondbot/engine/judge"
)

// explain adds the game to a failure and, if it was too long, the guess that is most to blame.
func (g frogsGame) explain(failure *Failure, limit int) {
	review := judge.ReviewGuesses(g.rows)
	failure.Exhibits = append([]Exhibit{{"The code", g.code.String()}, {"The game", frogsTable(review)}}, failure.Exhibits...)
	if len(review) >= limit {
		failure.Why = append(failure.Why, blameGuesses(review[:limit])...)
	}
}

// blameCounting explains a game that was never won.
func (g frogsGame) blameCounting(miscounts []judge.Miscount, verdict Verdict) []string {
	if len(miscounts) == 0 && verdict == TooSlow {
		return nil
	} else if len(miscounts) == 0 {
		return []string{fmt.Sprintf("The code %v fits every answer. If the program ran out of codes, it dropped this one or never had it: "+
			"each place has any colour from 1 to 6, and colours may repeat.", g.code)}
	}
	lines := []string{"The program seems to rule out the true code by counting an answer wrongly. These slips fit its games:"}
	for _, m := range miscounts {
		lost := slices.IndexFunc(g.rows, func(row frogs.Row) bool { return m.Score(g.code, row.Guess) != row.Answer })
		row := g.rows[lost]
		lines = append(lines, fmt.Sprintf("- %s For guess %d, %v, that gives \"%v\" and not \"%v\".", miscountWords[m], lost+1, row.Guess, m.Score(g.code, row.Guess), row.Answer))
	}
	return []string{strings.Join(lines, "\n")}
}

var miscountWords = map[judge.Miscount]string{
	judge.GuessRepeatsCount: "It counts a colour as often as the guess has it, even if the code has it less often.",
	judge.CodeRepeatsCount:  "It counts a colour as often as the code has it, even if the guess has it less often.",
	judge.FrogsAreSnakesToo: "It counts the frogs among the snakes.",
	judge.NumbersSwapped:    "It takes the first number for the snakes.",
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
