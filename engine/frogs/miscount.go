package frogs

import (
	"slices"

	"pondbot/engine/frogs/internal/census"
	"pondbot/engine/frogs/internal/estimate"
	"pondbot/engine/frogs/internal/rules"
	"pondbot/engine/frogs/internal/search"
)

// A Classic game with one wrong answer ends within classicAim guesses where that is still
// possible, and always within classicLimit. Only there is the search sure to finish, and so to
// keep its word.
const (
	classicAim   = 7
	classicLimit = 8
)

// afterMiscount plays ordinary frogs on the pool, since the one wrong answer has been given. It
// plays for the codes that have not been guessed, and comes back to the others when those run out.
func afterMiscount(pool census.Pool) Move {
	size := pool.Size
	played := len(pool.Clues)
	if !size.Listed() {
		return unpromised(estimate.Guess(pool, 0))
	}
	all := pool.Indexes()
	if len(all) == 0 {
		return Move{}
	}
	likely := slices.DeleteFunc(slices.Clone(all), func(index uint16) bool { return pool.Tried(size.Code(int(index))) })
	if len(likely) == 0 {
		likely = all
	}
	if len(all) <= 2 {
		return unpromised(size.Code(int(likely[0])), len(all))
	}
	if Size(size) == Classic {
		if guess, found := withinClassicLimit(all, likely, played); found {
			return Move{Guess: Code{guess}, Fitting: len(all), Within: min(len(all), classicLimit-played)}
		}
	}
	if guess, _, exact := newAnalyst(size, 0).bestFor(likely, played); exact {
		return unpromised(guess, len(all))
	}
	return unpromised(estimate.Guess(pool, 0))
}

// withinClassicLimit returns the best guess for the likely codes, unless that would take another
// code past the limit. It fails only on rows that were not the bot's own.
func withinClassicLimit(all, likely search.Set, played int) (guess rules.Code, found bool) {
	size := rules.Size(Classic)
	limited := newAnalyst(size, classicLimit)
	guess, _, found = newAnalyst(size, classicAim).bestFor(likely, played)
	if !found {
		guess, _, found = limited.bestFor(likely, played)
	}
	if !found {
		return 0, false
	}
	if _, err := limited.solver.Total(all, played, guess); err != nil {
		guess, _, found = limited.bestFor(all, played)
	}
	return guess, found
}
