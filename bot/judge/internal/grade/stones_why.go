package grade

import (
	"slices"

	"pondbot/bot/judge/internal/words"
	"pondbot/engine/stones"
)

// stonesLesson explains a position that can be won, in which a program has gone wrong.
type stonesLesson struct {
	rules    stones.Rules
	position stones.Position
}

// win prefers a move that narrows a gap, as the ideas speak of those.
func (l stonesLesson) win() stones.Move {
	for _, move := range l.rules.WinningMoves(l.position) {
		narrows := func(pair stones.Pair) bool { return pair.Right == move.From }
		if l.rules == stones.Sliding && slices.ContainsFunc(l.rules.Pairs(l.position), narrows) {
			return move
		}
	}
	return l.rules.BestMove(l.position)
}

func (l stonesLesson) winningMove() words.Text {
	win := l.win()
	return words.Say("stones.winning", spoken(l.position, win), win.From, win.To, l.position.After(win))
}

// idea is the simplest reason why the winning move wins.
func (l stonesLesson) idea() words.Text {
	after := l.position.After(l.win())
	isOpen := func(pair stones.Pair) bool { return pair.Value != 0 }
	switch {
	case after.Over():
		return words.Say("stones.idea_last")
	case l.rules == stones.Jumping:
		return words.Say("stones.idea_balance")
	case slices.ContainsFunc(l.rules.Pairs(after), isOpen):
		return words.Say("stones.idea_equal") // four stones make only two pairs
	default:
		return words.Say("stones.idea_close")
	}
}

// theory sets the position that the program left beside the one that it should have left.
func (l stonesLesson) theory(left stones.Position) words.Text {
	return words.Join(" ",
		words.Say("stones.pairing_"+string(l.rules)),
		words.Say("stones.after_own", l.worths(left)),
		words.Say("stones.after_winning", l.worths(l.position.After(l.win()))),
		words.Say("stones.xor"),
	)
}

// worths gives "the stone on 2 is worth 2 and (5, 9) is worth 3".
func (l stonesLesson) worths(p stones.Position) words.Text {
	var worths []words.Text
	for _, pair := range l.rules.Pairs(p) {
		if pair.Left < 0 {
			worths = append(worths, words.Say("stones.single", pair.Right, pair.Value))
		} else {
			worths = append(worths, words.Say("stones.pair", pair.Left, pair.Right, pair.Value))
		}
	}
	return words.List(worths)
}

// misreading names a way to read a bad move as a winning one.
func (l stonesLesson) misreading(index, steps int64) words.Text {
	count := int64(len(l.position))
	for _, win := range l.rules.WinningMoves(l.position) {
		stone, _ := l.position.Index(win.From)
		rightSteps := steps == int64(win.Steps())
		switch {
		case index == int64(stone)+1 && rightSteps && index == count:
			return words.Say("stones.from_one")
		case index == int64(stone) && steps == int64(win.To) && steps == 0:
			return words.Say("stones.prints_target")
		case index == int64(win.From) && rightSteps && index >= count:
			return words.Say("stones.prints_square")
		}
	}
	if steps < 0 && l.position[count-1] > 1<<15-1 {
		return words.Say("stones.overflow")
	}
	return words.Text{}
}
