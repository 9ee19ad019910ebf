package cards

import (
	"math/bits"
	"slices"
)

// rank numbers a deal's distinct values from 0, so that they can index a slice.
type rank = uint16

// game is a position in the form that is quick to move.
type game struct {
	moves int64
	hands [2]queue
	table []rank
	// depth is, by rank, how many cards lie under and including that one, or 0 if it is not on the table.
	depth  []uint16
	values []int // by rank
}

// queue is a ring whose size is a power of two. Head and tail only ever grow.
type queue struct {
	ring       []rank
	head, tail uint64
}

func (q *queue) size() int { return int(q.tail - q.head) }

func (q *queue) slot(i uint64) uint64 { return i & uint64(len(q.ring)-1) }

func (q *queue) front() rank { return q.ring[q.slot(q.head)] }

func (q *queue) push(card rank) {
	q.ring[q.slot(q.tail)] = card
	q.tail++
}

func (q *queue) equal(other *queue) bool {
	if q.size() != other.size() {
		return false
	}
	for i := range q.tail - q.head {
		if q.ring[q.slot(q.head+i)] != other.ring[other.slot(other.head+i)] {
			return false
		}
	}
	return true
}

func newGame(p Position) *game {
	values := slices.Concat(p.Hands[A], p.Hands[B], p.Table)
	ringSize := 1 << bits.Len(uint(len(values)))
	slices.Sort(values)
	values = slices.Compact(values)
	rankOf := func(card int) rank {
		i, _ := slices.BinarySearch(values, card)
		return rank(i)
	}
	g := &game{moves: p.Moves, values: values, depth: make([]uint16, len(values))}
	for player, hand := range p.Hands {
		g.hands[player].ring = make([]rank, ringSize)
		for _, card := range hand {
			g.hands[player].push(rankOf(card))
		}
	}
	for _, card := range p.Table {
		g.table = append(g.table, rankOf(card))
		g.depth[rankOf(card)] = uint16(len(g.table))
	}
	return g
}

func (g *game) position() Position {
	p := Position{Moves: g.moves}
	for player, hand := range g.hands {
		for i := hand.head; i < hand.tail; i++ {
			p.Hands[player] = append(p.Hands[player], g.values[hand.ring[hand.slot(i)]])
		}
	}
	for _, card := range g.table {
		p.Table = append(p.Table, g.values[card])
	}
	return p
}

func (g *game) clone() *game {
	twin := *g
	twin.hands[A].ring = slices.Clone(g.hands[A].ring)
	twin.hands[B].ring = slices.Clone(g.hands[B].ring)
	twin.table = slices.Clone(g.table)
	twin.depth = slices.Clone(g.depth)
	return &twin
}

// equal compares the cards, and not whose turn it is.
func (g *game) equal(other *game) bool {
	return slices.Equal(g.table, other.table) && g.hands[A].equal(&other.hands[A]) && g.hands[B].equal(&other.hands[B])
}

func (g *game) over() bool { return g.hands[A].size() == 0 || g.hands[B].size() == 0 }

// outline is the little of a position that is worth comparing after every move.
type outline struct {
	turn        int64
	hand, table int // the sizes of the hand that has just moved and of the table
}

func (g *game) outline() outline {
	return outline{turn: g.moves & 1, hand: g.hands[^g.moves&1].size(), table: len(g.table)}
}

// advance plays up to move limit, or until somebody wins.
func (g *game) advance(limit int64) { g.advanceTo(limit, outline{}) }

// advanceTo is advance that also stops at a position with the given outline.
// A capture costs a step for each card taken, which the move that laid it has paid for.
func (g *game) advanceTo(limit int64, stop outline) {
	if g.over() {
		return
	}
	moves := g.moves
	table := g.table
	depth := g.depth
	for moves < limit {
		hand := &g.hands[moves&1]
		moves++
		card := hand.front()
		hand.head++
		if match := int(depth[card]); match == 0 {
			table = append(table, card)
			depth[card] = uint16(len(table))
		} else {
			hand.push(card)
			for i := len(table) - 1; i >= match-1; i-- {
				depth[table[i]] = 0
				hand.push(table[i])
			}
			table = table[:match-1]
		}
		if size := hand.size(); size == 0 || size == stop.hand && len(table) == stop.table && moves&1 == stop.turn {
			break
		}
	}
	g.moves = moves
	g.table = table
}
