package stones

import (
	"cmp"
	"math/bits"
	"slices"
)

// Reply is the bot's move in a task, from a position that is not over. It is BestMove, except where the bot
// is losing with as many stones as one of the highest levels has. There it keeps the task to that level's idea.
func (r Rules) Reply(p Position) Move {
	var move Move
	var found bool
	switch {
	case r.Value(p) != 0:
	case r == Sliding && (len(p) == expertStones || len(p) == masterStones):
		move, found = hardestNarrowing(p)
	case r == Jumping && len(p) == legendStones:
		move, found = mendableJump(p)
	}
	if !found {
		return r.BestMove(p)
	}
	return move
}

// mendableJump is the shortest move whose only answer keeps the pairs. BestMove nearly always forces a change
// of partners, and four such searches in a row are a chore.
func mendableJump(p Position) (shortest Move, found bool) {
	for move := range Jumping.candidates(p) {
		if found && move.Steps() >= shortest.Steps() {
			continue
		}
		after := p.After(move)
		answers := Jumping.WinningMoves(after)
		if len(answers) == 1 && Jumping.stepOf(after, &move, answers[0]).Idea == MendPair {
			shortest = move
			found = true
		}
	}
	return shortest, found
}

// hardestNarrowing looks at nothing but the sizes of the gaps, so every version of a task gets the same replies.
// BestMove would widen a gap a little, which a person undoes without thought.
func hardestNarrowing(p Position) (move Move, found bool) {
	pairs := slidingPairs(p)
	var challenges []challenge
	for i, pair := range pairs {
		if pair.Value > longStretch {
			return Move{}, false
		}
		for gap := range pair.Value {
			challenges = append(challenges, challengeOf(pairs, i, gap))
		}
	}
	if challenges == nil {
		return Move{}, false
	}
	return slices.MaxFunc(challenges, challenge.compare).move, true
}

// A challenge narrows a gap of a position that was in balance.
type challenge struct {
	move Move
	// gap is what it leaves.
	gap int
	// answers counts the gaps that can be narrowed to win, and oddParts the powers of two that are out of balance.
	answers, oddParts int
	// closes is set if the move or its answer closes a gap, which leaves less to work out.
	closes bool
}

func challengeOf(pairs []Pair, narrowed, gap int) challenge {
	const enoughOddParts = 3
	pair := pairs[narrowed]
	xor := pair.Value ^ gap
	c := challenge{
		move:     Move{From: pair.Right, To: pair.Left + 1 + gap},
		gap:      gap,
		oddParts: min(enoughOddParts, bits.OnesCount(uint(xor))),
		closes:   gap == 0,
	}
	for i, other := range pairs {
		if i != narrowed && other.Value^xor < other.Value {
			c.answers++
			c.closes = c.closes || other.Value == xor
		}
	}
	return c
}

// compare is positive if c is the harder to answer. Of two equals the shorter move keeps more on the board.
func (c challenge) compare(other challenge) int {
	switch {
	case c.closes && !other.closes:
		return -1
	case other.closes && !c.closes:
		return 1
	}
	return cmp.Or(
		cmp.Compare(other.answers, c.answers),
		cmp.Compare(c.oddParts, other.oddParts),
		cmp.Compare(other.move.Steps(), c.move.Steps()),
		cmp.Compare(c.gap, other.gap),
	)
}
