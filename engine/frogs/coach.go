package frogs

import (
	"slices"

	"pondbot/engine/frogs/internal/book"
	"pondbot/engine/frogs/internal/census"
	"pondbot/engine/frogs/internal/estimate"
	"pondbot/engine/frogs/internal/rules"
)

// Advice is the guess that needs the fewest guesses on average.
type Advice struct {
	Guess Code
	// Exact is true if no guess is better, and false if this one is the best by an estimate.
	Exact bool
}

// Best advises on any rows, or returns ErrNoCodeFits. It is always exact on the Classic board.
func Best(size Size, rows []Row) (Advice, error) {
	if err := size.check(rows); err != nil {
		return Advice{}, err
	}
	if guess, _, exact := newAnalyst(rules.Size(size), 0).best(size.pool(rows)); exact {
		return Advice{Guess: Code{guess}, Exact: true}, nil
	}
	guess, fitting := likelyBest(size, rows, size.pool(rows))
	if fitting == 0 {
		return Advice{}, ErrNoCodeFits
	}
	return Advice{Guess: guess, Exact: fitting <= 2}, nil
}

// likelyBest advises where a search would take too long.
func likelyBest(size Size, rows []Row, pool census.Pool) (guess Code, fitting int) {
	if move, found := follow(book.Open(pool.Size), size, rows, 0); found {
		return move.Guess, move.Fitting
	}
	guess.packed, fitting = estimate.Guess(pool, 0)
	return guess, fitting
}

// Step is the review of one row.
type Step struct {
	// Before and After are exactly how many codes fitted.
	Before, After int
	// Best is the best guess there. It is the player's own if none was better.
	Best Code
	// Cost is how many more guesses the player's guess needs than Best, on average. It is 0 to 1.
	Cost float64
	// Exact is false if Best and Cost are estimates.
	Exact bool
	// Miscounted is true if no code fits the rows up to this one, so that After counts those that
	// break exactly one of them. Only ReviewForgiving sets it.
	Miscounted bool
}

// Review judges each guess of a game, finished or not. It is always exact on the Classic board.
// Only the last row may leave no code fitting: if an earlier one does, the error is ErrNoCodeFits.
func Review(size Size, rows []Row) ([]Step, error) { return review(size, rows, Size.pool) }

func review(size Size, rows []Row, poolOf pooling) ([]Step, error) {
	if err := size.check(rows); err != nil {
		return nil, err
	}
	after := poolOf(size, rows)
	analyst := newAnalyst(rules.Size(size), 0)
	steps := make([]Step, len(rows))
	// The last rows are the cheapest to solve, so they get the budget first.
	for i, row := range slices.Backward(rows) {
		pool := poolOf(size, rows[:i])
		split := pool.Split(row.Guess.packed)
		step := Step{Before: split.Total(), After: int(split[after.Clues[i].Outcome]), Miscounted: after.Miscounted}
		if after.Miscounted && !pool.Miscounted {
			step.After = after.Count()
		}
		if step.Before == 0 {
			return nil, ErrNoCodeFits
		}
		if best, loss, exact := analyst.compare(pool, row.Guess.packed); exact {
			step.Best = Code{best}
			step.Cost = float64(loss) / float64(step.Before)
			step.Exact = true
		} else {
			step.Best, _ = likelyBest(size, rows[:i], pool)
			bestSplit := pool.Split(step.Best.packed)
			step.Cost = estimate.Loss(&split, &bestSplit)
			step.Exact = step.Before <= 2
		}
		if step.Cost == 0 {
			step.Best = row.Guess
		}
		steps[i] = step
		after = pool
	}
	return steps, nil
}
