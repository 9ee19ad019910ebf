package round

import (
	"time"

	"pondbot/commands/internal/community/scores"
	"pondbot/commands/store"
)

// This file keeps a channel's standings up to date, so that showing them costs the same however long its history is.

// setSummed puts a round's points into its channel's totals or takes them out, unless that is how it stands.
func setSummed(tx *store.Tx, row int64, wanted bool) {
	var channel string
	const mark = `UPDATE rounds SET summed = ?1 WHERE number = ?2 AND summed != ?1 RETURNING channel`
	if !tx.Query(mark, wanted, row).First(&channel) {
		return
	}
	tx.Exec(`INSERT INTO totals SELECT ?1, member, iif(?3, points, -points) FROM results WHERE round = ?2 AND points > 0
		ON CONFLICT DO UPDATE SET points = points + excluded.points`, channel, row, wanted)
	if !wanted {
		tx.Exec(`DELETE FROM totals WHERE channel = ? AND points <= 0`, channel)
	}
}

// A round leaves the totals by the clock, before it is deleted, and comes back if the clock turns out to be wrong.
func summedTooLong(tx *store.Tx, channel string) []int64 {
	const which = `WHERE channel = ? AND counts = TRUE AND summed = TRUE AND recent_until <= ?`
	return roundRows(tx, which, channel, time.Now())
}

func notSummedYet(tx *store.Tx, channel string) []int64 {
	const which = `WHERE channel = ? AND counts = TRUE AND summed = FALSE AND recent_until > ?`
	return roundRows(tx, which, channel, time.Now())
}

func totalsAreStale(tx *store.Tx, channel string) bool {
	return summedTooLong(tx, channel) != nil || notSummedYet(tx, channel) != nil
}

// refreshTotals makes a channel's totals those of its recent rounds.
func refreshTotals(tx *store.Tx, channel string) {
	for _, row := range summedTooLong(tx, channel) {
		setSummed(tx, row, false)
	}
	for _, row := range notSummedYet(tx, channel) {
		setSummed(tx, row, true)
	}
}

// resetTotals starts a channel's standings again. The results stay, for a teacher to export.
func resetTotals(tx *store.Tx, channel string) {
	tx.Exec(`UPDATE rounds SET counts = FALSE, summed = FALSE WHERE channel = ? AND counts = TRUE`, channel)
	tx.Exec(`DELETE FROM totals WHERE channel = ?`, channel)
}

// nameOfMember takes a channel first.
const nameOfMember = `coalesce((SELECT name FROM names JOIN channels USING (scope)
	WHERE channels.id = ?1 AND names.member = scored.member), '')`

func channelStandings(tx *store.Tx, channel string) []scores.Standing {
	const query = `SELECT member, ` + nameOfMember + `, points FROM totals scored WHERE channel = ?1`
	return scores.Standings(tx.Query(query, channel))
}

func nightStandings(tx *store.Tx, channel, night string) []scores.Standing {
	return scores.Standings(tx.Query(`SELECT member, `+nameOfMember+`, sum(points)
		FROM rounds JOIN results scored ON round = number `+keptIn+`AND night = ?3 GROUP BY member`,
		channel, time.Now(), night))
}
