package stones

import (
	"slices"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/text"
	"pondbot/engine/stones"
)

// stonesPuzzle is a game against the bot or a member. In a round, each game from the start is one try.
type stonesPuzzle struct{}

var info = puzzle.Info{
	Name: "stones", Title: "stones.name", Icon: "🪨", Start: "stones start", Colour: 0x1aa3a8,
	MostTries: 1, ScoredTries: puzzle.MaxTries,
}

var runner = puzzle.NewRunner[stones.Task, match, move](info, stonesPuzzle{})

type view = puzzle.View[match, move]

// move slides a stone or, if it is again, begins the next try. A draft has only its From, which may name no stone.
type move stones.Move

var again = move{From: -1, To: -1}

// longestTry ends a game on a task that drags on, so that a round's attempt ends.
const longestTry = 200

func (stonesPuzzle) Begin(t stones.Task) match {
	return match{
		Game:    stones.NewGame(t.Rules, t.Start),
		Pinned:  t.Pinned,
		Level:   stones.Perfect,
		Longest: longestTry,
		ToWin:   t.MovesToWin(),
	}
}

func (stonesPuzzle) Apply(t puzzle.Turn, m *match, mv move) (effect puzzle.Effect[move], err error) {
	switch {
	case mv == again && m.mayRestart(t.Terms):
		m.Earlier = append(m.Earlier, m.outcome())
		m.Game = stones.NewGame(m.Rules, m.Start)
		return effect, nil
	case mv == again || m.ended():
		return effect, t.Malformed()
	case m.isPinned(mv.From):
		return effect, t.Refuse("stones.foul_pinned", text.Int("from", mv.From))
	}
	if err := m.Play(stones.Move(mv)); err != nil {
		return effect, refuseMove(t.Request, m.Position, err)
	}
	m.Resigned = !t.Versus && m.pastToWin() && m.Slips[m.Starter] == nil && !m.Over()
	m.Hinted = false
	if !t.Versus && !m.Resigned {
		err = m.answer(t.Rand)
	}
	if slip := m.Slips[m.Starter]; slip != nil {
		effect.Mistakes = []puzzle.Mistake{{Kind: "slip", Number: ownMoveNumber(slip)}}
	}
	return effect, err
}

func (stonesPuzzle) Status(m match) puzzle.Status {
	return puzzle.Status{
		Tries:  len(m.Earlier) + min(m.Played, 1),
		MidTry: !m.ended(),
		Solved: m.outcome().Won,
		Turns:  m.Played + int(m.Starter),
		Won:    [2]bool{m.outcome().Won, m.Over() && !m.outcome().Won},
	}
}

func (stonesPuzzle) SetStarter(m *match, guestStarts bool) {
	m.Starter = stones.First
	if guestStarts {
		m.Starter = stones.Second
	}
}

func (stonesPuzzle) Draftable(m match, draft move) bool {
	return draft.To == 0 && slices.Contains(movableStones(m), draft.From)
}

func (stonesPuzzle) Undo(t puzzle.Turn, m *match) error {
	switch {
	case m.Played < movesPerUndo:
		return t.Refuse("stones.nothing_to_undo")
	case !m.Undo(movesPerUndo):
		return t.Refuse("stones.too_far_back")
	}
	m.Hinted = false
	m.Undos++
	return nil
}

func (stonesPuzzle) Mistake(say text.Language, mistake puzzle.Mistake) string {
	return say.Text("stones.mistake_slip", text.Int("number", mistake.Number))
}

func moveTyped(c *play.Call, b puzzle.Board) (chat.Reply, error) {
	return runner.Move(c, b, move{From: c.Int("from", 0), To: c.Int("to", 0)})
}

func hintTyped(c *play.Call, b puzzle.Board) (chat.Reply, error) { return runner.Hint(c, b, move{}) }

// undoTyped also takes the game that the caller has just lost, when undo is wanted most.
func undoTyped(c *play.Call) (chat.Reply, error) {
	b, found := runner.Latest(c)
	if !found || (b.Policy != puzzle.Duel && runner.State(b).outcome().Won) {
		return chat.Reply{}, runner.NoGame(c)
	}
	return runner.Undo(c, b)
}
