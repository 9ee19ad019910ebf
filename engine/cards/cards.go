// Package cards plays out a two-player card game with no choices in it. The players take
// turns to lay their front card, and one who lays a value that is already on the table
// takes both cards and all between them. Whoever runs out of cards wins.
package cards

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"pondbot/engine/internal/draw"
	"pondbot/engine/internal/notation"
	"pondbot/engine/internal/scan"
)

// The limits.
const (
	MaxHand  = 10_000
	MaxValue = 1_000_000_000
	MaxMoves = 1_000_000_000_000_000_000
)

// ToTheEnd is the Moves of a Deal that is played until somebody wins or the game is shown to loop.
const ToTheEnd = -1

// Player is A or B, and indexes a pair of hands.
type Player int

// The players. A moves first.
const (
	A Player = iota
	B
)

func (p Player) String() string { return [...]string{"A", "B"}[p] }

// Pile is some cards: a hand from its front, or the table from its oldest card.
type Pile []int

// String is the pile in the contest format.
func (p Pile) String() string { return notation.Numbers(p) }

// Face is a card's letter if it is one of J, Q, K and A, and otherwise its number.
func Face(card int) string {
	if i := card - scan.Jack; 0 <= i && i < len(scan.Faces) {
		return scan.Faces[i : i+1]
	}
	return strconv.Itoa(card)
}

// Deal is the start of a game. Its methods expect 1 to MaxHand cards in each hand, as Parse ensures.
type Deal struct {
	// Moves is when the game is a draw, or ToTheEnd.
	Moves int64
	Hands [2]Pile
	// Faces is true if the deal was written with J, Q, K or A, which are 11 to 14.
	Faces bool
	// PassedOver is a number in a title, a comment or chat that may have been meant as
	// the number of moves, with the rest of its line. It is untrusted.
	PassedOver string `json:"-"`
}

// String is the deal in the contest format, without the first line if it is played ToTheEnd.
func (d Deal) String() string {
	hands := d.Hands[A].String() + " 0\n" + d.Hands[B].String() + " 0\n"
	if d.Moves == ToTheEnd {
		return hands
	}
	return strconv.FormatInt(d.Moves, 10) + "\n" + hands
}

// Uneven reports whether the hands differ in length, which the contest does not allow.
func (d Deal) Uneven() bool { return len(d.Hands[A]) != len(d.Hands[B]) }

// Random deals two hands of size cards with values 1..values, to be played to the end.
// The same arguments give the same deal in every release.
func Random(size, values int, seed uint64) Deal {
	random := draw.New(seed)
	deal := Deal{Moves: ToTheEnd}
	for player := range deal.Hands {
		for range size {
			deal.Hands[player] = append(deal.Hands[player], 1+random.Below(values))
		}
	}
	return deal
}

// Disguise renames the values, among those of the deal and 1 to 9. The game runs
// the same way, but no position looks as it did.
func (d Deal) Disguise(rng *rand.Rand) Deal {
	values := slices.Concat(d.Hands[A], d.Hands[B], Pile{1, 2, 3, 4, 5, 6, 7, 8, 9})
	slices.Sort(values)
	values = slices.Compact(values)
	for {
		disguised := d
		order := rng.Perm(len(values))
		for player, hand := range d.Hands {
			disguised.Hands[player] = make(Pile, len(hand))
			for i, card := range hand {
				rank, _ := slices.BinarySearch(values, card)
				disguised.Hands[player][i] = values[order[rank]]
			}
		}
		if !slices.Equal(disguised.Hands[A], d.Hands[A]) {
			return disguised
		}
	}
}

// Position is how a game stands after some moves.
type Position struct {
	Moves int64
	Hands [2]Pile
	Table Pile
}

// Turn is who moves next.
func (p Position) Turn() Player { return Player(p.Moves % 2) }

// Winner is the player with no cards, if there is one.
func (p Position) Winner() (winner Player, won bool) {
	if len(p.Hands[A]) == 0 {
		return A, true
	}
	return B, len(p.Hands[B]) == 0
}

// String is the three lines of contest output.
func (p Position) String() string {
	lines := []string{p.Hands[A].String(), p.Hands[B].String(), p.Table.String()}
	for i, empty := range []string{"A", "B", "0"} {
		if lines[i] == "" {
			lines[i] = empty
		}
	}
	return strings.Join(lines, "\n") + "\n"
}
