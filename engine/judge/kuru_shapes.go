package judge

import (
	"slices"

	"pondbot/engine/internal/draw"
	"pondbot/engine/kuru"
)

// maxKuru is the contest's limit on doors and on statements.
const maxKuru = 1000

// sketch is a puzzle drawn as a graph: animals are vertices, and each named place is an edge
// between the animals that it allows. Its components decide the verdict, as docs/kuru.md explains.
type sketch struct {
	random  draw.Stream
	animals int
	edges   [][2]int
	// extras are statements beyond one for each edge.
	extras []kuru.Statement
}

// growth picks which of a component's vertices so far, counted from 0, the next one hangs from.
type growth func(random draw.Stream, sofar int) int

func chain(_ draw.Stream, sofar int) int     { return sofar - 1 }
func star(draw.Stream, int) int              { return 0 }
func bush(random draw.Stream, sofar int) int { return random.Below(sofar) }

func (s *sketch) join(a, b int) { s.edges = append(s.edges, [2]int{a, b}) }

// tree adds a component that can spare any one of its animals, and returns its first and last.
func (s *sketch) tree(size int, grow growth) (first, last int) {
	first = s.animals + 1
	for i := 1; i < size; i++ {
		s.join(first+grow(s.random, i), first+i)
	}
	s.animals += size
	return first, s.animals
}

// unnamed adds places and animals that no statement names.
func (s *sketch) unnamed(count int) { s.animals += count }

// told adds a component that follows from one plain statement.
func (s *sketch) told(size int, grow growth) (first, last int) {
	first, last = s.tree(size, grow)
	s.join(first, first)
	return first, last
}

// overlapping adds a component of three or more animals that follows from two either-or statements about one place.
func (s *sketch) overlapping(size int, grow growth) {
	first, last := s.tree(size, grow)
	s.join(first, last)
	s.extras = append(s.extras, kuru.Statement{Place: len(s.edges), Animal: first, Other: last - 1})
}

// cycle adds a component with two solutions: a ring of two or more animals, and a tail.
func (s *sketch) cycle(ring, tail int) {
	first, _ := s.tree(ring+tail, chain)
	s.join(first, first+ring-1)
}

// The components below have a place too many, so each comes with an unnamed animal.

// toldTwice adds a chain that is forced from both ends.
func (s *sketch) toldTwice(size int) {
	_, last := s.told(size, chain)
	s.join(last, last)
	s.unnamed(1)
}

// lasso adds a forced chain of two or more animals that runs into a ring.
func (s *sketch) lasso(size int) {
	first, last := s.told(size, chain)
	s.join(first+(size-1)/2, last)
	s.unnamed(1)
}

// theta adds a ring of two or more animals with a chord, where no deduction can start.
func (s *sketch) theta(size int) {
	first, last := s.tree(size, chain)
	s.join(first, last)
	s.join(first, first+size/2)
	s.unnamed(1)
}

// dumbbell adds two rings joined by a chain, of three or more animals in all.
func (s *sketch) dumbbell(size int) {
	first, last := s.tree(size, chain)
	s.join(first, first+max(1, size/3))
	s.join(last, last-max(1, size/3))
	s.unnamed(1)
}

// repeat adds statements that change nothing: copies, and weaker forms of plain ones.
func (s *sketch) repeat(count int) {
	for range count {
		place := 1 + s.random.Below(len(s.edges))
		ends := s.edges[place-1]
		if ends[0] == ends[1] && s.random.Below(2) == 0 {
			ends[1] = 1 + s.random.Below(s.animals)
		}
		s.extras = append(s.extras, kuru.Statement{Place: place, Animal: ends[0], Other: ends[1]})
	}
}

