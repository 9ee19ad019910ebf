package frogs

import (
	"pondbot/engine/frogs/internal/census"
	"pondbot/engine/frogs/internal/rules"
	"pondbot/engine/frogs/internal/search"
)

// What an exact search may cost while someone waits. The Classic board always fits.
const (
	// maxPairs bounds fitting codes times possible guesses. Beyond it a search is not begun.
	maxPairs = 3_000_000
	// searchBudget is in scorings, and is shared by all the rows of a review.
	searchBudget = 50_000_000
)

// An analyst gives exact answers for as long as they are affordable.
type analyst struct {
	size   rules.Size
	solver *search.Solver // nil if the board is too large to list
}

// newAnalyst takes the most guesses that a game may have, or 0 for any number.
func newAnalyst(size rules.Size, limit int) analyst {
	if !size.Listed() {
		return analyst{size: size}
	}
	options := search.Options{Cap: limit}
	if Size(size) != Classic {
		options.Budget = searchBudget
	}
	return analyst{size, search.New(size, options)}
}

// best returns the best guess, and the guesses that it leads to, summed over the fitting codes.
func (a analyst) best(pool census.Pool) (guess rules.Code, total int, exact bool) {
	if a.solver == nil {
		return 0, 0, false
	}
	return a.bestFor(pool.Indexes(), len(pool.Clues))
}

func (a analyst) bestFor(set search.Set, played int) (guess rules.Code, total int, exact bool) {
	if len(set) == 0 || len(set)*a.size.Codes() > maxPairs {
		return 0, 0, false
	}
	guess, total, err := a.solver.Best(set, played)
	return guess, total, err == nil
}

// compare returns the best guess, and by how much the total of the one played exceeds its total.
func (a analyst) compare(pool census.Pool, played rules.Code) (best rules.Code, loss int, exact bool) {
	best, bestTotal, exact := a.best(pool)
	if !exact {
		return 0, 0, false
	}
	total, err := a.solver.Total(pool.Indexes(), len(pool.Clues), played)
	return best, total - bestTotal, err == nil
}
