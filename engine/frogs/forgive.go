package frogs

import (
	"errors"
	"fmt"

	"pondbot/engine/frogs/internal/census"
)

// The functions here forgive one wrong answer. While any code fits every row, they agree with their
// namesakes. Once none does, they go on with the codes that break exactly one row.

// ErrTwoMiscounts means that every code breaks two rows or more. It is also an ErrNoCodeFits.
var ErrTwoMiscounts = fmt.Errorf("%w, and at least two of them are off", ErrNoCodeFits)

// NextForgiving is Next that forgives one wrong answer, or returns ErrTwoMiscounts. After a wrong
// answer it may take as long as Best.
func NextForgiving(size Size, rows []Row, seed uint64) (Move, error) {
	move, err := Next(size, rows, seed)
	if !errors.Is(err, ErrNoCodeFits) {
		return move, err
	}
	// With the seed's labels taken off, every seed plays the same game, so one test covers them all.
	labels := relabelling(size, seed)
	plain := labels.Inverse()
	pool := size.pool(rows)
	pool.Miscounted = true
	for i, clue := range pool.Clues {
		pool.Clues[i].Guess = plain.Apply(clue.Guess.Code).Tally()
	}
	move = afterMiscount(pool)
	if move.Fitting == 0 {
		return Move{}, ErrTwoMiscounts
	}
	move.Guess.packed = labels.Apply(move.Guess.packed)
	move.Miscounted = true
	return move, nil
}

// SplitForgiving is Split of the codes that NextForgiving counts.
func SplitForgiving(size Size, rows []Row, guess Code) ([]Part, error) {
	return split(size, rows, guess, Size.forgivingPool)
}

// ReviewForgiving is Review that judges each guess on the codes that NextForgiving counts there.
// A last row that wins with a code which breaks one row is believed, and leaves that code alone.
func ReviewForgiving(size Size, rows []Row) ([]Step, error) {
	steps, err := review(size, rows, Size.forgivingPool)
	last := len(steps) - 1
	if last >= 0 && rows[last].Answer == size.Win() && len(WrongRows(rows, rows[last].Guess)) == 1 {
		steps[last].After = 1
	}
	return steps, err
}

// WrongRows returns the indexes of the rows whose answers the code would not have given.
func WrongRows(rows []Row, code Code) (wrong []int) {
	for i, row := range rows {
		if Score(code, row.Guess) != row.Answer {
			wrong = append(wrong, i)
		}
	}
	return wrong
}

func (s Size) forgivingPool(rows []Row) census.Pool {
	pool := s.pool(rows)
	pool.Miscounted = pool.Count() == 0
	return pool
}
