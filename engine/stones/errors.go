package stones

import (
	"fmt"

	"pondbot/engine/input"
)

// Foul is the rule that a move breaks.
type Foul int

// The fouls.
const (
	NoStone   Foul = iota // From is empty
	NotLeft               // To is From, or right of it
	BelowZero             // To is off the strip
	OntoStone             // To is taken
	OverStone             // a sliding stone would pass another
)

// MoveError says why a move is illegal.
type MoveError struct {
	Move Move
	Foul Foul
	// Blocker is the square of the stone in the way, for OntoStone and OverStone.
	Blocker int
}

func (e *MoveError) Error() string {
	switch e.Foul {
	case NoStone:
		return fmt.Sprintf("there is no stone on square %d", e.Move.From)
	case NotLeft:
		return fmt.Sprintf("the stone on square %d must move left by one square or more", e.Move.From)
	case BelowZero:
		return fmt.Sprintf("the stone on square %d cannot go below square 0", e.Move.From)
	case OntoStone:
		return fmt.Sprintf("the stone on square %d cannot land on the stone on square %d", e.Move.From, e.Blocker)
	default:
		return fmt.Sprintf("the stone on square %d cannot slide over the stone on square %d", e.Move.From, e.Blocker)
	}
}

// Flaw is what keeps a list of squares from being a start.
type Flaw int

// The flaws.
const (
	NoStones      Flaw = iota
	TooManyStones      // more than MaxStones
	NotANumber         // Word is not a whole number of 0 or more
	OffTheStrip        // Word is outside 0..MaxSquare
	SharedSquare       // Word is named twice
	CountOrSquare      // Word, the first number, could be a square or the number of stones
	AlreadyOver        // no stone can move
	NotUTF8            // the text was saved in another encoding
)

// PositionError says why a position was refused.
type PositionError struct {
	Flaw Flaw
	// Word is the offending part of the input, shortened. It is untrusted text.
	Word string
}

func (e *PositionError) Error() string {
	switch e.Flaw {
	case NoStones:
		return "a position needs at least one stone"
	case TooManyStones:
		return fmt.Sprintf("a position has at most %d stones", MaxStones)
	case NotANumber:
		return fmt.Sprintf("%q is not a whole number of 0 or more", e.Word)
	case OffTheStrip:
		return fmt.Sprintf("%s is outside 0 to %d", e.Word, MaxSquare)
	case SharedSquare:
		return fmt.Sprintf("two stones are on square %s", e.Word)
	case NotUTF8:
		return (&input.Error{Cause: input.NotUTF8}).Error()
	case CountOrSquare:
		return fmt.Sprintf("the first number, %s, could be a square or the number of stones: "+
			"give only the squares, from left to right", e.Word)
	default:
		return "no stone can move, so the game is already over"
	}
}
