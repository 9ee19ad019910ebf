package kuru

import (
	"math/big"
	"math/bits"
	"slices"
)

// herd is a set of animals, with bit 0 for animal 1.
type herd uint16

func herdOf(animal int) herd { return 1 << (animal - 1) }

func (h herd) size() int { return bits.OnesCount16(uint16(h)) }

// first is the animal with the lowest number.
func (h herd) first() int { return 1 + bits.TrailingZeros16(uint16(h)) }

func (h herd) withoutFirst() herd { return h & (h - 1) }

// search solves an Extended puzzle by filling the doors from the first. Which animal may come next depends only
// on which have come already and not on their order, so it has 2^doors cases to look at, and not doors!.
type search struct {
	doors int
	// allowed is by place. earlier and neighbours are by animal.
	allowed, earlier, neighbours [MaxExtendedDoors + 1]herd
}

func newSearch(p Puzzle) *search {
	s := &search{doors: p.Doors}
	for place := 1; place <= p.Doors; place++ {
		s.allowed[place] = 1<<p.Doors - 1
	}
	for _, statement := range p.Statements {
		animal, other := herdOf(statement.Animal), herdOf(statement.Other)
		switch statement.Kind {
		case OneOf:
			s.allowed[statement.Place] &= animal | other
		case Not:
			s.allowed[statement.Place] &^= animal
		case Before:
			s.earlier[statement.Other] |= animal
		case NextTo:
			s.neighbours[statement.Animal] |= other
			s.neighbours[statement.Other] |= animal
		}
	}
	return s
}

// next is the animals that may follow those that are used.
func (s *search) next(used herd) (next herd) {
	candidates := s.allowed[used.size()+1] &^ used
	// An animal that still lacks a neighbour has only just come, and the neighbour must follow at once.
	for rest := used; rest != 0; rest = rest.withoutFirst() {
		lacking := s.neighbours[rest.first()] &^ used
		if lacking.size() > 1 {
			return 0
		}
		if lacking != 0 {
			candidates &= lacking
		}
	}
	for ; candidates != 0; candidates = candidates.withoutFirst() {
		if animal := candidates.first(); s.earlier[animal]&^used == 0 {
			next |= herdOf(animal)
		}
	}
	return next
}

// two finds the first two solutions, or as many as there are.
func (s *search) two() (found []Order) {
	var hopeless [1 << MaxExtendedDoors]bool
	order := make(Order, s.doors)
	var fill func(used herd)
	fill = func(used herd) {
		if used.size() == s.doors {
			found = append(found, slices.Clone(order))
			return
		}
		if hopeless[used] {
			return
		}
		foundBefore := len(found)
		for next := s.next(used); next != 0 && len(found) < 2; next = next.withoutFirst() {
			order[used.size()] = next.first()
			fill(used | herdOf(next.first()))
		}
		hopeless[used] = len(found) == foundBefore
	}
	fill(0)
	return found
}

func (s *search) solution() Solution {
	switch found := s.two(); len(found) {
	case 0:
		return Solution{Verdict: None}
	case 1:
		return Solution{Verdict: One, Order: found[0]}
	}
	return Solution{Verdict: Several}
}

// freedom has the Count for any puzzle, and the rest where there are several solutions.
func (s *search) freedom() *Freedom {
	everyone := 1<<s.doors - 1
	ways := make([]int64, everyone+1) // to go on from each set of used animals
	ways[everyone] = 1
	for used := everyone - 1; used >= 0; used-- {
		for next := s.next(herd(used)); next != 0; next = next.withoutFirst() {
			ways[used] += ways[herd(used)|herdOf(next.first())]
		}
	}
	f := &Freedom{Count: big.NewInt(ways[0])}
	if found := s.two(); len(found) == 2 {
		f.First = found[0]
		f.Second = found[1]
		f.Settled = s.settled(ways)
	}
	return f
}

// settled lists the places that have one animal along every path to a solution.
func (s *search) settled(ways []int64) (places []int) {
	reached := make([]bool, len(ways))
	reached[0] = true
	seen := make([]herd, s.doors+1) // by place
	for used := range herd(len(ways) - 1) {
		if !reached[used] {
			continue
		}
		for next := s.next(used); next != 0; next = next.withoutFirst() {
			if animal := herdOf(next.first()); ways[used|animal] > 0 {
				reached[used|animal] = true
				seen[used.size()+1] |= animal
			}
		}
	}
	for place, animals := range seen {
		if animals.size() == 1 {
			places = append(places, place)
		}
	}
	return places
}
