package kuru

import (
	"math/rand/v2"
	"slices"

	"pondbot/engine/internal/draw"
)

// MinGenerated is the fewest doors that Generate takes.
const MinGenerated = 3

// Difficulty names the deductions that a puzzle needs.
type Difficulty int

// The difficulties.
const (
	Easy   Difficulty = iota // half of the doors are told, and each either-or names a told animal
	Medium                   // one door is told, and the rest follow in a chain
	Hard                     // no door is told: each chain starts where two statements overlap
)

// Generate makes a puzzle of MinGenerated or more doors with exactly one solution
// and no needless statement. The same arguments give the same puzzle in every release.
//
// The last place is never named, so dropping a place's only statement leaves two
// unnamed places, which can swap. Both wrong animals of an overlap come from its own chain
// or the last place, so dropping either statement leaves a cycle or a tree, which has a choice.
func Generate(doors int, difficulty Difficulty, seed uint64) Puzzle {
	b := builder{Puzzle: Puzzle{Doors: doors}, random: draw.New(seed)}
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

// renamed also sorts each statement's animals, so that their order gives nothing away.
func (p Puzzle) renamed(animals []int) Puzzle {
	p.Statements = slices.Clone(p.Statements)
	for i, s := range p.Statements {
		one, other := animals[s.Animal-1], animals[s.Other-1]
		p.Statements[i] = Statement{Place: s.Place, Animal: min(one, other), Other: max(one, other)}
	}
	return p
}
