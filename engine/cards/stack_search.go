package cards

import (
	"math/bits"
	"slices"
)

// valueSet has a bit for each value of a Stack, at the index where it first comes in A's hand and then B's.
type valueSet uint32

func (v valueSet) first() int { return bits.TrailingZeros32(uint32(v)) }

// search counts the winning orders of a Stack. Making a graded one takes thousands of these, so it allocates nothing.
type search struct {
	turns, limit, found int
	// These are by turn: what A may lay, what B lays, and what B lays from then until A runs out.
	allowed, rival, coming [MaxStack + 1]valueSet
	// These are by value: how many A holds, and what lies before it if it is on the table.
	held   [2 * MaxStack]int
	before [2 * MaxStack]valueSet
}

// countWins counts the distinct winning orders that begin with start, and stops at a limit.
func (s Stack) countWins(start Pile, limit int) int {
	hand, rival := s.Hands[A], s.Hands[B]
	setOf := func(card int) valueSet {
		if i := slices.Index(hand, card); i >= 0 {
			return 1 << i
		}
		return 1 << (len(hand) + wait(rival, card))
	}
	c := search{turns: len(hand), limit: limit}
	var holding valueSet
	for turn, card := range slices.Backward(hand) {
		holding |= setOf(card)
		c.held[setOf(card).first()]++
		c.allowed[turn] = ^valueSet(0)
		if turn < len(start) {
			c.allowed[turn] = setOf(start[turn])
		}
		c.rival[turn] = setOf(rival[turn])
		if turn < len(hand)-1 {
			c.coming[turn] = c.coming[turn+1] | c.rival[turn]
		}
	}
	c.extend(0, holding, 0)
	return c.found
}

// extend tries each safe card for a turn.
func (c *search) extend(turn int, holding, table valueSet) {
	if turn == c.turns {
		c.found++
		return
	}
	if c.anyBuried(turn, holding&table) {
		return
	}
	for safe := holding & c.allowed[turn] &^ table; safe != 0 && c.found < c.limit; safe &= safe - 1 {
		card := safe & -safe
		c.held[card.first()]--
		if c.held[card.first()] == 0 {
			c.lay(turn, card, holding&^card, table)
		} else {
			c.lay(turn, card, holding, table)
		}
		c.held[card.first()]++
	}
}

// anyBuried reports whether B will never take one of some values off the table.
func (c *search) anyBuried(turn int, values valueSet) bool {
	for ; values != 0; values &= values - 1 {
		if clearing := values&-values | c.before[values.first()]; clearing&c.coming[turn] == 0 {
			return true
		}
	}
	return false
}

// lay plays A's card and B's answer, goes on from there, and then takes both back.
func (c *search) lay(turn int, card, holding, table valueSet) {
	answer := c.rival[turn]
	beforeCard, beforeAnswer := c.before[card.first()], c.before[answer.first()]
	c.before[card.first()] = table
	table |= card
	if table&answer != 0 {
		table = c.before[answer.first()]
	} else {
		c.before[answer.first()] = table
		table |= answer
	}
	c.extend(turn+1, holding, table)
	c.before[card.first()] = beforeCard
	c.before[answer.first()] = beforeAnswer
}
