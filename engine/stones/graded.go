package stones

import (
	"slices"

	"pondbot/engine/internal/draw"
)

// This file sets the tasks of the three highest levels. A seed gives the same one in every release.

const (
	expertStones = 7
	masterStones = 8
	legendStones = 5
)

// longestReach is the most moves that one stone has at the start, so that they fit one menu.
const longestReach = 24

// ExpertTask has a lone stone and three pairs, and each move must balance all four gaps.
func ExpertTask(seed uint64) Task {
	const widestSpace = 4
	for choices := draw.New(seed); ; {
		t := Task{Rules: Sliding, Start: dealGaps(expertStones, widestSpace, choices)}
		if t.forces(LongBalance, LongBalance) {
			return t
		}
	}
}

// MasterTask pins the one stone that could win by narrowing a gap, so that the only winning move widens one.
func MasterTask(seed uint64) Task {
	const widestSpace = 16
	for choices := draw.New(seed); ; {
		t := Task{Rules: Sliding, Start: dealGaps(masterStones, widestSpace, choices)}
		usual, _ := t.Explain(t.Start, nil)
		t.Pinned = usual.Move.From
		if t.forces(Widen, LongBalance) {
			return t
		}
	}
}

// LegendTask has jumping stones, and its first move must change how they pair.
func LegendTask(seed uint64) Task {
	for choices := draw.New(seed); ; {
		t := Task{Rules: Jumping, Start: choices.Order(longestReach)[:legendStones]}
		slices.Sort(t.Start)
		if t.forces(NewPartner, MendPair) {
			return t
		}
	}
}

// dealGaps gives the pairs gaps that all differ, since an empty gap or two equal ones could be ignored.
func dealGaps(stones, widestSpace int, choices draw.Stream) Position {
	gaps := choices.Order(longestReach)
	p := make(Position, stones)
	square := -1
	for i := range p {
		if i%2 == firstRight(p) {
			square += gaps[i/2] + 1
		} else {
			square += choices.Below(widestSpace+1) + 1
		}
		p[i] = square
	}
	return p
}

// forces reports whether the task has only one first move, which takes one idea, and later moves that take another.
func (t Task) forces(first, later Idea) bool {
	// The opening alone turns most tasks down, and needs no reply from the bot.
	if o := t.opening(); o.idea != first || o.wins != 1 {
		return false
	}
	steps := t.Solve()
	for _, step := range steps[1:] {
		if step.Idea != later || t.ways(step) != 1 {
			return false
		}
	}
	return len(steps) == t.movesToShow()
}

// ways counts the winning moves that take the same idea as a step.
func (t Task) ways(step Step) (ways int) {
	for _, move := range t.Wins(step.Before) {
		if t.Rules.stepOf(step.Before, step.Last, move).Idea == step.Idea {
			ways++
		}
	}
	return ways
}
