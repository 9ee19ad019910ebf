package frogs

import (
	"slices"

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
	if guess, _, exact := newAnalyst(rules.Size(size), 0).best(size.clues(rows)); exact {
		return Advice{Guess: Code{guess}, Exact: true}, nil
	}
	guess, fitting := likelyBest(size, rows)
	if fitting == 0 {
		return Advice{}, ErrNoCodeFits
	}
	return Advice{Guess: guess, Exact: fitting <= 2}, nil
}

// likelyBest advises where a search would take too long.
func likelyBest(size Size, rows []Row) (guess Code, fitting int) {
	if move, found := fromBook(size, rows, 0); found {
		return move.Guess, move.Fitting
	}
	guess.packed, fitting = estimate.Guess(rules.Size(size), size.clues(rows), 0)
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
}

// Review judges each guess of a game, finished or not. It is always exact on the Classic board.
// Only the last row may leave no code fitting: if an earlier one does, the error is ErrNoCodeFits.
func Review(size Size, rows []Row) ([]Step, error) {
	if err := size.check(rows); err != nil {
		return nil, err
	}
	clues := size.clues(rows)
	analyst := newAnalyst(rules.Size(size), 0)
	steps := make([]Step, len(rows))
	// The last rows are the cheapest to solve, so they get the budget first.
	for i, row := range slices.Backward(rows) {
		split := census.Split(rules.Size(size), clues[:i], row.Guess.packed)
		step := Step{Before: split.Total(), After: int(split[clues[i].Outcome])}
		if step.Before == 0 {
			return nil, ErrNoCodeFits
		}
		if best, loss, exact := analyst.compare(clues[:i], row.Guess.packed); exact {
			step.Best, step.Cost, step.Exact = Code{best}, float64(loss)/float64(step.Before), true
		} else {
			step.Best, _ = likelyBest(size, rows[:i])
			bestSplit := census.Split(rules.Size(size), clues[:i], step.Best.packed)
			step.Cost, step.Exact = estimate.Loss(&split, &bestSplit), step.Before <= 2
		}
		if step.Cost == 0 {
			step.Best = row.Guess
		}
		steps[i] = step
	}
	return steps, nil
}
