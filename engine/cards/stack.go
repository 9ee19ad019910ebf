package cards

import (
	"math/rand/v2"
	"slices"

	"pondbot/engine/internal/draw"
)

// Stack is a deal in which A may put their hand in any order, and must run out without ever
// taking. The hands are equally long, so B never runs out first and never lays a card twice.
type Stack Deal

// MaxStack is the most cards in a hand whose orders are quick to go through.
const MaxStack = 9

// CanWin reports whether some winning order begins with start.
func (s Stack) CanWin(start Pile) bool { return s.countWins(start, 1) > 0 }

// Wins reports whether a whole order of A's hand wins.
func (s Stack) Wins(order Pile) bool { return len(order) == len(s.Hands[A]) && s.CanWin(order) }

// Solve returns the smallest winning order that begins with start, if there is one.
func (s Stack) Solve(start Pile) (order Pile, found bool) {
	if !s.CanWin(start) {
		return nil, false
	}
	values := slices.Sorted(slices.Values(s.Hands[A]))
	order = slices.Clone(start)
	for len(order) < len(values) {
		next := slices.IndexFunc(values, func(card int) bool { return s.CanWin(append(order, card)) })
		order = append(order, values[next])
	}
	return order, true
}

// Orders counts the distinct orders of A's hand, and those of them that win.
func (s Stack) Orders() (winning, all int) {
	all = s.allOrders()
	return s.countWins(nil, all), all
}

func (s Stack) allOrders() int {
	hand := s.Hands[A]
	all := 1
	for i, card := range hand {
		all = all * (i + 1) / copies(hand[:i+1], card)
	}
	return all
}

// RandomStack deals until some order wins, but at most one in oneIn, which must be 2 or
// more and within the size's reach. The same arguments give the same stack in every release.
func RandomStack(size, values, oneIn int, seed uint64) Stack {
	seeds := draw.New(seed)
	for {
		s := Stack(Random(size, values, uint64(seeds.Below(1<<30))))
		if winning, all := s.Orders(); winning > 0 && winning*oneIn <= all && !s.Wins(s.Hands[A]) {
			return s
		}
	}
}

// Disguise renames the values and shuffles A's hand, which does not win as it lies. An answer
// to s is no use, by its values or by its places. At most a third of the orders of s may win.
func (s Stack) Disguise(rng *rand.Rand) Stack {
	answer, _ := s.Solve(nil)
	places := s.Places(answer)
	for {
		twin := Stack(Deal(s).Disguise(rng))
		hand := twin.Hands[A]
		rng.Shuffle(len(hand), func(i, j int) { hand[i], hand[j] = hand[j], hand[i] })
		sameCards := slices.Equal(slices.Sorted(slices.Values(hand)), slices.Sorted(slices.Values(answer)))
		if !sameCards && !twin.Wins(hand) && !twin.Wins(twin.Pick(places)) {
			return twin
		}
	}
}

// Pick returns the cards at some places of A's hand, counted from 0.
func (s Stack) Pick(places []int) (order Pile) {
	for _, place := range places {
		order = append(order, s.Hands[A][place])
	}
	return order
}

// Places is the reverse of Pick. Of equal cards it takes the leftmost first.
func (s Stack) Places(order Pile) (places []int) {
	left := slices.Clone(s.Hands[A])
	for _, card := range order {
		place := slices.Index(left, card)
		places = append(places, place)
		left[place] = 0
	}
	return places
}
