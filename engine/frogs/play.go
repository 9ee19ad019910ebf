package frogs

import (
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
}

// Next returns the bot's guess after the rows, or ErrNoCodeFits. The seed varies the play at no
// cost in strength, and must stay the same throughout a game. Seed 0 relabels nothing.
func Next(size Size, rows []Row, seed uint64) (Move, error) {
	if err := size.check(rows); err != nil {
		return Move{}, err
	}
	guess, fitting := estimate.Guess(rules.Size(size), size.clues(rows), seed)
	if fitting == 0 {
		return Move{}, ErrNoCodeFits
	}
	move := Move{Guess: Code{guess}, Fitting: fitting}
	if fitting <= 2 {
		move.Within = fitting
	}
	return move, nil
}
