package cards_test

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"pondbot/engine/cards"
	"pondbot/engine/input"
)

const (
	example   = "4: 1 4 2 3 | 2 1 3 4"
	noMoves   = "line 1: the first line must be the number of moves, alone"
	openHand  = "cannot tell where a hand ends; close each with 0, or give each one line"
	notNumber = " is not a whole number of 0 or more"
)

// readings gives each text's reading in the contest, and in chat where that differs.
var readings = []struct{ text, contest, casual string }{
	{text: "4\n1 4 2 3 0\n2 1 3 4 0\n", contest: example},
	{text: "4 1 4 2 3 0 2 1 3 4 0", contest: example},
	{text: "4\n1 4 2 3 0 2 1 3 4 0", contest: example},
	{text: "4\n1 4\n2 3 0\n2 1\n3 4 0", contest: example},
	{text: "4\n1\n4\n2\n3\n0\n2\n1\n3\n4\n0", contest: example},
	{text: "joc7.in\r\n4\r\n\r\n1, 4, 2, 3\r\n2;1;3;4", contest: example},
	{text: "4\n1 4 2 3 0\n2 1 3 4", contest: example},
	{text: "4\n1 4 2 3\n2 1 3 4 0", contest: example},
	{text: "0\n1\n2", contest: "0: 1 | 2"},
	{text: "3\n1 2 0\n4 5 6 0", contest: "3: 1 2 | 4 5 6"},
	{text: "1000000000000000000 1000000000 0 1 0", contest: "1000000000000000000: 1000000000 | 1"},

	{text: "1 2 0\n3 4 0", contest: noMoves, casual: "-1: 1 2 | 3 4"},
	{text: "1 2 3\n4 5", contest: noMoves, casual: "-1: 1 2 3 | 4 5"},
	{text: "1 2 3 0\n4 5 0", contest: "1: 2 3 | 4 5", casual: "-1: 1 2 3 | 4 5"},
	{text: "1 2 0 3 4 0", contest: "1: 2 | 3 4", casual: "-1: 1 2 | 3 4"},
	{text: "1 2 0 3 4 5 0", contest: "1: 2 | 3 4 5"},
	{text: "A K Q\nj 10 2", contest: `line 1: "A"` + notNumber, casual: "-1: 14 13 12 | 11 10 2"},
	{text: "5\nA K\n2 3", contest: `line 2: "A"` + notNumber, casual: "5: 14 13 | 2 3"},
	{text: "A K 0 Q J 2 0", contest: `line 1: "A"` + notNumber, casual: noMoves},

	{text: "4", contest: "line 1: a deal has two hands, but this has 0"},
	{text: "4\n1 4 2 3 0", contest: "line 2: a deal has two hands, but this has 1"},
	{text: "4 1 4 2 3 2 1 3 4", contest: "line 1: " + openHand},
	{text: "4 1 4 2 3 0 2 1 3 4", contest: "line 1: " + openHand},
	{text: "4\n1 2\n3 4\n5 6", contest: "line 4: " + openHand},
	{text: "4\n0\n1 2 0", contest: "line 2: a hand has no cards; 0 closes a hand and is not a card"},
	{text: "4\n1 0\n2 0\n3 0", contest: "line 4: numbers are left over, starting with 3"},
	{text: "4\n1.5 2 0\n2 1 0", contest: `line 2: "1.5"` + notNumber},
	{text: "1,500\n1 2 0\n3 4 0", contest: noMoves},
	{text: "1,000\n1 2 0\n3 4 0", contest: `line 1: "000" looks like part of a long number; write 1000, not 1,000`},
	{text: "4\n1000000001\n2", contest: "line 2: card 1000000001, but the highest is 1000000000"},
	{
		text:    "1000000000000000001\n1\n2",
		contest: "line 1: 1000000000000000001 moves, but the most is 1000000000000000000",
	},
	{text: "4\n" + strings.Repeat("1 ", 10_001) + "\n2", contest: "line 2: a hand has more than 10000 cards"},
	{text: "4\n" + strings.Repeat("1 ", 30_000) + "\n2", contest: "line 2: a hand has more than 10000 cards"},
}

func describe(parse func(io.Reader) (cards.Deal, error), text string) string {
	deal, err := parse(strings.NewReader(text))
	if err != nil {
		return err.Error()
	}
	return fmt.Sprintf("%d: %v | %v", deal.Moves, deal.Hands[cards.A], deal.Hands[cards.B])
}

func TestParse(t *testing.T) {
	for _, r := range readings {
		if got := describe(cards.Parse, r.text); got != r.contest {
			t.Errorf("%.50q: got %s, want %s", r.text, got, r.contest)
		}
		if r.casual == "" {
			r.casual = r.contest
		}
		if got := describe(cards.ParseCasual, r.text); got != r.casual {
			t.Errorf("%.50q in chat: got %s, want %s", r.text, got, r.casual)
		}
	}
}

// withATen is a deal whose cards may not be run together.
var withATen = cards.Deal{Hands: [2]cards.Pile{{10}, {1}}}

func TestParsePile(t *testing.T) {
	for text, want := range map[string]string{
		"3, k 10": "3 13 10", "`1 2 0`": "1 2", "0": "",
		"1 0 2": "line 1: numbers are left over, starting with 2", "one": `line 1: "one"` + notNumber,
	} {
		pile, err := withATen.ParsePile(text)
		got := pile.String()
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestParseTakesTheLongestHands(t *testing.T) {
	deal, err := cards.Parse(strings.NewReader("1\n" + strings.Repeat(strings.Repeat("7 ", cards.MaxHand)+"0\n", 2)))
	if err != nil || len(deal.Hands[cards.A]) != cards.MaxHand || deal.Uneven() {
		t.Errorf("got %d cards, %v", len(deal.Hands[cards.A]), err)
	}
}

func FuzzParse(f *testing.F) {
	for _, r := range readings {
		if len(r.text) < 100 {
			f.Add(r.text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, parse := range []func(io.Reader) (cards.Deal, error){cards.Parse, cards.ParseCasual} {
			deal, err := parse(strings.NewReader(text))
			if _, typed := errors.AsType[*input.Error](err); typed {
				continue
			}
			deal.Moves = min(max(deal.Moves, 0), 50)
			clean := deal.String()
			again, err := cards.Parse(strings.NewReader(clean))
			if err != nil || fmt.Sprint(again.Hands) != fmt.Sprint(deal.Hands) {
				t.Fatalf("%q reads back as %v, %v", clean, again, err)
			}
			checkAgainstNaive(t, deal)
		}
	})
}
