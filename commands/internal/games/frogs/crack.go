package frogs

import (
	"slices"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/text"
	"pondbot/engine/frogs"
)

// This file has the games in which the bot hides a code and people guess.

const (
	ruledOutMistake = "ruled_out"
	// repeatMistake is only in results from when a repeated guess was let through.
	repeatMistake = "repeat"
)

func crackTyped(c *play.Call) (chat.Reply, error) {
	size := chosenSize(c)
	if c.Has("difficulty") {
		if c.Has("pegs") || c.Has("colours") {
			return chat.Reply{}, c.Refuse("frogs.difficulty_and_size")
		}
		size = levelSizes[puzzle.Difficulty(c.Text("difficulty", ""))]
	}
	return start(c, setup{size, mode(c.Text("mode", string(solo)))})
}

// onCracking makes a command for the game in which the caller guesses: their own, or else the channel's.
// The code is zero if the command gave none.
func onCracking(handle func(*play.Call, puzzle.Board, frogs.Code) (chat.Reply, error)) play.Handler {
	return func(c *play.Call) (chat.Reply, error) {
		b, err := typedCracking(c)
		var code frogs.Code
		if err == nil && c.Has("code") {
			code, err = readCode(c.Request, runner.State(b).Size, c.Text("code", ""))
		}
		if err != nil {
			return chat.Reply{}, err
		}
		return handle(c, b, code)
	}
}

func typedCracking(c *play.Call) (puzzle.Board, error) {
	own, found := runner.Latest(c)
	playing := found && !own.Over
	if playing && runner.State(own).Mode != botGuesses {
		return own, nil
	}
	if shared, open := runner.Shared(c); open {
		return shared, nil
	}
	if playing {
		return own, runner.UnlessInRound(c, c.Refuse("frogs.i_am_guessing"))
	}
	return own, runner.UnlessInRound(c, c.Refuse("frogs.nothing_to_crack"))
}

func guessTyped(c *play.Call, b puzzle.Board, code frogs.Code) (chat.Reply, error) {
	return runner.Move(c, b, move{Code: draftOf(code)})
}

func (g *game) guess(t puzzle.Turn, code frogs.Code) (effect puzzle.Effect[move], err error) {
	if i := slices.IndexFunc(g.Turns, func(earlier turn) bool { return earlier.Guess == code }); i >= 0 {
		return effect, t.Refuse("frogs.guessed_before", text.Int("row", i+1))
	}
	i, ruledOut := frogs.RuledOutBy(g.rows(), code)
	if t.Scored && ruledOut {
		// A busy bot lets the mistake go unnoted, and still takes the guess.
		_ = t.Work(moveEffort(g.Size), func() error {
			if wasteful(g.Size, g.rows(), code) {
				effect.Mistakes = []puzzle.Mistake{{Kind: ruledOutMistake, Number: i + 1}}
			}
			return nil
		})
	}
	if g.Mode == slippery {
		err = t.Work(moveEffort(g.Size), func() error { return g.slipAway(code) })
	}
	g.Turns = append(g.Turns, turn{Row: frogs.Row{Guess: code, Answer: frogs.Score(g.Code, code)}, By: t.Player})
	g.Hints = hints{Used: g.Hints.Used}
	return effect, err
}

// wasteful reports whether a guess leaves, on average, half as many codes again as one that
// fits would. Being ruled out is not enough: the best guess often cannot be the code.
func wasteful(size frogs.Size, rows []frogs.Row, guess frogs.Code) bool {
	fitting, _ := frogs.Example(size, rows) // the hidden code fits every row
	left := func(code frogs.Code) (squares int) {
		parts, _ := frogs.Split(size, rows, code)
		for _, part := range parts {
			squares += part.Codes * part.Codes
		}
		return squares
	}
	return 2*left(guess) >= 3*left(fitting)
}

// slipAway changes the secret to one that gives the guess its least helpful answer.
func (g *game) slipAway(guess frogs.Code) error {
	worst, err := frogs.Slippery(g.Size, g.rows(), guess)
	if err != nil {
		return err
	}
	g.Code, err = frogs.Example(g.Size, append(g.rows(), frogs.Row{Guess: guess, Answer: worst}))
	return err
}

func (codePuzzle) Mistake(say text.Language, mistake puzzle.Mistake) string {
	if mistake.Kind == repeatMistake {
		return say.Text("frogs.mistake_repeat")
	}
	return say.Text("frogs.mistake_ruled_out", text.Int("row", mistake.Number))
}
