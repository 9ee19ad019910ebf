package judge

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"pondbot/engine/cards"
)

// checkDeal compares the answer with that of the cards engine, which shares no code with it.
func checkDeal(t *testing.T, in CardsInput, mostMoves int) {
	t.Helper()
	deal, err := cards.Parse(strings.NewReader(in.String()))
	if err != nil {
		t.Fatal(err)
	}
	all := slices.Concat(in.Hands[:]...)
	if deal.Uneven() || len(all) > 2*maxHand || in.Moves < 1 || in.Moves > mostMoves || slices.Max(all) > cardValues {
		t.Errorf("outside the limits:\n%s", in)
	}
	result, err := deal.Play(t.Context(), cards.Budget)
	if err != nil || in.Check([]byte(result.String())) != nil {
		t.Errorf("%s has the answer\n%s, but the engine says\n%s(%v)", in, in.Answer(), result.Position, err)
	}
}

func TestCardsSetsAreLegalAndCatchEverySlip(t *testing.T) {
	for seed := range uint64(5) {
		var all []CardsInput
		for _, set := range CardsSets(seed) {
			all = append(all, set.Inputs...)
		}
		for _, in := range all {
			checkDeal(t, in, contestMoves)
		}
		for _, slip := range Slips() {
			if !slices.ContainsFunc(all, shows(slip)) {
				t.Errorf("seed %d: %s passes", seed, slip)
			}
		}
	}
}

func TestACardsFileNamesTheSlip(t *testing.T) {
	for seed, moves := range []int{100, contestMoves, 5000} {
		in := CardsFile(moves, uint64(seed))
		checkDeal(t, in, moves)
		for _, slip := range []Slip{NoReversal, OneMoveMore, TableReversed} {
			if m := in.Check([]byte(slip.Answer(in))); m == nil || !slices.Equal(m.Slips, []Slip{slip}) {
				t.Errorf("%d moves: %s is taken for %+v", moves, slip, m)
			}
		}
	}
}

func TestCardsMistakes(t *testing.T) {
	example, won := dealt(4, "1423", "2134"), dealt(9, "5", "7")
	capturing := cards.Move{Player: cards.B, Card: 1, Taken: cards.Pile{1, 4, 2, 1}}
	capture := &Turn{Move: capturing, Number: 4, Table: cards.Pile{1, 2, 4}}
	for _, c := range []struct {
		in     CardsInput
		output string
		want   *CardsMistake
	}{
		{example, "\ufeff2 3 \r\n\r\n3 4 1 4 2 1 \r\n0", nil},
		{won, "a\n7\n5\n", nil},
		{example, "2 3\n3 4 1 2 4 1\n0", &CardsMistake{
			Mistake: Mistake{WrongOrder, 2, "3 4 1 2 4 1", ""}, Pile: HandOfB, Slips: []Slip{NoReversal},
			GotCards: 6, WantCards: 6, Place: 4, GotCard: 2, WantCard: 4, Cause: capture}},
		{example, "2\n", &CardsMistake{
			Mistake: Mistake{WrongCards, 1, "2", ""}, GotCards: 1, WantCards: 2, Place: 2, WantCard: 3}},
		{example, "2 3 0\n", &CardsMistake{Mistake: Mistake{ClosingZero, 1, "2 3 0", ""}, GotCards: 3, WantCards: 2}},
		{example, "23\n", &CardsMistake{Mistake: Mistake{StrangeWord, 1, "23", "23"}, GotCards: 1, WantCards: 2}},
		{example, "A\n", &CardsMistake{Mistake: Mistake{NotWon, 1, "A", ""}, WantCards: 2}},
		{example, "2 3\n", &CardsMistake{Mistake: Mistake{Fault: MissingLine, Line: 2}, Pile: HandOfB}},
		{example, "2 3\n3 4 1 4 2 1\n\n", &CardsMistake{Mistake: Mistake{Fault: NoPlaceholder, Line: 3}, Pile: Table}},
		{example, "2 3 3 4 1 4 2 1 0", &CardsMistake{Mistake: Mistake{LineBreaks, 1, "2 3 3 4 1 4 2 1 0", ""}}},
		{won, "\n7\n5\n", &CardsMistake{Mistake: Mistake{Fault: NoPlaceholder, Line: 1}}},
		{won, "5\n7\n0\n", &CardsMistake{Mistake: Mistake{MissedWin, 1, "5", ""}, GotCards: 1}},
		{won, "A\n7\n5\nA wins", &CardsMistake{Mistake: Mistake{ExtraLine, 4, "A wins", ""}, Pile: Table}},
		{won, "A\n7\n0", &CardsMistake{
			Mistake: Mistake{WrongCards, 3, "0", ""}, Pile: Table, WantCards: 1, Place: 1, WantCard: 5,
			Cause: &Turn{Move: cards.Move{Card: 5}, Number: 1, Last: true}}},
	} {
		if diff := cmp.Diff(c.want, c.in.Check([]byte(c.output))); diff != "" {
			t.Errorf("%q (-want +got):\n%s", c.output, diff)
		}
	}
}

func TestSmallerDealsAreSmallerAndLegal(t *testing.T) {
	in := CardsFile(100, 1)
	for smaller := range in.Smaller() {
		checkDeal(t, smaller, in.Moves)
		if smaller.Moves == in.Moves && len(smaller.Hands[cards.A]) == len(in.Hands[cards.A]) {
			t.Fatalf("no smaller:\n%s", smaller)
		}
	}
}
