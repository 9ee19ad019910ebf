package puzzle

import (
	"iter"
	"slices"

	"pondbot/commands/chat"
	"pondbot/commands/internal/history"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/engine/round"
	"pondbot/engine/session"
)

// This file gives the attempts at a round to its host and to the history.

// Attempts returns the attempts at an open round as they stand. They are best read after the channel is unlocked.
func Attempts(tx *session.Tx, roundID string) iter.Seq[history.Result] {
	stored := boards.All(tx, roundID+".")
	return func(yield func(history.Result) bool) {
		for b := range stored {
			if !yield(b.result()) {
				return
			}
		}
	}
}

// AttemptOf is one member's attempt at an open round.
func AttemptOf(tx *session.Tx, roundID, member string) (history.Result, bool) {
	b, found := boards.Get(tx, AttemptID(roundID, member))
	if !found {
		return history.Result{}, false
	}
	return b.result(), true
}

func (b Board) result() history.Result {
	a := b.Attempt
	entry := round.Entry{
		Player: round.Player{ID: b.Players[0].ID, Name: b.Players[0].Name}, Joined: a.Joined, Seconds: a.Seconds,
		Attempt: round.Attempt{Task: a.Task, Tries: a.Tries, Solved: a.Solved, Done: b.Over, Mistakes: a.Mistakes},
	}
	return history.Result{Entry: entry, Team: a.Team, State: b.State}
}

// TakeAttempts is Attempts for a round that is closing: it deletes their boards.
func TakeAttempts(tx *session.Tx, roundID string) []history.Result {
	results := slices.Collect(Attempts(tx, roundID))
	for _, result := range results {
		seats.Delete(tx, seatID(result.Player.ID, AttemptID(roundID, result.Player.ID)))
	}
	boards.DeleteAll(tx, roundID+".")
	versions.Delete(tx, roundID)
	return results
}

// DrawResult implements Playable.
func (r Runner[T, S, M]) DrawResult(c *play.Call, result history.Result) chat.Message {
	b := boardOf(result)
	return show.Replacing(chat.Controls, r.puzzle.Draw(r.view(c, b, r.State(b))), nil)
}

// ReviewResult implements Playable.
func (r Runner[T, S, M]) ReviewResult(c *play.Call, result history.Result) (chat.Message, error) {
	b := boardOf(result)
	b.Over = true
	return r.review(c, b)
}

func boardOf(result history.Result) Board {
	return Board{Policy: Round, Players: []chat.Member{result.Member()}, Over: result.Attempt.Done, State: result.State}
}
