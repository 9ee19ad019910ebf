package frogscmd

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/frogs"
)

// hints go in steps, which start again after each guess.
type hints struct {
	Used    int  `json:"used,omitempty"`
	Counted bool `json:"counted,omitempty"`
	// Offered says that the player knows that a guess can be checked.
	Offered bool       `json:"offered,omitempty"`
	Checked frogs.Code `json:"checked,omitzero"`
}

func hintTyped(c *play.Call) (chat.Reply, error) {
	b, err := typedCracking(c)
	if err != nil {
		return chat.Reply{}, err
	}
	if !c.Has("code") {
		return hint(c, b, padView{})
	}
	code, err := readCode(c, b.State.Size, c.Text("code", ""))
	if err != nil {
		return chat.Reply{}, err
	}
	return saveHint(c, b, padView{draft: draftOf(code), note: b.State.check(c.Say, code)})
}

func hintClicked(c *play.Call) (chat.Reply, error) {
	b, picked, err := clickedCracking(c)
	if err != nil {
		return chat.Reply{}, err
	}
	view := padView{draft: picked, private: c.Origin.Private}
	if b.Turn != c.IntArg(1) {
		// A doubled click must not give away the next step.
		view.note = c.Say.Text("frogs.board_changed")
		return c.Reply(drawCracking(c.Say, b, view))
	}
	return hint(c, b, view)
}

func hint(c *play.Call, b board, view padView) (chat.Reply, error) {
	g := &b.State
	intended, complete := view.draft.code(g.Size)
	var err error
	switch {
	case !g.Hints.Counted:
		err = c.Work(moveEffort(g.Size), func() error {
			view.note = g.count(c.Say)
			return nil
		})
	case complete && intended != g.Hints.Checked:
		view.note = g.check(c.Say, intended)
	case !g.Hints.Offered && len(g.Turns) > 0:
		g.Hints.Offered, view.note = true, c.Say.Text("frogs.hint_offer")
	default:
		err = c.Work(coachEffort(g.Size), func() (err error) {
			view.note, err = g.advise(c.Say)
			view.draft = draftOf(g.Hints.Checked)
			return err
		})
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return saveHint(c, b, view)
}

func saveHint(c *play.Call, b board, view padView) (chat.Reply, error) {
	if err := boards.Store(c, &b); err != nil {
		return chat.Reply{}, err
	}
	view.note = "💡 " + view.note
	return c.Reply(drawCracking(c.Say, b, view))
}

func (g *game) count(say text.Language) string {
	g.Hints.Used++
	g.Hints.Counted = true
	return say.Count("frogs.codes_fit", int64(frogs.Count(g.Size, g.rows())))
}

func (g *game) check(say text.Language, intended frogs.Code) string {
	g.Hints.Used++
	g.Hints.Offered, g.Hints.Checked = true, intended
	i, ruledOut := frogs.RuledOutBy(g.rows(), intended)
	if !ruledOut {
		return say.Text("frogs.hint_possible")
	}
	row := g.Turns[i]
	return say.Text("frogs.hint_ruled_out", text.Int("row", i+1),
		text.Str("would", answerMarks(frogs.Score(intended, row.Guess))), text.Str("was", answerMarks(row.Answer)))
}

func (g *game) advise(say text.Language) (string, error) {
	advice, err := frogs.Best(g.Size, g.rows())
	if err != nil {
		return "", err
	}
	g.Hints.Used++
	g.Hints.Checked = advice.Guess
	if advice.Exact {
		return say.Text("frogs.hint_best", text.Str("guess", marks(advice.Guess))), nil
	}
	return say.Text("frogs.hint_estimate", text.Str("guess", marks(advice.Guess))), nil
}
