package cards_test

import (
	"strings"
	"testing"

	"pondbot/engine/cards"
)

func TestLabelledDeals(t *testing.T) {
	const hands, marked = "5 6 7 0\n8 9 5 0", "A: 5 6 7\nB: 8 9 5"
	for _, text := range []string{
		"moves: 2\n" + hands, "n = 2\n" + hands, "2 moves\n" + hands, "**Moves:** 2\n" + hands,
		"# moves=2\n" + hands, "Počet tahů: 2\n" + hands, "2 ťahy\n" + hands, "Moves:\n2\n" + hands,
		"after 2 moves:\n" + hands, "moves 2\n" + hands, "joc7.in 2\n" + hands, hands + "\nmoves: 2",
		"moves: 2\n```\n" + hands + "\n```", "```moves: 2\n" + hands + "```", "Deal 1\nmoves: 2\n5 6 7\n8 9 5",
		"moves: 2 5 6 7 0 8 9 5 0", "# 2 moves\n2\n" + hands, "n = 2\n2 5 6 7 0 8 9 5 0", "2\n" + marked,
		"joc7.in\n2\n" + marked, "moves: 2\r\nA: 5 6 7 0\r\nB: 8 9 5 0", "2\nB: 8 9 5\nA: 5 6 7",
		"2\nPlayer A = [5,6,7]\nPlayer B = [8,9,5]", "2\nHráč A: 5 6 7\nHráč B: 8 9 5", "2\nA:\n5 6 7\nB:\n8 9 5",
		"2\nPlayer 1: 5-6-7\nPlayer 2: 8-9-5", "2\nA 5 6 7\nB 8 9 5", "2\n- A) 5 6 7\n- B) 8 9 5",
		"2\nA's hand: 5 6 7\nB's hand: 8 9 5", "2\nAlice: 5 6 7\nBob: 8 9 5",
		"2\n**A** (3) `5 6 7`\n**B** (3) `8 9 5`", "2\nhand a 5 6 7\nhand b 8 9 5", "2\nA - 5 6 7\nB - 8 9 5",
		"2 A: 5 6 7 B: 8 9 5", "2 A 5 6 7 B 8 9 5", "n=2, A=5,6,7, B=8,9,5", "A: 5 6 7; B: 8 9 5; moves: 2",
		"A: 5 6 7 B: 8 9 5, 2 moves", `{"moves": 2, "A": [5, 6, 7], "B": [8, 9, 5]}`, "2\n5 6 7 | 8 9 5",
		"2 [5,6,7] [8,9,5]", "2\n[5, 6, 7]\n[8, 9, 5]", "2\n5 6 7 vs 8 9 5", "Moves - 2\n" + hands,
		"2\nA (3): 5 6 7\nB (3): 8 9 5", "2\nA. 5 6 7\nB. 8 9 5", "2\n1: 5 6 7\n2: 8 9 5", "2; 5 6 7; 8 9 5",
		"2 / 5 6 7 / 8 9 5", "Player A and player B\n2\n" + hands,
		"2\nPlayer B: ```8 9 5```\nPlayer A: ```5 6 7```", "2 # moves\n5 6 7 0 # A\n8 9 5 0 # B",
	} {
		for _, got := range []string{describe(cards.Parse, text), describe(cards.ParseCasual, text)} {
			if got != "2: 5 6 7 | 8 9 5" {
				t.Errorf("%q: got %s", text, got)
			}
		}
	}
}

