package round

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/store"
)

// This file keeps the task of a timed round from those who have yet to solve it.
// A member with an unfinished attempt is kept from the solvers by the package puzzle.

// Bar closes the solvers in a server while a short round there has a seed that its host typed.
// Otherwise a pupil who guesses the seed could get the task solved before pressing Play.
// For a member who is on record in that server, they are closed in DMs and other servers too.
func (contest) Bar(c *play.Call, tx *store.Tx, solvers string) error {
	const guarding = `INDEXED BY guarded_rounds WHERE NOT closed AND json_extract(details, '$.guards') = ?
		AND official AND (SELECT scope FROM channels WHERE channels.id = channel)
		IN (SELECT ? UNION ALL SELECT scope FROM names WHERE member = ?)`
	for _, r := range queryRounds(tx, guarding, solvers, c.Scope, c.Member.ID) {
		if r.Clock.isShort() && r.isAhead(c, tx) {
			return c.Refuse("round.task_in_play")
		}
	}
	return nil
}

// isAhead reports whether the round is a race that the caller could still win.
func (r Round) isAhead(c *play.Call, tx *store.Tx) bool {
	if !r.Clock.isTimed() || r.Host.ID == c.Member.ID {
		return false
	}
	own, _ := r.resultOf(tx, c.Member)
	return !own.Done
}

// wasChosen reports whether the host decided which task the round has.
func (r Round) wasChosen() bool { return r.Guards != "" || r.Difficulty == "" }

// keepSecret refuses a caller who could use the round's task or its solution in another round.
// Every way to either goes through here.
func (r Round) keepSecret(c *play.Call) error {
	return c.Records.Read(func(tx *store.Tx) {
		const sameTask = `INDEXED BY open_rounds_by_task WHERE NOT closed
			AND json_extract(details, '$.task') IN (SELECT value FROM json_each(?)) AND official AND number != ?`
		for _, twin := range queryRounds(tx, sameTask, store.JSON(r.Tasks()), r.row) {
			if twin.Game == r.Game && r.couldSpoil(c, twin) && twin.isAhead(c, tx) {
				tx.Fail(c.Refuse("round.task_in_play"))
			}
		}
	})
}

// couldSpoil passes over a stranger's round that has the same task by chance.
func (r Round) couldSpoil(c *play.Call, twin Round) bool {
	isCallers := r.Host.ID == c.Member.ID || !r.Official
	isNeighbour := r.Channel == twin.Channel || (r.Community != "" && r.Community == twin.Community)
	if r.Closed && isNeighbour {
		return true
	}
	// Anybody is a moderator in a DM, and in a server of their own.
	return isCallers && r.wasChosen() && (isNeighbour || twin.Clock.isShort())
}

// unlessSecret is for a handler that shows a round's task or its solution.
func (h Handlers) unlessSecret(handle roundHandler) roundHandler {
	return func(c *play.Call, r Round) (chat.Reply, error) {
		err := r.keepSecret(c)
		if err == nil && !r.Official && r.wasChosen() {
			// Such a round works as a solver does.
			err = h.game(r).Info().BarSolvers(c)
		}
		if err != nil {
			return chat.Reply{}, err
		}
		return handle(c, r)
	}
}
