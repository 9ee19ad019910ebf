// Package rules holds the packed codes and the scoring that every solver shares. It trusts its
// arguments: package frogs has checked them.
package rules

import (
	"math/bits"
	"strconv"
)

// The largest board that a Code can hold.
const (
	MaxPegs    = 8
	MaxColours = 10
)

// Code holds a colour, from 1, in four bits for each place. The first place is lowest, and 0 is
// an empty place.
type Code uint32

// Pegs is the length of the code.
func (c Code) Pegs() int { return (bits.Len32(uint32(c)) + 3) / 4 }

// At returns the colour in a place, counted from 0.
func (c Code) At(place int) int { return int(c >> (4 * place) & 15) }

// With returns the code with one place changed.
func (c Code) With(place, colour int) Code {
	return c&^(15<<(4*place)) | Code(colour)<<(4*place)
}

// String gives the colours with spaces between them.
func (c Code) String() string {
	text := make([]byte, 0, 3*MaxPegs)
	for place := range c.Pegs() {
		if place > 0 {
			text = append(text, ' ')
		}
		text = strconv.AppendInt(text, int64(c.At(place)), 10)
	}
	return string(text)
}

// Misses counts the places where two codes differ.
func (c Code) Misses(other Code) int {
	differ := uint32(c ^ other)
	differ |= differ >> 2
	return bits.OnesCount32((differ | differ>>1) & 0x11111111)
}

// Relabelling renames the places and the colours of a board, which changes no score.
type Relabelling struct {
	Place  [MaxPegs]uint8
	Colour [MaxColours + 1]uint8
}

// Identity returns the relabelling that changes nothing.
func Identity() Relabelling {
	return Relabelling{
		Place:  [...]uint8{0, 1, 2, 3, 4, 5, 6, 7},
		Colour: [...]uint8{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10},
	}
}

// Inverse returns the relabelling that undoes this one.
func (r *Relabelling) Inverse() (inverse Relabelling) {
	for from, to := range r.Place {
		inverse.Place[to] = uint8(from)
	}
	for from, to := range r.Colour {
		inverse.Colour[to] = uint8(from)
	}
	return inverse
}

// Apply returns the code under its new labels.
func (r *Relabelling) Apply(code Code) Code {
	var image Code
	for place := 0; code != 0; place, code = place+1, code>>4 {
		image |= Code(r.Colour[code&15]) << (4 * r.Place[place] & 31)
	}
	return image
}
