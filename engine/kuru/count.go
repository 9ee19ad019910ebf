package kuru

import (
	"fmt"
	"math/big"
	"slices"
)

// ErrTooLarge refuses to count or explain a puzzle of more than MaxExplained doors.
var ErrTooLarge = fmt.Errorf("counts and explanations cover up to %d doors", MaxExplained)

// Count returns the number of solutions. It fails only with ErrTooLarge,
// and only where there are several.
func (p Puzzle) Count() (*big.Int, error) {
	if p.Extended() {
		return newSearch(p).freedom().Count, nil
	}
	g, possible := peel(p)
	switch {
	case !possible:
		return big.NewInt(0), nil
	case g.forced():
		return big.NewInt(1), nil
	case p.Doors > MaxExplained:
		return nil, ErrTooLarge
	}
	return g.count(), nil
}

// count uses up a peeled graph. A tree can spare any one of its animals, the spare
// animals go to the unnamed places in any order, and a cycle can turn either way.
func (g graph) count() *big.Int {
	count := big.NewInt(1)
	factor := new(big.Int)
	trees := int64(0)
	for i := 1; i < len(g.edges); i++ {
		if g.root(i) {
			trees++
			count.Mul(count, factor.SetInt64(trees*int64(g.vertices[i].size)))
		}
		if g.onCycle(i) {
			count.Lsh(count, 1)
			g.turn(i)
		}
	}
	return count
}

// Freedom shows that a puzzle has several solutions.
type Freedom struct {
	Count *big.Int
	// First and Second are two different solutions.
	First, Second Order
	// Settled lists the places that have the same animal in every solution.
	Settled []int
}

// freedom expects a puzzle with several solutions.
func freedom(p Puzzle) *Freedom {
	counted, _ := peel(p)
	g, _ := peel(p)
	f := &Freedom{Count: counted.count(), Settled: g.settled()}
	cycle := 0
	for place := p.Doors; place > 0; place-- {
		if g.onCycle(place) {
			cycle = place
		}
	}
	f.First = g.order()
	f.Second = g.vary(f.First, cycle)
	return f
}

// settled lists the loops, the edges that hang off a loop or a cycle,
// and the unnamed place if only one animal can be spared for it.
func (g graph) settled() []int {
	towardsRoot := make([]int32, len(g.vertices))
	for _, e := range g.edges {
		if e.animal != 0 {
			towardsRoot[e.animal] = e.opposite(e.animal)
		}
	}
	inTree := func(animal int32) bool {
		for towardsRoot[animal] != 0 {
			next := towardsRoot[animal]
			if skip := towardsRoot[next]; skip != 0 {
				towardsRoot[animal] = skip // halves the path for later walks
			}
			animal = next
		}
		return g.root(int(animal))
	}
	spares := 0
	for animal := 1; animal < len(g.vertices); animal++ {
		if inTree(int32(animal)) {
			spares++
		}
	}
	var places []int
	for place := 1; place < len(g.edges); place++ {
		e := g.edges[place]
		if e.named() && !g.onCycle(place) && !inTree(e.ends[0]) || !e.named() && spares == 1 {
			places = append(places, place)
		}
	}
	return places
}

// vary makes another solution from the graph's own: it turns the cycle through the
// given place if there is one, and otherwise swaps an unnamed place's animal.
func (g graph) vary(first Order, cycle int) Order {
	placeOf := make([]int, len(first)+1)
	for i, animal := range first {
		placeOf[animal] = i + 1
	}
	second := slices.Clone(first)
	if cycle != 0 {
		for place := cycle; second[place-1] == first[place-1]; place = placeOf[second[place-1]] {
			second[place-1] = int(g.edges[place].opposite(g.edges[place].animal))
		}
		return second
	}
	unnamed := slices.IndexFunc(g.edges[1:], func(e edge) bool { return !e.named() })
	for i, e := range g.edges[1:] {
		if i != unnamed && (!e.named() || int(e.opposite(e.animal)) == first[unnamed]) {
			second[i], second[unnamed] = first[unnamed], first[i]
			break
		}
	}
	return second
}
