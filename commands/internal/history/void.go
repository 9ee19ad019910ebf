package history

import (
	"slices"
	"time"

	"pondbot/engine/session"
)

// Void makes a member's result in a closed round unsolved, and moves the others up in every table that it is in.
func Void(sql *session.SQL, channel, roundID, member string, now time.Time) {
	r, found := FindRound(sql, channel, roundID)
	results := wholeResults(sql, channel, roundID)
	if !found || !slices.ContainsFunc(results, func(result Result) bool { return result.Player.ID == member && result.Attempt.Solved }) {
		return
	}
	var counts bool
	session.First(sql.Rows(`SELECT counts FROM rounds WHERE channel = ? AND id = ?`, channel, roundID), &counts)
	credit(sql, r, results, -1, now)
	deleteRounds(sql, `WHERE channel = ? AND id = ?`, channel, roundID)

	for i := range results {
		result := &results[i]
		if result.Place, result.Points = 0, 0; result.Player.ID == member {
			result.Attempt.Solved, result.Voided = false, true
		}
	}
	results = Rank(results, r, !r.Skipped)
	Record(sql, channel, r, results, counts)
	credit(sql, r, results, +1, now)
	if session.First(sql.Rows(`SELECT 1 FROM titles WHERE community = ? AND contest = ?`, r.Community, nightContest(r))) {
		CrownNight(sql, channel, r, now)
	}
}
