package round

import (
	"slices"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/store"
)

// This file leads a player through a round that has several tasks. One board shows each of them in turn.

// maxTasks is the most in one round.
const maxTasks = 20

// taskIn names one of a round's, counted from 0.
type taskIn struct {
	Round string
	Task  int
}

// hasTasksLeft reports whether another comes after the one on the board.
func (r Round) hasTasksLeft(b puzzle.Board) bool { return len(b.Attempt.Earlier) < len(r.More) }

// nextTask only redraws the board if it has got that far already, so a doubled tap skips nothing.
func (h Handlers) nextTask(c *play.Call, wanted taskIn) (chat.Reply, error) {
	return withRound(c, wanted.Round, func(c *play.Call, r Round) (chat.Reply, error) {
		fresh, err := h.freshTask(c, r)
		if err != nil {
			return chat.Reply{}, err
		}
		var b puzzle.Board
		err = c.Records.Write(func(tx *store.Tx) error {
			r, err := playable(c, tx, c.Channel, r.ID)
			if err != nil {
				return err
			}
			var entered bool
			b, entered = puzzle.FindAttempt(tx, c.Member, c.Channel, attemptID(r.ID, c.Member.ID))
			switch {
			case !entered:
				return pressPlay(c, r.ID)
			case b.Over && r.hasTasksLeft(b) && wanted.Task == len(b.Attempt.Earlier)+1:
				b = h.afterTask(c, r, b, fresh)
				puzzle.PutAttempt(tx, b)
			}
			return nil
		})
		if err != nil {
			return chat.Reply{}, err
		}
		return c.Reply(h.game(r).Draw(c, b))
	})
}

// afterTask takes a fresh task for a player who has more time, and otherwise none.
func (h Handlers) afterTask(c *play.Call, r Round, done puzzle.Board, fresh string) puzzle.Board {
	attempt := puzzle.Attempt{
		Home: r.Channel, Round: r.ID, Line: done.Attempt.Line, Task: fresh,
		Joined: done.Attempt.Joined, Seconds: done.Attempt.Seconds,
		BarsUntil: done.Attempt.BarsUntil, Until: done.Attempt.Until,
		Earlier: append(slices.Clip(done.Attempt.Earlier), done.Part()),
	}
	if fresh == "" {
		attempt.Task = r.Tasks()[len(attempt.Earlier)]
	}
	if fresh == "" && r.Variants {
		attempt.Task = h.game(r).Disguise(attempt.Task, c.Rand)
	}
	b := h.game(r).NewAttempt(c.Member, puzzle.Round, done.ID, attempt)
	b.Turn = done.Turn + 1
	return b
}
