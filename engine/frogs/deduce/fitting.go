package deduce

import "pondbot/engine/frogs"

// A clue is a row as two counts.
type clue struct {
	// frogs is in the grid of places, and animals, the frogs and snakes together, in that of copies.
	frogs, animals count
}

func (t Task) clues() []clue {
	clues := make([]clue, len(t.Rows))
	for i, row := range t.Rows {
		clues[i] = clue{
			frogs:   count{PlacesOf(row.Guess), row.Answer.Frogs},
			animals: count{copiesOf(row.Guess), row.Answer.Frogs + row.Answer.Snakes},
		}
	}
	return clues
}

// fitting finds up to most codes that fit the rows. It first picks how many pegs each colour has,
// as few such choices give every row its animals, and only then puts them in order.
func (t Task) fitting(most int) []frogs.Code {
	s := search{size: t.Size, clues: t.clues(), most: most}
	s.pick(0, 1)
	return s.found
}

type search struct {
	size  frogs.Size
	clues []clue
	most  int
	found []frogs.Code
}

// pick adds pegs of the lowest colour or a later one.
func (s *search) pick(copies Set, lowest int) {
	toPick := s.size.Pegs - copies.Len()
	for _, clue := range s.clues {
		if !clue.animals.reachable(copies, toPick) {
			return
		}
	}
	if toPick == 0 {
		s.arrange(copies, 0)
		return
	}
	for colour := lowest; colour <= s.size.Colours && len(s.found) < s.most; colour++ {
		s.pick(copies|cell(copies.Count(colour), colour), colour)
	}
}

// arrange fills the next place from the pegs that were picked.
func (s *search) arrange(copies, places Set) {
	next := places.Len()
	for _, clue := range s.clues {
		if !clue.frogs.reachable(places, s.size.Pegs-next) {
			return
		}
	}
	if next == s.size.Pegs {
		s.found = append(s.found, newCode(s.size, func(place int) int { return places.Line(place)[0] }))
		return
	}
	for colour := 1; colour <= s.size.Colours && len(s.found) < s.most; colour++ {
		if places.Count(colour) < copies.Count(colour) {
			s.arrange(copies, places|cell(next, colour))
		}
	}
}

// reachable reports whether the count could be met with so many more true cells.
func (c count) reachable(chosen Set, more int) bool {
	missing := c.n - (c.cells & chosen).Len()
	return missing >= 0 && missing <= more
}
