package round

import (
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/community/scores"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/scheduler"
	"pondbot/commands/store"
)

// This file deletes rounds: those that somebody wants gone, and those that have expired.

// Forget comes just before a member is deleted, which takes their attempts and results along.
// What they host goes too, except a moderator's rounds and nights, which are the channel's and only lose their host.
func Forget(tx *store.Tx, member string) {
	deleteRounds(tx, `WHERE host = ? AND NOT official`, member)
	tx.Exec(`DELETE FROM plans WHERE host = ? AND NOT official`, member)
	disbandTeams(tx)

	const played = `WHERE number IN (SELECT round FROM results WHERE member = ?1)
		OR (channel, id) IN (SELECT home, round FROM attempts WHERE member = ?1)`
	for _, r := range queryRounds(tx, played, member) {
		result, counted := r.resultOf(tx, chat.Member{ID: member})
		if !counted {
			continue // late work that has only begun
		}
		r.leaveMark(tx, result)
		if !r.Closed {
			// Otherwise erasing would buy a fresh attempt, with the answer already known.
			r.Withdrawn = append(r.Withdrawn, play.Alias(member, r.ID))
			result = Result{Done: result.Done}
		}
		r.Tally.add(result, -1)
		r.save(tx)
	}
}

// ForgetChannel deletes a channel's rounds and plan, and takes the rounds out of profiles and a running season.
func ForgetChannel(tx *store.Tx, channel string) {
	for _, r := range queryRounds(tx, `WHERE channel = ? AND closed`, channel) {
		if season, _ := scores.FindSeason(tx, r.Season); !season.Running {
			r.Season = 0
		}
		r.credit(tx, r.allResults(tx), -1)
		scores.CrownNight(tx, r.Community, r.Night.ID, nil)
	}
	for _, table := range []string{"rounds", "totals", "teams", "plans"} {
		tx.Exec(`DELETE FROM `+table+` WHERE channel = ?`, channel)
	}
	// The other jobs soon find their subjects gone.
	tx.Exec(`DELETE FROM jobs WHERE channel = ? AND kind IN (?, ?)`, channel, clockJob, planJob)
}

// DeleteExpired deletes what had expired by some moment, a few rounds at a time so that no move waits long behind it.
// It reports whether there may be more.
func DeleteExpired(tx *store.Tx, moment time.Time) (more bool) {
	const atOnce = 20
	deleted := deleteRounds(tx, `WHERE class IS NULL AND recent_until <= ? AND closed LIMIT ?`, moment, atOnce)
	disbandTeams(tx)
	// A round's clock may wait for months, and ends with its round.
	scheduler.DeleteStale(tx, moment, clockJob)
	return deleted == atOnce
}

// DeleteUnclassed comes after a class is deleted. Its rounds are kept no longer than any others.
func DeleteUnclassed(tx *store.Tx, channel string) {
	deleteRounds(tx, `WHERE channel = ? AND class IS NULL AND closed AND recent_until <= ?`, channel, time.Now())
}
