package frogs

import (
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
	move, err := Next(size, rows, 0)
	return Advice{Guess: move.Guess, Exact: move.Within > 0}, err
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
	steps := make([]Step, len(rows))
	for i, row := range rows {
		advice, err := Best(size, rows[:i])
		if err != nil {
			return nil, err
		}
		played := census.Split(rules.Size(size), clues[:i], row.Guess.packed)
		best := census.Split(rules.Size(size), clues[:i], advice.Guess.packed)
		steps[i] = Step{Before: played.Total(), After: int(played[clues[i].Outcome]), Best: row.Guess}
		if loss := estimate.After(&played) - estimate.After(&best); loss > 0 {
			steps[i].Best = advice.Guess
			steps[i].Cost = min(1, float64(loss)/estimate.Unit/float64(steps[i].Before))
		}
	}
	return steps, nil
}
