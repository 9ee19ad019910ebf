package frogs

import (
	"errors"
	"math/rand/v2"
	"slices"

	"pondbot/engine/frogs/internal/census"
	"pondbot/engine/frogs/internal/rules"
)

// ErrNoCodeFits means that the answers contradict each other.
var ErrNoCodeFits = errors.New("no code fits all of the answers")

// Count returns exactly how many codes fit the rows. None fits rows that do not belong on the board.
func Count(size Size, rows []Row) int {
	if size.check(rows) != nil {
		return 0
	}
	return size.pool(rows).Count()
}

// Example returns one code that fits the rows, always the same one, or ErrNoCodeFits.
func Example(size Size, rows []Row) (Code, error) {
	if err := size.check(rows); err != nil {
		return Code{}, err
	}
	sample, count := size.pool(rows).Sample(1, rand.New(rand.NewPCG(0, 0)))
	if count == 0 {
		return Code{}, ErrNoCodeFits
	}
	return Code{sample[0].Code}, nil
}

// RuledOutBy returns the index of the first row which shows that the guess is not the code.
func RuledOutBy(rows []Row, guess Code) (row int, ruledOut bool) {
	row = slices.IndexFunc(rows, func(r Row) bool { return Score(guess, r.Guess) != r.Answer })
	return row, row >= 0
}

// Part is the number of fitting codes that give one answer to a guess.
type Part struct {
	Answer Answer
	Codes  int
}

// Split shows exactly how a guess divides the codes that fit the rows, or returns ErrNoCodeFits.
// The parts are in the order of Answers, and none is empty.
func Split(size Size, rows []Row, guess Code) ([]Part, error) {
	return split(size, rows, guess, Size.pool)
}

func split(size Size, rows []Row, guess Code, poolOf pooling) ([]Part, error) {
	if err := size.check(rows); err != nil {
		return nil, err
	}
	if err := size.CheckCode(guess); err != nil {
		return nil, err
	}
	counts := poolOf(size, rows).Split(guess.packed)
	var parts []Part
	for _, outcome := range rules.Size(size).Outcomes() {
		if codes := int(counts[outcome]); codes > 0 {
			parts = append(parts, Part{answerOf(outcome, size.Pegs), codes})
		}
	}
	if parts == nil {
		return nil, ErrNoCodeFits
	}
	return parts, nil
}

// Slippery answers a guess so as to keep the most codes fitting, with the fewest frogs on a tie.
// It admits a win only when no other code fits.
func Slippery(size Size, rows []Row, guess Code) (Answer, error) {
	parts, err := Split(size, rows, guess)
	if err != nil {
		return Answer{}, err
	}
	return slices.MaxFunc(parts, func(a, b Part) int { return a.Codes - b.Codes }).Answer, nil
}

// check guards the internal packages, which trust what they are given.
func (s Size) check(rows []Row) error {
	if err := s.Validate(); err != nil {
		return err
	}
	for _, row := range rows {
		if err := s.CheckCode(row.Guess); err != nil {
			return err
		}
		if err := s.CheckAnswer(row.Answer); err != nil {
			return err
		}
	}
	return nil
}

// A pooling says which codes are left after the rows.
type pooling func(Size, []Row) census.Pool

// pool is the codes that fit every row.
func (s Size) pool(rows []Row) census.Pool {
	clues := make([]rules.Clue, len(rows))
	for i, row := range rows {
		clues[i] = rules.Clue{Guess: row.Guess.packed.Tally(), Outcome: row.Answer.outcome(s.Pegs)}
	}
	return census.Pool{Size: rules.Size(s), Clues: clues}
}
