package stones

import (
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/text"
)

// Hint shows the next reason for the move. A hint stays until the position changes.
func (stonesPuzzle) Hint(t puzzle.Turn, m *match, _ move) (effect puzzle.Effect[move], err error) {
	switch {
	case !m.Hinted:
		m.Hinted = true
		m.HintPage = 0
	case m.HintPage+1 < len(m.hints(t.Say)):
		m.HintPage++
	default:
		return effect, nil
	}
	m.Hints++
	return effect, nil
}

// hints lead to the move step by step in a task. A free game gives it at once.
func (m match) hints(say text.Language) []string {
	step, wins := m.task().Explain(m.Position, lastMove(m.Game))
	if wins && m.isTask() {
		return reasons(say, m.task(), step)
	}
	move := text.Str("move", arrow(m.Rules.BestMove(m.Position)))
	slip := m.Slips[m.Starter]
	switch {
	case wins:
		return []string{say.Text("stones.hint_win", move)}
	case slip != nil && m.Played-slip.Number < len(m.Recent):
		return []string{say.Count("stones.hint_undo", int64((m.Played+1-slip.Number)/movesPerUndo))}
	}
	return []string{say.Text("stones.hint_resist", move)}
}

// shownHint is empty if none was asked for. It also reports whether it is the last for this position.
func (m match) shownHint(say text.Language) (hint string, isLast bool) {
	if !m.Hinted || m.ended() {
		return "", m.Hinted
	}
	hints := m.hints(say)
	page := min(m.HintPage, len(hints)-1)
	return "💡 " + hints[page], page == len(hints)-1
}
