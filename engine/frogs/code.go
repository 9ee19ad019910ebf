package frogs

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"pondbot/engine/frogs/internal/rules"
)

// Code is a secret or a guess: a row of colours, numbered from 1. Codes compare with ==. The zero
// Code has no pegs and stands for "none".
type Code struct{ packed rules.Code }

// LengthError reports a code with the wrong number of pegs.
type LengthError struct{ Got, Want int }

func (e *LengthError) Error() string {
	return fmt.Sprintf("a code has %d pegs, not %d", e.Want, e.Got)
}

// ColourError reports a colour that the board does not have.
type ColourError struct{ Colour, Colours int }

func (e *ColourError) Error() string {
	return fmt.Sprintf("there is no colour %d: colours go from 1 to %d", e.Colour, e.Colours)
}

// NewCode builds a code for this board, or returns a *SizeError, *LengthError or *ColourError.
func (s Size) NewCode(colours []int) (Code, error) {
	if err := s.Validate(); err != nil {
		return Code{}, err
	}
	if len(colours) != s.Pegs {
		return Code{}, &LengthError{Got: len(colours), Want: s.Pegs}
	}
	var packed rules.Code
	for place, colour := range colours {
		if colour < 1 || colour > s.Colours {
			return Code{}, &ColourError{Colour: colour, Colours: s.Colours}
		}
		packed = packed.With(place, colour)
	}
	return Code{packed}, nil
}

// CheckCode returns the error of NewCode if the code does not belong on this board.
func (s Size) CheckCode(code Code) error {
	_, err := s.NewCode(code.Colours())
	return err
}

// RandomCode picks any code with equal chance.
func (s Size) RandomCode(random *rand.Rand) Code {
	return Code{rules.Size(s).Code(random.IntN(s.Codes()))}
}

// Pegs is the length of the code.
func (c Code) Pegs() int { return c.packed.Pegs() }

// At returns the colour in a place, counted from 0.
func (c Code) At(place int) int { return c.packed.At(place) }

// Colours returns the colour in each place.
func (c Code) Colours() []int {
	colours := make([]int, 0, MaxPegs)
	for place := range c.Pegs() {
		colours = append(colours, c.At(place))
	}
	return colours
}

// IsZero reports whether this is the zero Code.
func (c Code) IsZero() bool { return c.packed == 0 }

// String gives the contest's notation: "1 1 2 3".
func (c Code) String() string { return c.packed.String() }

// MarshalText writes the code as String does.
func (c Code) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (c *Code) UnmarshalText(text []byte) error {
	var colours []int
	for field := range strings.FieldsSeq(string(text)) {
		colour, err := strconv.Atoi(field)
		if err != nil {
			return fmt.Errorf("code %q: %w", text, err)
		}
		colours = append(colours, colour)
	}
	if len(colours) == 0 {
		*c = Code{}
		return nil
	}
	code, err := Size{Pegs: len(colours), Colours: MaxColours}.NewCode(colours)
	if err != nil {
		return fmt.Errorf("code %q: %w", text, err)
	}
	*c = code
	return nil
}
