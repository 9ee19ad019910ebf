package kuru

import "math/bits"

// Places is a set of places in an Extended puzzle, with bit 1 for the first door.
// Shifting it left moves each place one door later.
type Places uint16

// At is the set of one place.
func At(place int) Places { return 1 << place }

// Has reports whether a place is in the set.
func (p Places) Has(place int) bool { return p&At(place) != 0 }

// Len is the number of places.
func (p Places) Len() int { return bits.OnesCount16(uint16(p)) }

// List has the places in order.
func (p Places) List() (list []int) {
	for ; p != 0; p &= p - 1 {
		list = append(list, bits.TrailingZeros16(uint16(p)))
	}
	return list
}

// Beside is the places next to these. It may reach past the first and last doors.
func (p Places) Beside() Places { return p<<1 | p>>1 }

// Side is a direction in the order.
type Side bool

// The sides.
const (
	Earlier Side = false
	Later   Side = true
)

// Roomiest is the one place that leaves the most room on a side: the first for Later, and the last for Earlier.
func (p Places) Roomiest(side Side) Places {
	if side == Later || p == 0 {
		return p & -p
	}
	return At(bits.Len16(uint16(p)) - 1)
}

// beyond is the places that are on a side of at least one of these.
func (p Places) beyond(side Side) Places {
	roomiest := p.Roomiest(side)
	switch {
	case p == 0:
		return 0
	case side == Later:
		return -(roomiest << 1)
	}
	return roomiest - 1
}

// step moves each place one door to a side.
func (p Places) step(side Side) Places {
	if side == Later {
		return p << 1
	}
	return p >> 1
}

// Notes are a person's pencil marks on an Extended puzzle. Their JSON is stored.
type Notes struct {
	Doors int `json:"doors"`
	// Open has, for each animal, the places where it is not crossed out. Index 0 is unused.
	Open [MaxExtendedDoors + 1]Places `json:"open"`
	// Settled is the places that have been given their animal.
	Settled Places `json:"settled"`
}

// BlankNotes have nothing crossed out.
func BlankNotes(doors int) Notes {
	n := Notes{Doors: doors}
	for animal := 1; animal <= doors; animal++ {
		n.Open[animal] = n.everywhere()
	}
	return n
}

func (n *Notes) everywhere() Places { return At(n.Doors+1) - At(1) }

// Animals lists those that are not crossed out at a place.
func (n *Notes) Animals(place int) (animals []int) {
	for left := n.left(place); left != 0; left = left.withoutFirst() {
		animals = append(animals, left.first())
	}
	return animals
}

func (n *Notes) left(place int) (left herd) {
	for animal := 1; animal <= n.Doors; animal++ {
		if n.Open[animal].Has(place) {
			left |= herdOf(animal)
		}
	}
	return left
}

// Order has the animals of the settled places, and 0 elsewhere.
func (n *Notes) Order() Order {
	order := make(Order, n.Doors)
	for _, place := range n.Settled.List() {
		if left := n.left(place); left != 0 {
			order[place-1] = left.first()
		}
	}
	return order
}

// Settle gives a place its animal, and crosses out what that rules out.
func (n *Notes) Settle(place, animal int) {
	n.reserve(At(place), herdOf(animal))
	n.Open[animal] &= At(place)
	n.Settled |= At(place)
}

// Merge adds what other notes know, and reports whether any of it was new.
func (n *Notes) Merge(other Notes) bool {
	before := *n
	for animal, open := range other.Open {
		n.Open[animal] &= open
	}
	n.Settled |= other.Settled
	return *n != before
}

// narrow keeps an animal to some places. If that leaves it just one, a person sees at once that it goes there.
func (n *Notes) narrow(animal int, allowed Places) {
	left := n.Open[animal] & allowed
	if left != n.Open[animal] && left.Len() == 1 {
		n.Settle(bits.TrailingZeros16(uint16(left)), animal)
	}
	n.Open[animal] = left
}

// reserve crosses every other animal out of some places.
func (n *Notes) reserve(places Places, kept herd) {
	for animal := 1; animal <= n.Doors; animal++ {
		if kept&herdOf(animal) == 0 {
			n.Open[animal] &^= places
		}
	}
}

// Together is the earlier place of each two in a row where two animals fit, either way round.
func (n *Notes) Together(animal, other int) Places {
	a, b := n.Open[animal], n.Open[other]
	return a&(b>>1) | b&(a>>1)
}

// DeadEnd finds an animal with no place left, or else a place with no animal. Both are 0 if there is neither.
func (n *Notes) DeadEnd() (animal, place int) {
	empty := n.everywhere()
	for animal := 1; animal <= n.Doors; animal++ {
		if n.Open[animal] == 0 {
			return animal, 0
		}
		empty &^= n.Open[animal]
	}
	if empty == 0 {
		return 0, 0
	}
	return 0, bits.TrailingZeros16(uint16(empty))
}

// Impossible reports whether the notes have a DeadEnd.
func (n *Notes) Impossible() bool {
	animal, place := n.DeadEnd()
	return animal != 0 || place != 0
}

func (n *Notes) solved() bool { return n.Settled == n.everywhere() && !n.Impossible() }

// marks counts what is not crossed out.
func (n *Notes) marks() (count int) {
	for _, open := range n.Open {
		count += open.Len()
	}
	return count
}
