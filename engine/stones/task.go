package stones

import (
	"slices"
	"strconv"
)

// Task is to beat the perfect bot, moving first.
type Task struct {
	Rules Rules
	Start Position
	// Pinned is the square of a stone that may not make the first move, or 0.
	// Without a pin no sliding task could need a gap widened, as some gap can always be narrowed to win.
	Pinned int
}

// PinnedWord comes before the square of a task's pinned stone.
const PinnedWord = "pinned"

// String gives the start in contest notation, and then what is unusual: "2 5 9 jumping pinned 9".
func (t Task) String() string {
	written := t.Start.String()
	if t.Rules == Jumping {
		written += " " + string(Jumping)
	}
	if t.Pinned != 0 {
		written += " " + PinnedWord + " " + strconv.Itoa(t.Pinned)
	}
	return written
}

// PinnedIn is the square of the stone that may not move in a position of this task, or 0.
func (t Task) PinnedIn(p Position) int {
	if slices.Equal(p, t.Start) {
		return t.Pinned
	}
	return 0
}

// Wins lists the winning moves that the task allows.
func (t Task) Wins(p Position) []Move {
	pinned := t.PinnedIn(p)
	return slices.DeleteFunc(t.Rules.WinningMoves(p), func(m Move) bool { return m.From == pinned })
}

// movesToShow is how many winning moves in a row are no longer luck.
func (t Task) movesToShow() int {
	if len(t.Start) <= 2 {
		return 3
	}
	return 4
}

// MovesToWin is how many winning moves in a row make the bot resign.
// That is three or four, unless the game itself can be over sooner.
func (t Task) MovesToWin() int {
	most := t.movesToShow()
	for moves := 1; moves < most; moves++ {
		if t.winsWithin(t.Start, moves) {
			return moves
		}
	}
	return most
}

func (t Task) winsWithin(p Position, moves int) bool {
	// Each stone beyond the final squares needs a move, which keeps the search small.
	home, _ := p.Index(len(p))
	if len(p)-home > 2*moves-1 {
		return false
	}
	for _, win := range t.Wins(p) {
		after := p.After(win)
		if after.Over() || t.winsWithin(after.After(t.Rules.Reply(after)), moves-1) {
			return true
		}
	}
	return false
}