// inOrder leaves the places in the order in which they were drawn, so that a trap
// drawn last is the last that a search meets. It renames only the animals.
func (s *sketch) inOrder() kuru.Puzzle {
	p := kuru.Puzzle{Doors: s.animals}
	for i, ends := range s.edges {
		p.Statements = append(p.Statements, kuru.Statement{Place: i + 1, Animal: ends[0], Other: ends[1]})
	}
	p.Statements = append(p.Statements, s.extras...)
	names := s.random.Order(p.Doors)
	for i := range p.Statements {
		statement := &p.Statements[i]
		statement.Animal, statement.Other = names[statement.Animal-1], names[statement.Other-1]
		if s.random.Below(2) == 0 {
			statement.Animal, statement.Other = statement.Other, statement.Animal
		}
	}
	return p
}

// backwards is inOrder with the places and the statements reversed.
func (s *sketch) backwards() kuru.Puzzle {
	p := s.inOrder()
	slices.Reverse(p.Statements)
	for i := range p.Statements {
		p.Statements[i].Place = p.Doors + 1 - p.Statements[i].Place
	}
	return p
}

func (s *sketch) shuffled() kuru.Puzzle {
	p := s.inOrder()
	places := s.random.Order(p.Doors)
	for i := range p.Statements {
		p.Statements[i].Place = places[p.Statements[i].Place-1]
	}
	p.Statements = shuffle(s.random, p.Statements)
	return p
}

func shuffle[T any](random draw.Stream, list []T) []T {
	shuffled := make([]T, len(list))
	for i, from := range random.Order(len(list)) {
		shuffled[i] = list[from-1]
	}
	return shuffled
}

func between(random draw.Stream, least, most int) int { return least + random.Below(most-least+1) }

// twists each add size animals, which is 4 or more, to a puzzle that has had one solution so far.
var twists = []func(s *sketch, size int){
	// Still one solution.
	func(s *sketch, size int) { s.told(size, bush) },
	func(s *sketch, size int) { s.overlapping(size, chain) },
	func(s *sketch, size int) { s.told(size-1, chain); s.unnamed(1) },
	func(s *sketch, size int) { s.overlapping(size-1, bush); s.unnamed(1) },
	func(s *sketch, size int) { s.told(size-1, star); s.unnamed(1) },
	func(s *sketch, size int) { s.overlapping(size, star) },
	// Several.
	func(s *sketch, size int) { s.cycle(size, 0) },
	func(s *sketch, size int) { s.cycle(2, size-2) },
	func(s *sketch, size int) { s.tree(size, bush) },
	func(s *sketch, size int) { s.told(size-2, bush); s.tree(2, chain) },
	func(s *sketch, size int) { s.told(size-2, bush); s.unnamed(2) },
	func(s *sketch, size int) { s.cycle(size-1, 0); s.unnamed(1) },
	// None.
	func(s *sketch, size int) { s.toldTwice(size - 1) },
	func(s *sketch, size int) { s.lasso(size - 1) },
	func(s *sketch, size int) { s.theta(size - 1) },
	func(s *sketch, size int) { s.dumbbell(size - 1) },
	func(s *sketch, size int) { s.theta(size - 2); s.unnamed(1) },
	func(s *sketch, size int) {
		if size > 4 {
			s.cycle(2, 0)
			size -= 2
		}
		s.theta(size - 1)
	},
	func(s *sketch, size int) {
		s.overlapping(size, bush)
		s.extras = append(s.extras, kuru.Statement{Place: len(s.edges), Animal: s.animals, Other: s.animals - 1})
	},
}

// twisted makes a puzzle for each twist, of least to most doors, in a random order.
func twisted(random draw.Stream, least, most int) KuruInput {
	var in KuruInput
	for _, twist := range shuffle(random, twists) {
		s := sketch{random: random}
		doors := between(random, least, most)
		size := between(random, 4, doors)
		for s.animals < doors-size {
			s.told(between(random, 1, doors-size-s.animals), bush)
		}
		twist(&s, size)
		s.repeat(random.Below(doors / 2))
		in = append(in, s.shuffled())
	}
	return in
}
