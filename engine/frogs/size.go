package frogs

import (
	"fmt"

	"pondbot/engine/frogs/internal/rules"
)

// The boards that can be played.
const (
	MinPegs    = 2
	MaxPegs    = rules.MaxPegs
	MinColours = 2
	MaxColours = rules.MaxColours
)

// Size is the shape of a board. Its other methods expect a size that passes Validate.
type Size struct {
	Pegs    int `json:"p"`
	Colours int `json:"c"`
}

// Classic is the contest's board.
var Classic = Size{Pegs: 4, Colours: 6}

// SizeError reports a board that cannot be played.
type SizeError struct{ Size Size }

func (e *SizeError) Error() string {
	return fmt.Sprintf("a board has %d to %d pegs and %d to %d colours, not %d and %d",
		MinPegs, MaxPegs, MinColours, MaxColours, e.Size.Pegs, e.Size.Colours)
}

// Validate returns a *SizeError if the board is too small or too large.
func (s Size) Validate() error {
	if s.Pegs < MinPegs || s.Pegs > MaxPegs || s.Colours < MinColours || s.Colours > MaxColours {
		return &SizeError{s}
	}
	return nil
}

// String gives pegs, then colours: "4x6".
func (s Size) String() string { return fmt.Sprintf("%dx%d", s.Pegs, s.Colours) }

// Codes is the number of different codes.
func (s Size) Codes() int { return rules.Size(s).Codes() }

// Heavy reports whether Next, Count, Example, Split and Slippery may take more than about 5 ms on
// this board, apart from opening its book once. Best and Review may on any board, and so may Next
// after guesses that were not its own.
func (s Size) Heavy() bool { return !rules.Size(s).Listed() }
