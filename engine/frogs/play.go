package frogs

import (
	"math/rand/v2"

	"pondbot/engine/frogs/internal/book"
	"pondbot/engine/frogs/internal/census"
	"pondbot/engine/frogs/internal/estimate"
	"pondbot/engine/frogs/internal/rules"
)

// Move is the bot's next guess.
type Move struct {
	Guess Code
	// Fitting is exactly how many codes fit before this guess is answered.
	Fitting int
	// Within is the most guesses that the bot still needs, this one included, or 0 if that is not proven.
	Within int
	// Miscounted is true if no code fits, so that Fitting counts those that break exactly one row,
	// and Within allows for no further wrong answer. Only NextForgiving sets it.
	Miscounted bool
}

// Next returns the bot's guess after the rows, or ErrNoCodeFits. The seed varies the play at no
// cost in strength, and must stay the same throughout a game. Seed 0 relabels nothing.
func Next(size Size, rows []Row, seed uint64) (Move, error) {
	if err := size.check(rows); err != nil {
		return Move{}, err
	}
	if move, found := follow(book.Open(rules.Size(size)), size, rows, seed); found {
		return move, nil
	}
	guess, fitting := improvise(size.pool(rows), seed)
	if fitting == 0 {
		return Move{}, ErrNoCodeFits
	}
	return unpromised(guess, fitting), nil
}

// unpromised is a move with no promise but the obvious one.
func unpromised(guess rules.Code, fitting int) Move {
	move := Move{Guess: Code{guess}, Fitting: fitting}
	if fitting <= 2 {
		move.Within = fitting
	}
	return move
}

// follow finds the move if there is a book and every row so far followed it.
func follow(position *book.Position, size Size, rows []Row, seed uint64) (move Move, found bool) {
	labels := relabelling(size, seed)
	for _, row := range rows {
		if position == nil || labels.Apply(position.Guess) != row.Guess.packed {
			return Move{}, false
		}
		position = position.After(row.Answer.outcome(size.Pegs))
	}
	if position == nil {
		return Move{}, false
	}
	return Move{
		Guess:   Code{labels.Apply(position.Guess)},
		Fitting: int(position.Codes),
		Within:  int(position.Worst),
	}, true
}

// improvise guesses without a book. If the rows left one, it keeps to that book's worst case where it can.
func improvise(pool census.Pool, seed uint64) (guess rules.Code, fitting int) {
	if root := book.Open(pool.Size); root != nil {
		fitting = pool.Count()
		if fitting == 0 {
			return 0, 0
		}
		for _, limit := range []int{int(root.Worst), 0} {
			if guess, _, exact := newAnalyst(pool.Size, limit).best(pool); exact {
				return guess, fitting
			}
		}
	}
	return estimate.Guess(pool, seed)
}

// relabelling shuffles places and colours. Stored games depend on it, so it uses nothing but the
// raw output of PCG, which no Go release may change.
func relabelling(size Size, seed uint64) rules.Relabelling {
	labels := rules.Identity()
	if seed == 0 {
		return labels
	}
	random := rand.NewPCG(seed, seed)
	for _, list := range [][]uint8{labels.Place[:size.Pegs], labels.Colour[1 : size.Colours+1]} {
		for i := range list {
			j := random.Uint64() % uint64(i+1)
			list[i], list[j] = list[j], list[i]
		}
	}
	return labels
}
