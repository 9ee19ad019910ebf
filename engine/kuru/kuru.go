// Package kuru solves, explains and makes Kuru puzzles: n doors carry the
// animals 1..n, and statements say which animals may come at which place in the order.
package kuru

import (
	"fmt"
	"slices"
	"strings"

	"pondbot/engine/internal/notation"
)

// The limits.
const (
	MaxDoors      = 100_000   // in a puzzle
	maxStatements = 100_000   // in a puzzle
	MaxTotalDoors = 2_000_000 // in one input
	MaxExplained  = 1000      // doors in a puzzle that is counted or explained

	MaxExtendedDoors   = 12   // in a puzzle that is Extended
	MaxExtendedPuzzles = 1000 // in one input
)

// Puzzle is one puzzle. Places, animals and statements are all numbered from 1.
// Its methods expect every place and animal to be in 1..Doors, and the limits to be kept, as parsing ensures.
type Puzzle struct {
	Doors      int
	Statements []Statement
}

// Extended reports whether the puzzle has a kind of statement that the contest does not.
func (p Puzzle) Extended() bool {
	return slices.ContainsFunc(p.Statements, func(s Statement) bool { return s.Kind != OneOf })
}

// String is a contest input that holds this one puzzle.
func (p Puzzle) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "1\n%d %d\n", p.Doors, len(p.Statements))
	for _, statement := range p.Statements {
		fmt.Fprintln(&text, statement)
	}
	return text.String()
}

// Broken lists the statements that an order of all the animals does not satisfy.
func (p Puzzle) Broken(order Order) []int {
	var broken []int
	for i, statement := range p.Statements {
		if !statement.Met(order) {
			broken = append(broken, i+1)
		}
	}
	return broken
}

// Order lists the animals, from the first door opened to the last.
type Order []int

// String is the order in the contest format.
func (o Order) String() string { return notation.Numbers(o) }

// Verdict says how many orders satisfy a puzzle.
type Verdict int

// The verdicts.
const (
	None Verdict = iota
	One
	Several
)

// Solution is a verdict, with the order if there is exactly one.
type Solution struct {
	Verdict Verdict
	Order   Order
}

// String is the line of contest output.
func (s Solution) String() string {
	switch s.Verdict {
	case None:
		return "Nema reseni"
	case Several:
		return "Vice reseni"
	default:
		return s.Order.String()
	}
}
