package cards_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"pondbot/engine/cards"
)

// naiveMove is the rules, word for word.
func naiveMove(p cards.Position) cards.Position {
	mover := p.Moves % 2
	card := p.Hands[mover][0]
	hand := slices.Clone(p.Hands[mover][1:])
	match := slices.Index(p.Table, card)
	p.Table = append(slices.Clone(p.Table), card)
	if match >= 0 {
		slices.Reverse(p.Table[match:])
		hand = append(hand, p.Table[match:]...)
		p.Table = p.Table[:match]
	}
	p.Hands[mover] = hand
	p.Moves++
	return p
}

// naivePlay remembers every position.
func naivePlay(deal cards.Deal) cards.Result {
	p := cards.Position{Hands: deal.Hands}
	var history []cards.Position
	seen := map[string]int64{}
	for len(p.Hands[0]) > 0 && len(p.Hands[1]) > 0 {
		key := fmt.Sprint(p.Moves%2, p)
		if start, repeated := seen[key]; repeated {
			loop := cards.Loop{Start: start, Length: p.Moves - start}
			if deal.Moves != cards.ToTheEnd {
				p = history[start+(deal.Moves-start)%loop.Length]
				p.Moves = deal.Moves
			}
			return cards.Result{Position: p, Loop: &loop}
		}
		if p.Moves == deal.Moves {
			break
		}
		seen[key] = p.Moves
		history = append(history, p)
		p = naiveMove(p)
	}
	return cards.Result{Position: p}
}

func checkAgainstNaive(t *testing.T, deal cards.Deal) cards.Result {
	t.Helper()
	got, err := deal.Play(t.Context(), cards.Budget)
	want := naivePlay(deal)
	if err != nil || got.String() != want.String() ||
		got.Moves != want.Moves || !reflect.DeepEqual(got.Loop, want.Loop) {
		t.Fatalf("%v: got move %d, loop %v, error %v\n%vwant move %d, loop %v\n%v",
			deal, got.Moves, got.Loop, err, got, want.Moves, want.Loop, want)
	}
	return got
}

var deals = rapid.Custom(func(t *rapid.T) cards.Deal {
	size := rapid.IntRange(1, 8).Draw(t, "size")
	values := rapid.IntRange(1, 6).Draw(t, "values")
	deal := cards.Random(size, values, rapid.Uint64().Draw(t, "seed"))
	deal.Hands[cards.B] = append(deal.Hands[cards.B], rapid.SliceOfN(rapid.IntRange(1, 3), 0, 2).Draw(t, "extra")...)
	return deal
})

func TestPlayAgainstNaiveSimulator(t *testing.T) {
	loops := 0
	for seed := range 1500 {
		deal := deals.Example(seed)
		moves := []int64{int64(seed % 40), cards.MaxMoves - int64(seed)}
		if loop := checkAgainstNaive(t, deal).Loop; loop != nil {
			loops++
			moves = append(moves, loop.Start+loop.Length-1, loop.Start+loop.Length)
		}
		for _, deal.Moves = range moves {
			checkAgainstNaive(t, deal)
		}
	}
	if loops < 30 {
		t.Errorf("only %d deals looped", loops)
	}
}

func TestStepsAgainstNaiveSimulator(t *testing.T) {
	for seed := range 200 {
		p := cards.Position{Hands: deals.Example(seed).Hands}
		capture := p.NextCapture()
		for won := false; !won && p.Moves < 30; {
			next, move := p.Next()
			if want := naiveMove(p); next.String() != want.String() || move.Card != p.Hands[move.Player][0] ||
				len(move.Taken) != len(p.Table)+1-len(want.Table) {
				t.Fatalf("from\n%vgot %+v and\n%v", p, move, next)
			}
			_, won = next.Winner()
			if (won || len(move.Taken) > 0) != (next.Moves == capture) {
				t.Fatalf("the next capture was said to be move %d, but move %d is %+v", capture, next.Moves, move)
			}
			p = next
			if !won && p.Moves == capture {
				capture = p.NextCapture()
			}
		}
	}
}

func TestHistory(t *testing.T) {
	deal := cards.Random(50, 9, 1)
	samples, err := deal.History(t.Context(), 103, 10)
	if err != nil || len(samples) != 11 || samples[0].Move != 0 || samples[10].Move != 103 {
		t.Fatalf("got %v, %v", samples, err)
	}
	for _, sample := range samples {
		deal.Moves = sample.Move
		if hands := naivePlay(deal).Hands; sample.Sizes != [2]int{len(hands[0]), len(hands[1])} {
			t.Errorf("got %v, want the sizes of %v", sample, hands)
		}
	}
}

func TestDisguiseKeepsTheGame(t *testing.T) {
	for seed := range 100 {
		deal := deals.Example(seed)
		plain := naivePlay(deal)
		disguised := naivePlay(deal.Disguise(rand.New(rand.NewPCG(uint64(seed), 0))))
		if plain.Moves != disguised.Moves || plain.String() == disguised.String() ||
			len(plain.Table) != len(disguised.Table) {
			t.Fatalf("a disguise must keep the game and change the cards of %v", deal)
		}
	}
}

func TestNothingUnprovedIsReturned(t *testing.T) {
	deal := cards.Random(1000, 9, 1)
	_, err := deal.Play(t.Context(), 5000)
	if spent, ok := errors.AsType[*cards.BudgetError](err); !ok || spent.Moves != 5000 {
		t.Errorf("a small budget: got %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := deal.Play(ctx, cards.Budget); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled context: got %v", err)
	}
}

func TestRandomHandsOfAThousandFinish(t *testing.T) {
	result, err := cards.Random(1000, 9, 1).Play(t.Context(), cards.Budget)
	if _, won := result.Winner(); err != nil || !won {
		t.Errorf("stopped at move %d: %v", result.Moves, err)
	}
}

// Teachers write seeds down, so this deal must never change.
func TestSeedsArePinned(t *testing.T) {
	if got := fmt.Sprint(cards.Random(8, 9, 2024).Hands); got != "[6 5 9 1 4 1 8 6 2 6 7 3 2 8 3 4]" {
		t.Errorf("got %s", got)
	}
}