func TestLabelsAmongAcesAndMistakes(t *testing.T) {
	for text, want := range map[string]string{
		"A: A K\nB: Q A":             "-1: 14 13 | 12 14",
		"A A K\nB Q A":               "-1: 14 13 | 12 14",
		"5 6; 8 9":                   "-1: 5 6 | 8 9",
		"moves: 2\n5\n8":             "2: 5 | 8",
		"moves: 5\n5 6 7 0\n8 9 0":   "5: 5 6 7 | 8 9",
		"moves: -1\n1 2 0\n3 4 0":    `line 1: "-1"` + notNumber,
		"moves: 1.5\n1 2 0\n3 4 0":   `line 1: "1.5"` + notNumber,
		"moves: 1,500\n1 2 0\n3 4 0": noMoves,
		"moves: 1 500\n1 2 0\n3 4 0": noMoves,
		"2 3\nA: 1 2\nB: 3 4":        noMoves,
		"moves: 2":                   "line 1: a deal has two hands, but this has 0",
		"2\n\nA: 5 6\n\nB: 8 x":      `line 5: "x"` + notNumber,
		"2\nA:\nB: 8":                "line 2: a hand has no cards; 0 closes a hand and is not a card",
		"2\nA: 5 0 6\nB: 8 9":        "line 2: numbers are left over, starting with 6",
	} {
		if got := describe(cards.ParseCasual, text); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestANumberThatMayBeTheMovesIsReported(t *testing.T) {
	for text, want := range map[string]string{
		"stop at 2\n5 6 0\n8 9 0":      "2",
		"Deal 3\nA: 5 6\nB: 8 9":       "3",
		"just 2 please ```5 6\n8 9```": "2 please",
		"moves: 2\n4\n5 6\n8 9":        "2",
		"Deal 3\n4\n5 6\n8 9":          "",
		"joc7.in\n5 6\n8 9":            "",
		"Deal 3\nmoves: 2\n5 6\n8 9":   "",
	} {
		if deal, err := cards.ParseCasual(strings.NewReader(text)); err != nil || deal.PassedOver != want {
			t.Errorf("%q passes over %q, %v; want %q", text, deal.PassedOver, err, want)
		}
	}
}

func TestAPileTypedAboutADeal(t *testing.T) {
	low, high := cards.Deal{Hands: [2]cards.Pile{{5}, {9}}}, cards.Deal{Hands: [2]cards.Pile{{5}, {10}}}
	for _, text := range []string{"567", "**５６７**", "5-6-7", "A: 5 6 7", "Table = [5, 6, 7]", "5, 6 and 7", "5670"} {
		if pile, err := low.ParsePile(text); err != nil || pile.String() != "5 6 7" {
			t.Errorf("%q: got %v, %v", text, pile, err)
		}
	}
	if pile, err := high.ParsePile("10"); err != nil || pile.String() != "10" {
		t.Errorf("a card of two digits: got %v, %v", pile, err)
	}
	if pile, err := low.ParsePile("`5 6` and then 7"); err == nil {
		t.Errorf("a card outside the code was dropped: got %v", pile)
	}
}

func TestSuitsAreIgnored(t *testing.T) {
	for want, spellings := range map[string][]string{
		"3: 9 8 7 | 6 5 4": {
			"3\n9♠ 8♥ 7♦\n6♣ 5♠ 4♥", "3⏎9♠ 8♥ 7♦⏎6♣ 5♠ 4♥", "3\n♠9 ♥8 ♦7\n♣6 ♠5 ♥4", "3\n9♠8♥7♦\n6♣5♠4♥",
			"3\n9♠\ufe0f, 8❤\ufe0f, 7♦\ufe0f 0\n6 ♧ 5 ♤ 4 ♡ 0", "moves: 3 A: 9♠-8♥-7♦ B: 6♣-5♠-4♥",
			"3\n9:spades: 8:hearts: 7:diamonds:\n6:clubs: 5:spades: 4:hearts:", "3\r\n9S 8H 7D\r\n6c 5s 4h\r\n",
			"3\n9 of spades, 8 of hearts, 7 diamonds\n6 kříže, 5 piky, 4 srdce", `3\n9S 8H 7D\n6C 5S 4H`,
			"3\n９♠８♥７♦\n6♣♠5 4♥\ufe0e", "3\n♠9-♥8-♦7\n6♣/5♠/4♥", "```\n3\n**9♠** 8♥ 7♦\n6♣ 5♠ 4♥.```",
			"Počet ťahov: 3\nHráč A: 9 pika, 8 srdce, 7 káro\nHráč B: 6 kríže, 5♠, 4♥", "3; 9♠ 8♥ 7♦; 6♣ 5♠ 4♥",
		},
		"-1: 14 13 10 | 12 11 2":   {"A♠ K♥ 10♦\nQ♣ J♠ 2♥", "AS KH TD\nQC JS 2H", "♠A♥K♦10\n♣Q♠J♥2"},
		`line 2: "8h"` + notNumber: {"3\n9 8h 7\n6 5 4"},
	} {
		for _, text := range spellings {
			if got := describe(cards.ParseCasual, text); got != want {
				t.Errorf("%q: got %s, want %s", text, got, want)
			}
		}
	}
	if pile, err := withATen.ParsePile("9♠ K♥"); err != nil || pile.String() != "9 13" {
		t.Errorf("a pile: got %v, %v", pile, err)
	}
}

func TestADealInACodePageIsReadOnlyIfNothingIsLost(t *testing.T) {
	const notUTF8 = ": the file is not UTF-8; in your editor, choose Save As and the encoding UTF-8"
	for saved, want := range map[string]string{
		"hr\xe1\xe8 A: 5 6\nhr\xe1\xe8 B: 8 9":       "line 1" + notUTF8,
		"2\nhr\xe1\xe8 A:\n5 6\nhr\xe1\xe8 B:\n8 9":  "line 2" + notUTF8,
		"po\xe8et tah\xf9 2\n5 6\n8 9":               "line 1" + notUTF8,
		"2 \x9dahy\n5 6\n8 9":                        "line 1" + notUTF8,
		"\xdaloha 3\n2\n5 6 0 # hr\xe1\xe8 A\n8 9 0": "2: 5 6 | 8 9",
	} {
		for _, got := range []string{describe(cards.Parse, saved), describe(cards.ParseCasual, saved)} {
			if got != want {
				t.Errorf("%q: got %s, want %s", saved, got, want)
			}
		}
	}
}
