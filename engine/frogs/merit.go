package frogs

import (
	"pondbot/engine/frogs/internal/book"
	"pondbot/engine/frogs/internal/estimate"
	"pondbot/engine/frogs/internal/rules"
)

// Merit says, in guesses, why a game was longer or shorter than the bot's average on its board.
// The game's length is that average, plus Waste, less Luck.
type Merit struct {
	// Waste is what the choice of guesses added. It is about 0 for the bot's own play.
	Waste float64 `json:"waste"`
	// Luck is what the answers saved by leaving fewer codes than the same guesses leave on average.
	Luck float64 `json:"luck"`
}

// Appraise tells skill from luck in a game that was won with true answers. Unlike Review it searches for no better
// guess, so it costs one Split a row. It judges what is left by its number of codes, and so is an estimate.
func Appraise(size Size, rows []Row) Merit {
	var luck float64
	for i, row := range rows {
		split := size.pool(rows[:i]).Split(row.Guess.packed)
		var expected float64
		for outcome, codes := range split {
			expected += float64(codes) * stillNeeded(rules.Outcome(outcome), int(codes))
		}
		got := row.Answer.outcome(size.Pegs)
		luck += expected/float64(split.Total()) - stillNeeded(got, int(split[got]))
	}
	return Merit{Waste: float64(len(rows)) - size.par() + luck, Luck: luck}
}

// stillNeeded estimates the guesses that good play takes after an answer that leaves so many codes.
func stillNeeded(outcome rules.Outcome, codes int) float64 {
	if outcome.Won() || codes == 0 {
		return 0
	}
	return averageGuesses(codes)
}

func averageGuesses(codes int) float64 {
	return float64(estimate.Total(codes)) / estimate.Unit / float64(codes)
}

// par is the bot's average number of guesses, or without a book an estimate of it.
func (s Size) par() float64 {
	if root := book.Open(rules.Size(s)); root != nil {
		return float64(root.Total) / float64(root.Codes)
	}
	return averageGuesses(s.Codes())
}
