package deduce

import (
	"math/bits"

	"pondbot/engine/frogs"
)

// Set is some cells of a grid with a column for each colour and a line for each peg of the code.
// Colours count from 1 and lines from 0. A cell stands for a statement, in one of two grids:
//
//	places: place number line holds this colour
//	copies: the code has more than line pegs of this colour
//
// Either way a row's guess is a Set, of which a known number of cells are true.
type Set uint64

func cell(line, colour int) Set { return 1 << (line*MaxColours + colour - 1) }

func wholeLine(line int) Set { return (1<<MaxColours - 1) << (line * MaxColours) }

func wholeColumn(colour int) Set { return 0x01_01_01_01_01 << (colour - 1) }

// firstLines has every cell of the first n lines.
func firstLines(n int) Set { return 1<<(n*MaxColours) - 1 }

func wholeGrid(size frogs.Size) (grid Set) {
	for colour := 1; colour <= size.Colours; colour++ {
		grid |= wholeColumn(colour)
	}
	return grid & firstLines(size.Pegs)
}

// Len counts the cells.
func (s Set) Len() int { return bits.OnesCount64(uint64(s)) }

// Count counts the cells of one colour.
func (s Set) Count(colour int) int { return s.InColour(colour).Len() }

// InColour keeps the cells of one colour.
func (s Set) InColour(colour int) Set { return s & wholeColumn(colour) }

// InColoursOf keeps the cells of the colours that another set has.
func (s Set) InColoursOf(other Set) (kept Set) {
	for _, colour := range other.Colours() {
		kept |= s.InColour(colour)
	}
	return kept
}

// FirstLine is the lowest line with a cell of a colour that the set has.
func (s Set) FirstLine(colour int) int {
	return bits.TrailingZeros64(uint64(s.InColour(colour))) / MaxColours
}

// WithEarlierCopies adds the first peg of a colour to the second, and so on.
func (s Set) WithEarlierCopies() Set {
	for range MaxPegs - 1 {
		s |= s >> MaxColours
	}
	return s
}

// Line lists the colours in one line, rising.
func (s Set) Line(line int) []int { return (s & wholeLine(line)).Colours() }

// Colours lists the colour of each cell, rising.
func (s Set) Colours() (colours []int) {
	for colour := 1; colour <= MaxColours; colour++ {
		for range s.Count(colour) {
			colours = append(colours, colour)
		}
	}
	return colours
}

// PlacesOf is the true cells of a code in the grid of places.
func PlacesOf(code frogs.Code) (places Set) {
	for place := range code.Pegs() {
		places |= cell(place, code.At(place))
	}
	return places
}

// copiesOf is the true cells of a code in the grid of copies.
func copiesOf(code frogs.Code) (copies Set) {
	for place := range code.Pegs() {
		colour := code.At(place)
		copies |= cell(copies.Count(colour), colour)
	}
	return copies
}
