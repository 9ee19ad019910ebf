package kuru

import (
	"math/big"
	"slices"
)

// Factor is a part of a puzzle that can be filled in several ways, whatever the other parts do.
type Factor struct {
	Kind            FactorKind
	Places, Animals []int
	Ways            *big.Int
}

// FactorKind is why a part has several ways.
type FactorKind int

// The kinds of factor.
const (
	// Spare places have one animal more than they need, and any one can be left over.
	Spare FactorKind = iota
	// Ring places have just as many animals, and a choice for one of them that settles the rest.
	Ring
	// Unnamed places take the animals that are left over, in any order.
	Unnamed
)

// Factors explains the Count of a puzzle that has a solution: it is the product of their Ways.
// An Extended puzzle has none, as its parts are not independent.
func (p Puzzle) Factors() (factors []Factor) {
	if p.Extended() {
		return nil
	}
	group := make([]int, p.Doors+1) // each animal's link towards the first of its group
	for animal := range group {
		group[animal] = animal
	}
	find := func(animal int) int {
		for group[animal] != animal {
			next := group[animal]
			group[animal] = group[next] // shortens the way for next time
			animal = next
		}
		return animal
	}
	choices := p.Choices()
	for _, choice := range choices {
		a, b := find(slices.Min(choice.Animals)), find(slices.Max(choice.Animals))
		group[max(a, b)] = min(a, b)
	}

	parts := make([]Factor, p.Doors+1) // by the first animal of a group
	fixed := make([]bool, p.Doors+1)   // likewise: whether one of its doors has a single animal
	named := make([]bool, p.Doors+1)   // by place
	for _, choice := range choices {
		first := find(choice.Animals[0])
		parts[first].Places = append(parts[first].Places, choice.Place)
		fixed[first] = fixed[first] || len(choice.Animals) == 1
		named[choice.Place] = true
	}
	unnamed := Factor{Kind: Unnamed}
	for n := 1; n <= p.Doors; n++ {
		parts[find(n)].Animals = append(parts[find(n)].Animals, n)
		if !named[n] {
			unnamed.Places = append(unnamed.Places, n)
		}
	}
	for first, part := range parts {
		switch {
		case len(part.Places) == 0 || fixed[first]:
			continue
		case len(part.Places) == len(part.Animals):
			part.Kind = Ring
			part.Ways = big.NewInt(2)
		default:
			part.Ways = big.NewInt(int64(len(part.Animals)))
		}
		factors = append(factors, part)
	}
	if count := int64(len(unnamed.Places)); count > 1 {
		unnamed.Ways = new(big.Int).MulRange(1, count)
		factors = append(factors, unnamed)
	}
	return factors
}
