package judge

import (
	"slices"
	"sync"

	"pondbot/engine/frogs"
	"pondbot/engine/internal/draw"
)

// FrogsLimits is how many guesses each of the contest's ten sets allows.
func FrogsLimits() []int { return []int{1000, 100, 50, 30, 10, 9, 8, 7, 6, 5} }

// FrogsCodes lists all 1,296 codes, with those first that most often show a program to be broken.
func FrogsCodes(seed uint64) []frogs.Code {
	first := []frogs.Code{
		frogsCode(1, 2, 3, 4),
		frogsCode(1, 1, 1, 1),
		frogsCode(1, 1, 2, 2),
		frogsCode(6, 6, 6, 6),
		frogsCode(6, 5, 4, 3),
	}
	rest := slices.DeleteFunc(everyCode(), func(code frogs.Code) bool { return slices.Contains(first, code) })
	return append(first, shuffle(draw.New(seed), rest)...)
}

func frogsCode(colours ...int) frogs.Code {
	code, _ := frogs.Classic.NewCode(colours) // the callers' colours are 1 to 6
	return code
}

func everyCode() []frogs.Code { return slices.Clone(allCodes()) }

var allCodes = sync.OnceValue(func() []frogs.Code {
	codes := make([]frogs.Code, frogs.Classic.Codes())
	for i := range codes {
		codes[i] = frogsCode(1+i/216, 1+i/36%6, 1+i/6%6, 1+i%6)
	}
	return codes
})

// Guess is what one row of a game was worth.
type Guess struct {
	frogs.Row
	// Before and After count the codes that fitted.
	Before, After int
	// RuledOutBy is the first row, from 1, whose answer showed that this guess is not the code, or 0.
	RuledOutBy int
	// Worst is the most codes that the guess could have left. No guess has a smaller worst case than Safest.
	Worst, SafestWorst int
	Safest             frogs.Code
}

// ReviewGuesses weighs each row by its worst case, since a set is lost by a single slow game.
func ReviewGuesses(rows []frogs.Row) []Guess {
	all := everyCode()
	fitting := slices.Clone(all)
	guesses := make([]Guess, len(rows))
	for i, row := range rows {
		g := Guess{Row: row, Before: len(fitting), Worst: worstCase(fitting, row.Guess)}
		if by, ruledOut := frogs.RuledOutBy(rows[:i], row.Guess); ruledOut {
			g.RuledOutBy = by + 1
		}
		if i > 0 && guesses[i-1].Before == g.Before {
			g.Safest, g.SafestWorst = guesses[i-1].Safest, guesses[i-1].SafestWorst
		} else {
			g.Safest, g.SafestWorst = safest(fitting, all)
		}
		fitting = keepFitting(fitting, row, frogs.Score)
		g.After = len(fitting)
		guesses[i] = g
	}
	return guesses
}

// safest prefers a guess that may win.
func safest(fitting, all []frogs.Code) (best frogs.Code, worst int) {
	for _, guess := range slices.Concat(fitting, all) {
		if left := worstCase(fitting, guess); best.IsZero() || left < worst {
			best, worst = guess, left
		}
	}
	return best, worst
}

func worstCase(fitting []frogs.Code, guess frogs.Code) (most int) {
	var codes [5][5]int
	for _, code := range fitting {
		answer := frogs.Score(code, guess)
		codes[answer.Frogs][answer.Snakes]++
		most = max(most, codes[answer.Frogs][answer.Snakes])
	}
	return most
}

func keepFitting(codes []frogs.Code, row frogs.Row, score func(code, guess frogs.Code) frogs.Answer) []frogs.Code {
	return slices.DeleteFunc(codes, func(code frogs.Code) bool { return score(code, row.Guess) != row.Answer })
}

// Miscount is a wrong way to count an answer.
type Miscount int

// The miscounts.
const (
	GuessRepeatsCount Miscount = iota // every peg of the guess whose colour is in the code is a snake
	CodeRepeatsCount                  // every peg of the code whose colour is in the guess is a snake
	FrogsAreSnakesToo                 // the frogs are not taken off the snakes
	NumbersSwapped                    // the snakes come first
)

// Score answers a guess in this wrong way.
func (m Miscount) Score(code, guess frogs.Code) frogs.Answer {
	answer := frogs.Score(code, guess)
	switch m {
	case FrogsAreSnakesToo:
		answer.Snakes += answer.Frogs
	case NumbersSwapped:
		answer.Frogs, answer.Snakes = answer.Snakes, answer.Frogs
	case CodeRepeatsCount:
		return GuessRepeatsCount.Score(guess, code)
	case GuessRepeatsCount:
		answer.Snakes = -answer.Frogs
		for _, colour := range guess.Colours() {
			if slices.Contains(code.Colours(), colour) {
				answer.Snakes++
			}
		}
	}
	return answer
}

// Miscounts lists every Miscount, likeliest first.
func Miscounts() []Miscount {
	return []Miscount{GuessRepeatsCount, CodeRepeatsCount, FrogsAreSnakesToo, NumbersSwapped}
}

// Explains reports whether a program that guesses only codes that fit, counted in this way, could have
// played a game: each guess fitted, until it won or no code was left.
func (m Miscount) Explains(rows []frogs.Row) bool {
	fitting := everyCode()
	won := len(rows) > 0 && rows[len(rows)-1].Answer == frogs.Classic.Win()
	for _, row := range rows {
		if !slices.Contains(fitting, row.Guess) {
			return !won && len(fitting) == 0
		}
		fitting = keepFitting(fitting, row, m.Score)
	}
	return won || len(fitting) == 0
}
