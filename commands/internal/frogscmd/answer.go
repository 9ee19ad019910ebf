package frogscmd

import (
	"errors"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/frogs"
)

// This file has the game in which the bot guesses and the player answers.

func startTyped(c *play.Call) (chat.Reply, error) { return start(c, chosenSize(c)) }

func start(c *play.Call, size frogs.Size) (chat.Reply, error) {
	g := game{Size: size, Mode: botGuesses, Seed: c.Rand.Uint64()}
	if err := c.Work(moveEffort(size), g.think); err != nil {
		return chat.Reply{}, err
	}
	return boards.Start(c, board{State: g})
}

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
	g.Pending.Guess, g.Pending.Within = move.Guess, move.Within
	return nil
}

func (g *game) record(answer frogs.Answer) {
	g.Pending.Answer = answer
	g.Turns = append(g.Turns, g.Pending)
}

// latestGuessing returns the caller's newest game if the bot is the guesser in it.
func latestGuessing(c *play.Call) (board, error) {
	b, found := boards.Latest(c)
	switch {
	case !found || b.Stopped || (b.Over && b.State.Mode != botGuesses):
		return b, boards.NoGame(c)
	case b.State.Mode != botGuesses:
		return b, c.Refuse("frogs.you_are_guessing")
	}
	return b, nil
}

func answerTyped(c *play.Call) (chat.Reply, error) {
	b, err := latestGuessing(c)
	if err != nil {
		return chat.Reply{}, err
	}
	if b.Over {
		return chat.Reply{}, boards.NoGame(c)
	}
	return answer(c, b, frogs.Answer{Frogs: c.Int("frogs", 0), Snakes: c.Int("snakes", 0)})
}

func answerClicked(c *play.Call) (chat.Reply, error) {
	b, err := boards.Clicked(c)
	if err != nil {
		return chat.Reply{}, err
	}
	digits := c.Value(0)
	if digits == "" {
		digits = c.Arg(play.BoardArgs)
	}
	if len(digits) != 2 {
		return chat.Reply{}, c.Refuse("general.unknown")
	}
	return answer(c, b, frogs.Answer{Frogs: int(digits[0] - '0'), Snakes: int(digits[1] - '0')})
}

func answerDigits(a frogs.Answer) string { return strings.ReplaceAll(a.String(), " ", "") }

func answer(c *play.Call, b board, given frogs.Answer) (chat.Reply, error) {
	g := &b.State
	if g.stuck() {
		return chat.Reply{}, c.Refuse("frogs.nothing_to_answer")
	}
	if impossible, ok := errors.AsType[*frogs.AnswerError](g.Size.CheckAnswer(given)); ok {
		return chat.Reply{}, refuseAnswer(c, impossible)
	}
	g.record(given)
	if err := c.Work(moveEffort(g.Size), g.think); err != nil {
		return chat.Reply{}, err
	}
	b.Over = g.cracked()
	return boards.Save(c, b)
}

func refuseAnswer(c *play.Call, impossible *frogs.AnswerError) error {
	answer := text.Str("answer", answerMarks(impossible.Answer))
	switch impossible.Reason {
	case frogs.LoneSnake:
		return c.Refuse("frogs.lone_snake", answer)
	case frogs.OddSnakes:
		return c.Refuse("frogs.odd_snakes", answer)
	default:
		return c.Refuse("frogs.too_many", answer, text.Int("pegs", impossible.Size.Pegs))
	}
}

func undoTyped(c *play.Call) (chat.Reply, error) {
	b, err := latestGuessing(c)
	if err != nil {
		return chat.Reply{}, err
	}
	return undo(c, b)
}

func undoClicked(c *play.Call) (chat.Reply, error) {
	b, err := boards.Clicked(c)
	if err != nil {
		return chat.Reply{}, err
	}
	return undo(c, b)
}

// undo also reopens a game that a slip of the finger ended.
func undo(c *play.Call, b board) (chat.Reply, error) {
	g := &b.State
	if len(g.Turns) == 0 {
		return chat.Reply{}, c.Refuse("frogs.nothing_to_undo")
	}
	g.Pending = turn{Row: frogs.Row{Guess: g.last().Guess}, Within: g.last().Within}
	g.Turns = g.Turns[:len(g.Turns)-1]
	g.Code, b.Over = frogs.Code{}, false
	return boards.Save(c, b)
}

func revealTyped(c *play.Call) (chat.Reply, error) {
	b, err := latestGuessing(c)
	if err != nil {
		return chat.Reply{}, err
	}
	return reveal(c, b, c.Text("code", ""))
}

func askForCode(c *play.Call) (chat.Reply, error) {
	b, err := boards.Clicked(c)
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Reply{Form: &chat.Form{
		ID: b.Control(revealControl), Title: c.ToUser.Text("frogs.form_title"),
		Fields: []chat.Field{{Label: c.ToUser.Text("frogs.form_code"), Placeholder: exampleCode(b.State.Size)}},
	}}, nil
}

func revealSent(c *play.Call) (chat.Reply, error) {
	b, err := boards.Played(c)
	if err != nil {
		return chat.Reply{}, err
	}
	return reveal(c, b, c.Value(0))
}

// reveal ends only a game that cannot go on. The bot's guesses never look at the code.
func reveal(c *play.Call, b board, typed string) (chat.Reply, error) {
	code, err := readCode(c, b.State.Size, typed)
	if err != nil {
		return chat.Reply{}, err
	}
	b.State.Code = code
	b.Over = b.Over || b.State.stuck()
	return boards.Save(c, b)
}
