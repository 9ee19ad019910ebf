package search

import (
	"errors"

	"pondbot/engine/frogs/internal/rules"
)

// Set holds codes by their index on the board, in rising order.
type Set = []uint16

// Options shape a search. The zero value is exact, unbounded and uses one core.
type Options struct {
	// Cap is the most guesses that any code may take, or 0 for no cap.
	Cap int
	// Width, if not 0, gives up exactness: large sets try at most so many of their likeliest guesses.
	Width int
	// Breadth, if not 0, replaces Width for the set that Best is asked about, but not for its parts.
	// Asking about each position in turn then costs the sum of their breadths, not the product.
	Breadth int
	// Journal, if set, keeps the verdicts on large sets. It must come from the same board and options.
	Journal *Journal
	// Workers is the number of cores to use. It never changes the result.
	Workers int
	// Budget, if not 0, is about how many scorings each worker may spend in the life of the Solver.
	Budget int64
	// Progress, if set, is told how many of the board's codes have been weighed for an opening.
	Progress func(opening rules.Code, codes int)
}

// The ways in which a search fails.
var (
	ErrCap    = errors.New("no strategy found within the cap on guesses")
	ErrBudget = errors.New("the search ran out of its budget")
)

// Solver remembers the sets that it has solved. It is not safe for concurrent use.
type Solver struct{ main *worker }

// New prepares to search a listed board.
func New(size rules.Size, options Options) *Solver {
	b := boardOf(size)
	main := newWorker(b, options)
	if options.Workers > 1 {
		for range options.Workers {
			main.crew = append(main.crew, newWorker(b, options))
		}
	}
	return &Solver{main}
}

// Best returns the best guess for a set, which is not empty, after so many guesses have been
// played, and the guesses still needed, summed over the set.
func (s *Solver) Best(set Set, played int) (guess rules.Code, total int, err error) {
	var result verdict
	if s.main.Breadth > 0 && len(set) > alwaysExact {
		result = s.main.solveBroadly(set, s.left(played))
	} else {
		result = s.main.solve(set, s.left(played), impossible)
	}
	return s.main.codes[result.guess].Code, int(result.total), s.check(int(result.total))
}

// Total is the total of Best when the next guess is given.
func (s *Solver) Total(set Set, played int, guess rules.Code) (int, error) {
	node := node{set: set, left: s.left(played), merit: s.main.topMerit}
	total := s.main.try(node, uint16(s.main.size.Index(guess)), impossible)
	return total, s.check(total)
}

func (s *Solver) left(played int) allowance {
	if s.main.Cap == 0 {
		return uncapped
	}
	return allowance(max(0, min(s.main.Cap-played, int(uncapped)-1)))
}

func (s *Solver) check(total int) error {
	switch {
	case s.main.exhausted():
		return ErrBudget
	case total >= impossible:
		return ErrCap
	}
	return nil
}
