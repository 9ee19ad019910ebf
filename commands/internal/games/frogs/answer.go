package frogs

import (
	"errors"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/text"
	"pondbot/engine/frogs"
)

// This file has the game in which the bot guesses and the player answers.

func startTyped(c *play.Call) (chat.Reply, error) { return start(c, setup{chosenSize(c), botGuesses}) }

// think counts the codes that the answers leave, and picks the next guess if one is needed.
func (g *game) think() error {
	g.Pending = turn{}
	move := frogs.Move{}
	if g.last().Answer == g.Size.Win() {
		move.Fitting = frogs.Count(g.Size, g.rows())
	} else if next, err := frogs.Next(g.Size, g.rows(), g.Seed); err == nil {
		move = next
	} else if !errors.Is(err, frogs.ErrNoCodeFits) {
		return err
	}
	if len(g.Turns) > 0 {
		g.Turns[len(g.Turns)-1].Left = move.Fitting
	}
	g.Pending.Guess = move.Guess
	g.Pending.Within = move.Within
	return nil
}

func (g *game) record(answer frogs.Answer) {
	g.Pending.Answer = answer
	g.Turns = append(g.Turns, g.Pending)
}

// onGuessing makes a command for the caller's newest game, finished or not, if the bot is the guesser in it.
func onGuessing(handle func(*play.Call, puzzle.Board) (chat.Reply, error)) play.Handler {
	return func(c *play.Call) (chat.Reply, error) {
		b, found := runner.Latest(c)
		switch {
		case found && runner.State(b).Mode == botGuesses:
			return handle(c, b)
		case found && !b.Over:
			return chat.Reply{}, c.Refuse("frogs.you_are_guessing")
		}
		return chat.Reply{}, runner.NoGame(c)
	}
}

func answerTyped(c *play.Call, b puzzle.Board) (chat.Reply, error) {
	if b.Over {
		return chat.Reply{}, runner.NoGame(c)
	}
	answer := frogs.Answer{Frogs: c.Int("frogs", 0), Snakes: c.Int("snakes", 0)}
	return runner.Move(c, b, move{Kind: answering, Answer: answer})
}

func (g *game) answer(c puzzle.Turn, given frogs.Answer) error {
	if err := c.BarSolvers(); err != nil {
		return err
	}
	if g.stuck() {
		return c.Refuse("frogs.nothing_to_answer")
	}
	if impossible, ok := errors.AsType[*frogs.AnswerError](g.Size.CheckAnswer(given)); ok {
		return refuseAnswer(c.Request, impossible)
	}
	wasMiscounted := g.miscounted()
	g.record(given)
	if !wasMiscounted {
		if err := c.Work(moveEffort(g.Size), g.think); err != nil || !g.stuck() {
			return err
		}
	}
	return c.Work(coachEffort(g.Size), g.forgive)
}

// forgive is think for answers that no code fits. It believes a win if just one row speaks against it.
func (g *game) forgive() error {
	last := &g.Turns[len(g.Turns)-1]
	rows := g.rows()
	g.Pending = turn{}
	if last.Answer == g.Size.Win() && len(frogs.WrongRows(rows, last.Guess)) == 1 {
		last.Left = 1
		last.Off = 1
		return nil
	}
	move, err := frogs.NextForgiving(g.Size, rows, g.Seed)
	if errors.Is(err, frogs.ErrTwoMiscounts) {
		last.Left = 0
		last.Off = 2
		return nil
	}
	last.Left = move.Fitting
	last.Off = 1
	g.Pending.Guess = move.Guess
	g.Pending.Within = move.Within
	return err
}

func refuseAnswer(c *play.Request, impossible *frogs.AnswerError) error {
	answer := text.Str("answer", counts(impossible.Answer))
	switch impossible.Reason {
	case frogs.LoneSnake:
		return c.Refuse("frogs.lone_snake", answer)
	case frogs.OddSnakes:
		return c.Refuse("frogs.odd_snakes", answer)
	default:
		return c.Refuse("frogs.too_many", answer, text.Int("pegs", impossible.Size.Pegs))
	}
}

func (codePuzzle) Undo(t puzzle.Turn, g *game) error {
	if g.Mode != botGuesses || len(g.Turns) == 0 {
		return t.Refuse("frogs.nothing_to_undo")
	}
	if err := t.BarSolvers(); err != nil {
		return err
	}
	g.Pending = turn{Row: frogs.Row{Guess: g.last().Guess}, Within: g.last().Within}
	g.Turns = g.Turns[:len(g.Turns)-1]
	g.Code = frogs.Code{}
	return nil
}

func revealTyped(c *play.Call, b puzzle.Board) (chat.Reply, error) {
	code, err := readCode(c.Request, runner.State(b).Size, c.Text("code", ""))
	if err != nil {
		return chat.Reply{}, err
	}
	return runner.Move(c, b, move{Kind: revealing, Code: draftOf(code)})
}

func (codePuzzle) Form(say text.Language, g game, m move) chat.Form {
	title := say.Text("frogs.name")
	label := say.Text("frogs.form_guess")
	switch m.Kind {
	case revealing:
		title = say.Text("frogs.form_title")
		label = say.Text("frogs.form_code")
	case hiding:
		title = say.Text("frogs.button_hide")
		label = say.Text("frogs.form_hide", text.Int("pegs", g.Size.Pegs), text.Int("colours", g.Size.Colours))
	}
	return chat.Form{Title: title, Fields: []chat.Field{{Label: label, Placeholder: exampleCode(g.Size)}}}
}

func (codePuzzle) ReadForm(c *play.Request, g game, m move) (move, error) {
	code, err := readCode(c, g.Size, c.Value(0))
	return move{Kind: m.Kind, Code: draftOf(code)}, err
}
