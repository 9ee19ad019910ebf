package kuru

import (
	"math/rand/v2"
	"slices"

	"pondbot/engine/internal/draw"
)

// The sizes that Generate takes.
const (
	MinGenerated = 3 // doors up to Hard
	MinGraded    = 6 // doors from Expert on
	MaxGraded    = 8 // as with more, a hint and its notes do not fit a phone
)

// Difficulty names the deductions that a puzzle needs.
type Difficulty int

// The difficulties.
const (
	Easy   Difficulty = iota // half of the doors are told, and each either-or names a told animal
	Medium                   // one door is told, and the rest follow in a chain
	Hard                     // no door is told: each chain starts where two statements overlap
	Expert                   // the puzzle is Extended, and falls to crossing out
	Master                   // it needs a pair, or statements combined
	Legend                   // it needs a supposition that is followed to a dead end
)

// Generate makes a puzzle with exactly one solution and no needless statement.
// The same arguments give the same puzzle in every release.
func Generate(doors int, difficulty Difficulty, seed uint64) Puzzle {
	if difficulty >= Expert {
		return drawGraded(doors, difficulty, draw.New(seed))
	}
	return build(doors, difficulty, draw.New(seed))
}

// build makes a puzzle of the contest's statements.
//
// The last place is never named, so dropping a place's only statement leaves two
// unnamed places, which can swap. Both wrong animals of an overlap come from its own chain
// or the last place, so dropping either statement leaves a cycle or a tree, which has a choice.
func build(doors int, difficulty Difficulty, random draw.Stream) Puzzle {
	b := builder{Puzzle: Puzzle{Doors: doors}, random: random}
	named := doors - 1
	switch difficulty {
	case Easy:
		told := (doors + 1) / 2
		for place := 1; place <= told; place++ {
			b.say(place, place)
		}
		for place := told + 1; place <= named; place++ {
			b.say(place, 1+b.random.Below(told))
		}
	case Medium:
		b.say(1, 1)
		b.chain(1, named)
	case Hard:
		const chainLength = 4
		chains := max(1, named/chainLength)
		for i := range chains {
			first, last := 1+i*named/chains, (i+1)*named/chains
			b.overlap(first, last)
			b.chain(first, last)
		}
	}
	return b.shuffled(b.random)
}

// builder writes a puzzle whose solution is 1, 2, 3 and so on.
type builder struct {
	Puzzle
	random draw.Stream
}

func (b *builder) say(place, other int) {
	b.Statements = append(b.Statements, Statement{Place: place, Animal: place, Other: other})
}

// chain makes each place after first follow from the one before, or now and then from the one before that.
func (b *builder) chain(first, last int) {
	for place := first + 1; place <= last; place++ {
		other := place - 1
		if place > first+2 && b.random.Below(3) == 0 {
			other--
		}
		b.say(place, other)
	}
}

// overlap settles the first place of a chain with two statements.
func (b *builder) overlap(first, last int) {
	for _, offset := range b.random.Order(last - first + 1)[:2] {
		other := first + offset
		if other > last {
			other = b.Doors
		}
		b.say(first, other)
	}
}

// shuffled renames the animals and the places and reorders the statements.
func (p Puzzle) shuffled(random draw.Stream) Puzzle {
	places, animals := random.Order(p.Doors), random.Order(p.Doors)
	p.Statements = p.pick(nil, random.Order(len(p.Statements)))
	for i, s := range p.Statements {
		p.Statements[i].Place = places[s.Place-1]
	}
	return p.renamed(animals)
}

// Disguise renames the animals, so that the same statements, by number, lead to
// another order. A puzzle of one door stays as it is.
func (p Puzzle) Disguise(rng *rand.Rand) Puzzle {
	random := draw.New(rng.Uint64())
	for {
		if animals := random.Order(p.Doors); p.Doors == 1 || !slices.IsSorted(animals) {
			return p.renamed(animals)
		}
	}
}

func (p Puzzle) renamed(animals []int) Puzzle {
	p.Statements = slices.Clone(p.Statements)
	for i, s := range p.Statements {
		s.Animal = animals[s.Animal-1]
		s.Other = animals[s.Other-1]
		p.Statements[i] = s.sorted()
	}
	return p
}
