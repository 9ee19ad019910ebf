package frogs

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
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

func hintTyped(c *play.Call, b puzzle.Board, code frogs.Code) (chat.Reply, error) {
	if code.IsZero() {
		return runner.Hint(c, b, move{})
	}
	return runner.Hint(c, b, move{Kind: checking, Code: draftOf(code)})
}

func (codePuzzle) Hint(t puzzle.Turn, g *game, m move) (effect puzzle.Effect[move], err error) {
	intended, complete := m.Code.code(g.Size)
	effect.Draft.Code = m.Code
	switch {
	case g.Mode == botGuesses:
		err = t.Refuse("frogs.i_am_guessing")
	case complete && (m.Kind == checking || (g.Hints.Counted && intended != g.Hints.Checked)):
		effect.Note = g.check(t.Say, intended)
	case !g.Hints.Counted:
		err = t.Work(moveEffort(g.Size), func() error {
			effect.Note = g.count(t.Say)
			return nil
		})
	case !g.Hints.Offered && len(g.Turns) > 0:
		g.Hints.Offered = true
		effect.Note = t.Say.Text("frogs.hint_offer")
	default:
		err = t.Work(coachEffort(g.Size), func() (err error) {
			effect.Note, err = g.advise(t.Say)
			effect.Draft.Code = draftOf(g.Hints.Checked)
			return err
		})
	}
	effect.Note = "💡 " + effect.Note
	return effect, err
}

func (g *game) count(say text.Language) string {
	g.Hints.Used++
	g.Hints.Counted = true
	return say.Count("frogs.codes_fit", int64(frogs.Count(g.Size, g.rows()))) + "."
}

func (g *game) check(say text.Language, intended frogs.Code) string {
	g.Hints.Used++
	g.Hints.Offered = true
	g.Hints.Checked = intended
	i, ruledOut := frogs.RuledOutBy(g.rows(), intended)
	if !ruledOut {
		return say.Text("frogs.hint_possible")
	}
	row := g.Turns[i]
	return say.Text("frogs.hint_ruled_out", text.Str("guess", pegs(row.Guess)),
		text.Str("would", counts(frogs.Score(intended, row.Guess))), text.Str("was", counts(row.Answer)))
}

func (g *game) advise(say text.Language) (string, error) {
	advice, err := frogs.Best(g.Size, g.rows())
	if err != nil {
		return "", err
	}
	g.Hints.Used++
	g.Hints.Checked = advice.Guess
	if advice.Exact {
		return say.Text("frogs.hint_best", text.Str("guess", pegs(advice.Guess))), nil
	}
	return say.Text("frogs.hint_estimate", text.Str("guess", pegs(advice.Guess))), nil
}
