package cards_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pondbot/engine/cards"
)

// winsByPlaying asks the game itself.
func winsByPlaying(s cards.Stack, order cards.Pile) bool {
	p := cards.Position{Hands: [2]cards.Pile{order, s.Hands[cards.B]}}
	for {
		var move cards.Move
		p, move = p.Next()
		if move.Player == cards.A && len(move.Taken) > 0 {
			return false
		}
		if winner, won := p.Winner(); won {
			return winner == cards.A
		}
	}
}

// everyOrder lists the distinct orders, smallest first.
func everyOrder(hand cards.Pile) (orders []cards.Pile) {
	if len(hand) == 0 {
		return []cards.Pile{nil}
	}
	for _, card := range slices.Compact(slices.Sorted(slices.Values(hand))) {
		i := slices.Index(hand, card)
		for _, rest := range everyOrder(slices.Delete(slices.Clone(hand), i, i+1)) {
			orders = append(orders, append(cards.Pile{card}, rest...))
		}
	}
	return orders
}

func TestStackAgreesWithPlayingEveryOrder(t *testing.T) {
	for seed := range uint64(150) {
		s := cards.Stack(cards.Random(1+int(seed%6), 2+int(seed%5), seed))
		orders := everyOrder(s.Hands[cards.A])
		var wins []cards.Pile
		for _, order := range orders {
			won := winsByPlaying(s, order)
			if s.Wins(order) != won || !slices.Equal(s.Pick(s.Places(order)), order) {
				t.Fatalf("%v: %v wins is not %v, or its places are wrong", s.Hands, order, won)
			} else if won {
				wins = append(wins, order)
			}
		}
		if winning, all := s.Orders(); winning != len(wins) || all != len(orders) {
			t.Errorf("%v: got %d of %d, want %d of %d", s.Hands, winning, all, len(wins), len(orders))
		}
		start := s.Hands[cards.A][:len(s.Hands[cards.A])/2]
		first := slices.IndexFunc(wins, func(order cards.Pile) bool { return slices.Equal(order[:len(start)], start) })
		if got, found := s.Solve(start); found != (first >= 0) || (found && !slices.Equal(got, wins[first])) {
			t.Errorf("%v: %v goes on as %v", s.Hands, start, got)
		}
	}
}

func TestManyRandomDealsMakeAStack(t *testing.T) {
	const deals = 2000
	for _, size := range []int{5, 6} {
		for values := size - 1; values <= size+1; values++ {
			fit := 0
			for seed := range uint64(deals) {
				winning, all := cards.Stack(cards.Random(size, values, seed)).Orders()
				if winning > 0 && 5*winning <= all {
					fit++
				}
			}
			t.Logf("%d cards, %d values: %d of %d", size, values, fit, deals)
			if fit < deals/3 {
				t.Error("too few")
			}
		}
	}
}

func TestADisguisedStackIsAsHardAndHasAnotherAnswer(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for seed := range uint64(200) {
		s := cards.RandomStack(5, 5, 5, seed)
		twin := s.Disguise(rng)
		winning, all := s.Orders()
		twinWinning, twinAll := twin.Orders()
		if winning == 0 || 5*winning > all || twinWinning != winning || twinAll != all {
			t.Errorf("%v has %d of %d, and %v has %d of %d", s.Hands, winning, all, twin.Hands, twinWinning, twinAll)
		}
		if winsByPlaying(s, s.Hands[cards.A]) || winsByPlaying(twin, twin.Hands[cards.A]) {
			t.Errorf("%v or %v wins as it lies", s.Hands, twin.Hands)
		}
		if answer, _ := s.Solve(nil); twin.Wins(answer) || winsByPlaying(twin, twin.Pick(s.Places(answer))) {
			t.Errorf("%v solves %v too", answer, twin.Hands)
		}
	}
}
