package cards

import (
	"cmp"
	"slices"
)

// Spot is a Stack part of the way through, with A to lay.
type Spot struct {
	// Hand is what A still holds, with equal cards side by side.
	Hand  Pile
	Table Pile
	// Coming is what B will lay before A runs out, which is one card fewer than A holds.
	Coming Pile
}

// start sorts A's hand by nothing that a disguise changes, so that every version takes the same steps.
// Values that tie are ones that B lacks and A holds equally often, and those can be swapped.
func (s Stack) start() Spot {
	rival := s.Hands[B]
	spot := Spot{Hand: s.Hands[A], Coming: rival[:len(rival)-1]}
	spot.Hand = slices.SortedFunc(slices.Values(spot.Hand), func(a, b int) int {
		return cmp.Or(twinFirst(spot, a, b), mostHeld(spot, a, b), cmp.Compare(a, b))
	})
	return spot
}

// At is the spot after the first cards of an order, none of which may take.
func (s Stack) At(begun Pile) Spot {
	spot := s.start()
	for _, card := range begun {
		spot = spot.After(card)
	}
	return spot
}

// wait is how many cards of a pile come before the first of a value. With none of that value, it is all of them.
func wait(pile Pile, card int) int {
	if i := slices.Index(pile, card); i >= 0 {
		return i
	}
	return len(pile)
}

func copies(pile Pile, card int) (count int) {
	for _, held := range pile {
		if held == card {
			count++
		}
	}
	return count
}

// After is the spot once A has laid a safe card, and B has answered.
func (s Spot) After(card int) Spot {
	i := slices.Index(s.Hand, card)
	next := Spot{Hand: slices.Concat(s.Hand[:i], s.Hand[i+1:])}
	next.Table = lay(s.Table, card)
	if len(s.Coming) > 0 {
		next.Table = lay(next.Table, s.Coming[0])
		next.Coming = s.Coming[1:]
	}
	return next
}

// lay returns the table after a card. It never writes to table.
func lay(table Pile, card int) Pile {
	if match := slices.Index(table, card); match >= 0 {
		return table[:match]
	}
	return append(slices.Clip(table), card)
}

// Values is the hand without its repeats.
func (s Spot) Values() Pile { return slices.Compact(slices.Clone(s.Hand)) }

// Safe is the values that A can lay without taking.
func (s Spot) Safe() Pile { return slices.DeleteFunc(s.Values(), s.onTable) }

func (s Spot) onTable(card int) bool { return slices.Contains(s.Table, card) }
