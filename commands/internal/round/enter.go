package round

import (
	"math/rand/v2"
	"slices"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/class/roster"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// This file is what Play does.

const (
	maxPlayers = 1_000
	// The first distinctVersions players of a round get versions that differ, as far as a task has so many.
	distinctVersions = 60
	// versionDraws is how often a disguise is drawn in search of a new one.
	versionDraws = 20
)

// play lets nobody but moderators into a class's round before they have joined, and so been told what is kept.
func (h Handlers) play(c *play.Call, r Round) (chat.Reply, error) {
	if c.Moderator || r.Closed || r.Class == "" {
		return h.enter(c, r)
	}
	var class roster.Class
	var joined bool
	err := c.Records.Read(func(tx *store.Tx) {
		class, _ = roster.FindClass(tx, c.Channel)
		joined = roster.LineOf(tx, class.ID, c.Member.ID) != 0
	})
	if err != nil {
		return chat.Reply{}, err
	}
	if joined {
		return h.enter(c, r)
	}
	// Their next Play is on a private message, which would leave the card's count behind.
	if r.isNewCard(c.Origin) {
		err = c.Records.Write(func(tx *store.Tx) error {
			tx.Exec(`UPDATE rounds SET details = json_set(details, '$.card', ?) WHERE number = ?`, c.Origin.ID, r.row)
			return nil
		})
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(class.Invitation(c, r.ID))
}

func (r Round) isNewCard(pressed chat.Origin) bool { return !pressed.Private && pressed.ID != r.Card }

// enter replies with the caller's board, which it makes if they have none.
func (h Handlers) enter(c *play.Call, seen Round) (chat.Reply, error) {
	if !seen.Closed && seen.wasChosen() {
		if err := seen.keepSecret(c); err != nil && !hasEntered(c, seen) {
			return chat.Reply{}, err
		}
	}
	fresh, err := h.freshTask(c, seen)
	if err != nil {
		return chat.Reply{}, err
	}
	var b puzzle.Board
	err = c.Records.Write(func(tx *store.Tx) error {
		r, err := playable(c, tx, c.Channel, seen.ID)
		if err != nil {
			return err
		}
		var entered bool
		b, entered = puzzle.FindAttempt(tx, c.Member, c.Channel, attemptID(r.ID, c.Member.ID))
		if r.Closed {
			if !entered {
				b, err = h.lateAttempt(c, tx, r, fresh)
			}
			return err
		}
		if !entered {
			b, err = h.newAttempt(c, tx, r)
			if err != nil {
				return err
			}
			r.Tally.Players++
		}
		if r.isNewCard(c.Origin) {
			r.Card = c.Origin.ID
		} else if entered && r.Clock.Paused == seen.Clock.Paused {
			return nil
		}
		r.saveChangedCard(c, tx)
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(h.game(seen).Draw(c, b))
}

func hasEntered(c *play.Call, r Round) (entered bool) {
	err := c.Records.Read(func(tx *store.Tx) { _, entered = r.resultOf(tx, c.Member) })
	return entered && err == nil
}

func (h Handlers) newAttempt(c *play.Call, tx *store.Tx, r Round) (puzzle.Board, error) {
	switch {
	case slices.Contains(r.Withdrawn, play.Alias(c.Member.ID, r.ID)):
		return puzzle.Board{}, c.Refuse("round.withdrawn")
	case r.Tally.Players >= maxPlayers:
		return puzzle.Board{}, c.Limit("round.full", text.Int("limit", maxPlayers))
	}
	store.SetName(tx, c.Scope, c.Member)
	b := h.game(r).NewAttempt(c.Member, puzzle.Round, attemptID(r.ID, c.Member.ID), puzzle.Attempt{
		Home:      c.Channel,
		Round:     r.ID,
		Line:      roster.LineOf(tx, r.Class, c.Member.ID),
		Team:      r.joinTeam(tx, c.Member.ID),
		Task:      h.freshVersion(tx, r, c.Rand),
		Joined:    r.Clock.elapsed(time.Now()),
		BarsUntil: h.barsUntil(r),
	})
	puzzle.PutAttempt(tx, b)
	return b, nil
}

// barsUntil leaves the solvers to those who have days for their homework, unless one would do all of it.
func (h Handlers) barsUntil(r Round) time.Time {
	if !r.Clock.isTimed() && !h.game(r).Info().Programming {
		return time.Time{}
	}
	// A day more allows for the clock standing still.
	return r.Clock.Deadline().AddDate(0, 0, 1)
}

// freshVersion prefers a version that nobody has yet, as a small task has only so many.
func (h Handlers) freshVersion(tx *store.Tx, r Round, rng *rand.Rand) string {
	if !r.Variants {
		return r.Task
	}
	task := h.game(r).Disguise(r.Task, rng)
	if r.Tally.Players >= distinctVersions {
		return task
	}
	const tasksGiven = `SELECT board ->> '$.attempt.task' FROM attempts WHERE home = ? AND round = ?`
	given := store.Column[string](tx.Query(tasksGiven, r.Channel, r.ID))
	for i := 1; i < versionDraws && slices.Contains(given, task); i++ {
		task = h.game(r).Disguise(r.Task, rng)
	}
	return task
}

// varies reports whether the round's task has more than one version.
func (h Handlers) varies(r Round, rng *rand.Rand) bool {
	first := h.game(r).Disguise(r.Task, rng)
	for range versionDraws {
		if h.game(r).Disguise(r.Task, rng) != first {
			return true
		}
	}
	return false
}
