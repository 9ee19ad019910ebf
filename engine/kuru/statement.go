package kuru

import (
	"fmt"
	"slices"
)

// Kind is what a statement says.
type Kind uint8

// The kinds. The contest has only the first.
const (
	OneOf  Kind = iota // the door opened at Place has Animal or Other
	Not                // it does not have Animal, which Other repeats
	Before             // Animal comes earlier than Other, by any number of places
	NextTo             // Animal and Other come one right after the other, either way round
)

// relates reports whether the kind is about two animals, and has no Place.
func (k Kind) relates() bool { return k == Before || k == NextTo }

// Statement is one thing that is true of the order.
type Statement struct {
	Place, Animal, Other int
	Kind                 Kind
}

// Plain reports whether the statement gives its door a single animal.
func (s Statement) Plain() bool { return s.Kind == OneOf && s.Animal == s.Other }

// allows reports whether the statement names an animal.
func (s Statement) allows(animal int) bool { return animal == s.Animal || animal == s.Other }

// Met reports whether an order satisfies the statement. A door that is not filled yet has 0,
// and a statement is not met until what it speaks of is filled.
func (s Statement) Met(order Order) bool {
	if s.Kind == OneOf {
		return s.allows(order[s.Place-1])
	}
	place := 1 + slices.Index(order, s.Animal)
	otherPlace := 1 + slices.Index(order, s.Other)
	switch {
	case s.Kind == Not:
		return place != s.Place && (place != 0 || order[s.Place-1] != 0)
	case place == 0 || otherPlace == 0:
		return false
	case s.Kind == Before:
		return place < otherPlace
	}
	return place == otherPlace-1 || place == otherPlace+1
}

// String is the statement as a line of input.
func (s Statement) String() string {
	switch {
	case s.Plain():
		return fmt.Sprintf("1 %d %d", s.Place, s.Animal)
	case s.Kind == OneOf:
		return fmt.Sprintf("2 %d %d %d", s.Place, s.Animal, s.Other)
	case s.Kind == Not:
		return fmt.Sprintf("3 %d %d", s.Place, s.Animal)
	case s.Kind == Before:
		return fmt.Sprintf("4 %d %d", s.Animal, s.Other)
	}
	return fmt.Sprintf("5 %d %d", s.Animal, s.Other)
}

// sorted puts the smaller animal first where that means the same, so that their order gives nothing away.
func (s Statement) sorted() Statement {
	if s.Kind != Before && s.Animal > s.Other {
		s.Animal, s.Other = s.Other, s.Animal
	}
	return s
}
