package kuru

import "slices"

// link is a statement about two animals, as one of them sees it.
type link struct {
	number          int
	animal, partner int
	nextTo          bool
	side            Side // of the partner that the animal is on, unless it is nextTo
}

// links goes by the order of the animals, so that their numbers change nothing.
func (r *reasoner) links() (links []link) {
	for _, number := range r.numbers {
		s := r.Statements[number-1]
		if !s.Kind.relates() {
			continue
		}
		nextTo := s.Kind == NextTo
		one := link{number: number, animal: s.Animal, partner: s.Other, nextTo: nextTo, side: Earlier}
		other := link{number: number, animal: s.Other, partner: s.Animal, nextTo: nextTo, side: Later}
		if slices.Index(r.animals, s.Animal) > slices.Index(r.animals, s.Other) {
			one, other = other, one
		}
		links = append(links, one, other)
	}
	return links
}

// move is a tactic that rests on the link.
func (l link) move(tactic Tactic) Move {
	m := Move{Tactic: tactic, Statements: [2]int{l.number}, Animal: l.animal, Partner: l.partner}
	if !l.nextTo {
		m.Side = l.side
	}
	return m
}

// crossingMoves lists every move of crossing out.
func (r *reasoner) crossingMoves() []Move {
	moves := make([]Move, 0, 2*r.Doors+3*len(r.numbers))
	for i, animal := range r.animals {
		moves = append(moves, Move{Tactic: OnlyAnimal, Place: i + 1}, Move{Tactic: OnlyPlace, Animal: animal})
	}
	for _, number := range r.numbers {
		s := r.Statements[number-1]
		m := Move{Statements: [2]int{number}, Animal: s.Animal, Partner: s.Other, Place: s.Place}
		switch {
		case s.Plain():
			m.Tactic = Given
		case s.Kind == OneOf:
			m.Tactic = Listed
		case s.Kind == Not:
			m.Tactic = RuledOut
		case s.Kind == Before:
			m.Tactic = Ends
		default:
			continue
		}
		moves = append(moves, m)
	}
	for _, l := range r.links() {
		if l.nextTo {
			moves = append(moves, l.move(Neighbour))
		} else {
			moves = append(moves, l.move(Beyond))
		}
	}
	return easiestFirst(moves)
}

// combiningMoves lists every move that looks at a pair, or at two statements.
func (r *reasoner) combiningMoves() (moves []Move) {
	for i, animal := range r.animals {
		for j := i + 1; j < r.Doors; j++ {
			moves = append(moves,
				Move{Tactic: PlacePair, Place: i + 1, OtherPlace: j + 1},
				Move{Tactic: AnimalPair, Animal: animal, Partner: r.animals[j]})
		}
	}
	links := r.links()
	for _, l := range links {
		moves = l.appendAtPlaces(moves, r.Doors)
		for _, second := range links {
			if m, combine := l.with(second); combine {
				moves = append(moves, m)
			}
		}
	}
	return easiestFirst(moves)
}

// appendAtPlaces adds the moves that set the link against one place.
func (l link) appendAtPlaces(moves []Move, doors int) []Move {
	tactics := []Tactic{SideAnchor}
	if l.nextTo {
		tactics = []Tactic{Covered, NearAnchor}
	}
	for _, tactic := range tactics {
		m := l.move(tactic)
		for m.Place = 1; m.Place <= doors; m.Place++ {
			moves = append(moves, m)
		}
	}
	return moves
}

// with finds what two links say together about the animal of the first, if anything.
func (l link) with(second link) (m Move, combine bool) {
	m = Move{Statements: [2]int{l.number, second.number}, Animal: l.animal, Partner: l.partner, Third: second.partner}
	fork := second.animal == l.animal && second.partner != l.partner
	path := second.animal == l.partner && second.partner != l.animal
	same := second.animal == l.animal && second.partner == l.partner
	switch {
	case l.nextTo && second.nextTo && fork:
		m.Tactic = Middle
	case l.nextTo && second.nextTo && path:
		m.Tactic = RowEnd
	case l.nextTo && !second.nextTo && same:
		m.Tactic = RightBy
		m.Third = 0
		m.Side = second.side
	case l.nextTo && !second.nextTo && path:
		m.Tactic = TagAlong
		m.Side = second.side
	case !l.nextTo && second.nextTo && path:
		m.Tactic = BeyondPair
		m.Side = l.side
	case !l.nextTo && !second.nextTo && fork && l.side == second.side:
		m.Tactic = BeyondTwo
		m.Side = l.side
	default:
		return Move{}, false
	}
	return m, true
}

func easiestFirst(moves []Move) []Move {
	sorted := make([]Move, 0, len(moves))
	for tactic := range Supposed {
		for i := range moves {
			if moves[i].Tactic == tactic {
				sorted = append(sorted, moves[i])
			}
		}
	}
	return sorted
}
