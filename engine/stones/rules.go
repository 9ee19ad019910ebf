package stones

import "iter"

// Rules says where a stone may go.
type Rules string

// The two sets of rules.
const (
	Sliding Rules = "sliding" // left, but never onto a stone or over one
	Jumping Rules = "jumping" // to any free square on the left: Welter's game
)

// Check returns nil for a legal move, and otherwise a *MoveError.
func (r Rules) Check(p Position, m Move) error {
	i, found := p.Index(m.From)
	_, taken := p.Index(m.To)
	switch {
	case !found:
		return &MoveError{Move: m, Foul: NoStone}
	case m.To >= m.From:
		return &MoveError{Move: m, Foul: NotLeft}
	case m.To < 0:
		return &MoveError{Move: m, Foul: BelowZero}
	case taken:
		return &MoveError{Move: m, Foul: OntoStone, Blocker: m.To}
	case r != Jumping && i > 0 && p[i-1] > m.To:
		return &MoveError{Move: m, Foul: OverStone, Blocker: p[i-1]}
	}
	return nil
}

// Room counts the squares that stone i can move to.
func (r Rules) Room(p Position, i int) int {
	if r == Jumping {
		return p.freeBefore(i)
	}
	return p.gapBefore(i)
}

// Moves yields the legal moves of stone i, shortest first.
func (r Rules) Moves(p Position, i int) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		for n := range r.Room(p, i) {
			if !yield(p.nthMove(i, n)) {
				return
			}
		}
	}
}

// CountMoves counts the legal moves of all stones.
func (r Rules) CountMoves(p Position) int64 {
	var count int64
	for i := range p {
		count += int64(r.Room(p, i))
	}
	return count
}

// Value is the position's nim-value: 0 exactly when the player to move loses to perfect play.
func (r Rules) Value(p Position) int {
	if r == Jumping {
		return jumpingValue(p)
	}
	return slidingValue(p)
}

// WinningMoves lists, from left to right, every move that leaves a value of 0.
// A stone has at most one.
func (r Rules) WinningMoves(p Position) []Move {
	return r.appendWins(nil, p)
}

func (r Rules) appendWins(wins []Move, p Position) []Move {
	if r == Jumping {
		return appendJumpingWins(wins, p)
	}
	return appendSlidingWins(wins, p)
}

// Pair is two stones that count together. An odd stone out is paired with square -1.
type Pair struct {
	Left, Right int
	// Value is the number of free squares between the two under Sliding,
	// and (Left XOR Right) - 1 under Jumping, where an odd stone out counts as its square.
	Value int
}

// Pairs splits the stones into pairs whose values XOR to the position's Value.
func (r Rules) Pairs(p Position) []Pair {
	if r == Jumping {
		return jumpingPairs(p)
	}
	return slidingPairs(p)
}
