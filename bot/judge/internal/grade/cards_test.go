package grade

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pondbot/bot/judge/internal/words"
	"pondbot/engine/judge"
)

// cardsPlayer shares no code with the judge's own. Each field is one pupil's mistake.
type cardsPlayer struct {
	oldestFirst, winsBeforeCapture, checksBeforeMove, checksAfterBoth bool
	forgetsToUnmark, missesBottomCard, closingZeros, blankTable       bool
	ring, tableRoom                                                   int
}

func (p cardsPlayer) run(c console) {
	moves := c.number()
	var hands [2][]int
	for i := range hands {
		for card := c.number(); card != 0; card = c.number() {
			hands[i] = append(hands[i], card)
		}
	}
	table, winner := p.play(&hands, moves)
	for i, hand := range hands {
		if p.closingZeros {
			hand = append(hand, 0)
		}
		if i == winner {
			fmt.Fprintln(c, "AB"[i:i+1])
		} else {
			c.println(hand...)
		}
	}
	if len(table) == 0 && !p.blankTable {
		table = []int{0}
	}
	c.println(table...)
}

func (p cardsPlayer) play(hands *[2][]int, moves int) (table []int, winner int) {
	var depth [10]int
	for move := range moves {
		hand := &hands[move%2]
		if winner := emptyHand(hands); winner >= 0 && (!p.checksAfterBoth || move%2 == 0) {
			return table, winner
		}
		card := (*hand)[0]
		*hand = (*hand)[1:]
		table = append(table, card)
		if len(table) == p.tableRoom+1 && p.tableRoom > 0 {
			panic("index out of range")
		}
		if depth[card] == 0 || depth[card] == 1 && p.missesBottomCard || len(*hand) == 0 && p.winsBeforeCapture {
			depth[card] = len(table)
			continue
		}
		taken := slices.Clone(table[depth[card]-1:])
		table = table[:depth[card]-1]
		depth[card] = 0
		if !p.forgetsToUnmark {
			unmark(&depth, taken)
		}
		if !p.oldestFirst {
			slices.Reverse(taken)
		}
		*hand = append(*hand, taken...)
		if p.ring > 0 && len(*hand) > p.ring {
			*hand = (*hand)[p.ring:]
		}
	}
	if p.checksBeforeMove {
		return table, -1
	}
	return table, emptyHand(hands)
}

func emptyHand(hands *[2][]int) int {
	return slices.IndexFunc(hands[:], func(hand []int) bool { return len(hand) == 0 })
}

func unmark(depth *[10]int, cards []int) {
	for _, card := range cards {
		depth[card] = 0
	}
}

func TestCardsSolutions(t *testing.T) {
	t.Parallel()
	prove(t, Cards, Options{}, []solution{
		{"plays by the rules", cardsPlayer{}.run, allRight, "", ""},
		{"takes the oldest first", cardsPlayer{oldestFirst: true}.run,
			"..WWWWWWWW", "oldest card first", "{Input 4\n1 4 2 0\n"},
		{"wins before the capture", cardsPlayer{winsBeforeCapture: true}.run,
			"...W.WWW..", "even when that card captures", "{Input 3\n"},
		{"misses a win on the last move", cardsPlayer{checksBeforeMove: true}.run,
			"....F...F.", "the line must be \"A\"", "{Input 1\n"},
		{"looks for a winner after both moves", cardsPlayer{checksAfterBoth: true}.run,
			"....WW.WW.", "ends at once", ""},
		{"forgets to unmark taken cards", cardsPlayer{forgetsToUnmark: true}.run,
			"..WWWWCCCC", "gets there in move 6", ""},
		{"misses the bottom card", cardsPlayer{missesBottomCard: true}.run,
			".WWWWWWWWW", "B lays 1 on 1 and takes 1 1", ""},
		{"prints closing zeros", cardsPlayer{closingZeros: true}.run, "FFFFFFFFFF", "closing 0", ""},
		{"prints no empty table", cardsPlayer{blankTable: true}.run, ".FF..FFF.F", "the line must be \"0\"", ""},
		{"a ring of 1,024 cards", cardsPlayer{ring: 1024}.run, ".........W", "A's hand: it should have", ""},
		{"a table of nine cards", cardsPlayer{tableRoom: 9}.run, "..C.......", "outside its array", "{Input 10\n"},
	})
}

func TestEverySlipAtCardsIsNamed(t *testing.T) {
	t.Parallel()
	for _, slip := range judge.Slips() {
		report := judged(t, Cards, func(c console) {
			in := judge.CardsInput{Moves: c.number()}
			for i := range in.Hands {
				for card := c.number(); card != 0; card = c.number() {
					in.Hands[i] = append(in.Hands[i], card)
				}
			}
			fmt.Fprint(c, slip.Answer(in))
		}, Options{Seed: 1})
		named := words.Say("slip." + string(slip)).String()
		if report.Failure == nil || !strings.Contains(report.Failure.Why[0].String(), named) {
			t.Errorf("%s: %+v", slip, report.Failure)
		}
	}
}
