package frogs

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/puzzle"
	"pondbot/engine/frogs"
)

// codePuzzle is frogs in every mode, whoever guesses.
type codePuzzle struct{}

var info = puzzle.Info{
	Name: "frogs", Title: "frogs.name", Icon: "🐸", Start: "frogs start", Colour: 0x7cc95f,
	MostTries: 20, ScoredTries: 12, TriesAreGuesses: true,
}

var runner = puzzle.NewRunner[task, game, move](info, codePuzzle{})

type view = puzzle.View[game, move]

// move is a guess, unless its Kind says otherwise. The draft of an answer has only its Frogs.
type move struct {
	Kind kind
	Code draft
	frogs.Answer
}

type kind string

const (
	guessing  kind = ""
	answering kind = "answer"
	revealing kind = "reveal"
	hiding    kind = "hide"
	// checking is for a hint: it asks about the code, whichever hint is next.
	checking kind = "check"
)

func (codePuzzle) Begin(t task) game { return game{Size: t.size, Mode: solo, Code: t.code} }

func (codePuzzle) Apply(t puzzle.Turn, g *game, m move) (effect puzzle.Effect[move], err error) {
	code, complete := m.Code.code(g.Size)
	botsTurn := g.Mode == botGuesses
	switch {
	case g.Mode == duel:
		return g.duelMove(t, m)
	case botsTurn && m.Kind == answering:
		return effect, g.answer(t, m.Answer)
	case botsTurn && m.Kind == revealing && complete:
		g.Code = code // the bot's guesses never look at it
		return effect, nil
	case botsTurn || m.Kind != guessing:
		return effect, t.Malformed()
	case !complete:
		return effect, t.Refuse("frogs.draft_short")
	}
	effect, err = g.guess(t, code)
	if err == nil && g.cracked() && g.Mode != slippery {
		g.appraise(t)
	}
	return effect, err
}

func (codePuzzle) Status(g game) puzzle.Status {
	if g.Mode == duel {
		return g.duelStatus()
	}
	return puzzle.Status{
		Tries:  len(g.Turns),
		Turns:  len(g.Turns),
		Solved: g.cracked(),
		Over:   g.miscounted() && !g.Code.IsZero(),
	}
}

func (codePuzzle) Draw(v view) chat.Message {
	switch v.State.Mode {
	case botGuesses:
		return drawGuessing(v)
	case duel:
		return drawDuel(v)
	}
	return drawCracking(v)
}

func (codePuzzle) Draftable(g game, m move) bool {
	if g.Mode == botGuesses {
		return m == move{} || (m.Kind == answering && len(snakesWith(g.Size, m.Frogs)) > 0)
	}
	return !g.stillHiding() && m.Kind == guessing && m.Code.fits(g.Size)
}
