// Package stones plays the game of stones on a strip of numbered squares: a move
// takes one stone to the left, and whoever moves last wins. Perfect play is
// computed from the position, so its cost does not depend on the size of the squares.
package stones

import (
	"math"
	"slices"
	"strconv"

	"pondbot/engine/internal/notation"
)

// The limits of a position. MaxSquare fills a 32-bit int, so sums of squares are int64.
const (
	MaxStones = 32
	MaxSquare = math.MaxInt32
)

// Position lists the squares that hold a stone, from left to right.
// Nothing in this package changes a Position that it is given.
type Position []int

// Move takes the stone on square From to square To.
type Move struct {
	From int `json:"from"`
	To   int `json:"to"`
}

// Steps is how many squares the stone travels.
func (m Move) Steps() int { return m.From - m.To }

// NewPosition sorts squares into a position that a game can start from.
// Its error is a *PositionError.
func NewPosition(squares ...int) (Position, error) {
	switch {
	case len(squares) == 0:
		return nil, &PositionError{Flaw: NoStones}
	case len(squares) > MaxStones:
		return nil, &PositionError{Flaw: TooManyStones}
	}
	p := Position(slices.Sorted(slices.Values(squares)))
	for i, square := range p {
		switch {
		case square < 0 || square > MaxSquare:
			return nil, &PositionError{Flaw: OffTheStrip, Word: strconv.Itoa(square)}
		case i > 0 && square == p[i-1]:
			return nil, &PositionError{Flaw: SharedSquare, Word: strconv.Itoa(square)}
		}
	}
	if p.Over() {
		return nil, &PositionError{Flaw: AlreadyOver}
	}
	return p, nil
}

// Over reports whether the stones are packed against the left end, so that none can move.
func (p Position) Over() bool {
	return len(p) == 0 || p.freeBefore(len(p)-1) == 0
}

// Index returns the number of stones left of a square, and whether the square holds one itself.
func (p Position) Index(square int) (int, bool) {
	return slices.BinarySearch(p, square)
}

// String gives the squares in contest notation, such as "2 5 9".
func (p Position) String() string { return notation.Numbers(p) }

// After returns the position after a move from a stone to a free square.
// Rules.Check says whether the move is legal.
func (p Position) After(m Move) Position {
	return p.appendAfter(make(Position, 0, len(p)), m)
}

func (p Position) appendAfter(next Position, m Move) Position {
	from, _ := p.Index(m.From)
	next = append(append(next, p[:from]...), p[from+1:]...)
	to, _ := next.Index(m.To)
	return slices.Insert(next, to, m.To)
}

// freeBefore counts all the free squares left of stone i.
func (p Position) freeBefore(i int) int { return p[i] - i }

// gapBefore counts the free squares between stone i and the stone, or the end, to its left.
func (p Position) gapBefore(i int) int {
	if i == 0 {
		return p[0]
	}
	return p[i] - p[i-1] - 1
}

// nthMove takes stone i to a free square on its left, passing n other free squares.
func (p Position) nthMove(i, n int) Move {
	to := p[i] - n - 1
	for j := i - 1; j >= 0 && p[j] >= to; j-- {
		to--
	}
	return Move{From: p[i], To: to}
}
