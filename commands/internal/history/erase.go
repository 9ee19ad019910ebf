package history

import (
	"time"

	"pondbot/engine/session"
)

// EraseMember deletes a member's results and pastes everywhere. Rounds that they hosted
// go too, except a moderator's, which are the channel's and only lose their host.
func EraseMember(sql *session.SQL, member string) {
	deleteRounds(sql, `WHERE host = ? AND details ->> 'official' IS NULL`, member)
	sql.Exec(`UPDATE rounds SET host = '', details = json_remove(details, '$.host') WHERE host = ?`, member)

	for _, number := range session.Column[int64](sql.Rows(`SELECT round FROM results WHERE member = ?`, member)) {
		var r Round
		var result Result
		session.First(sql.Rows(`SELECT details, entry FROM rounds JOIN results ON round = number WHERE number = ? AND member = ?`, number, member), &r, &result)
		r.Tally.add(result.Attempt, -1)
		sql.Exec(`UPDATE rounds SET details = ? WHERE number = ?`, r, number)
	}
	for _, table := range []string{"results", "totals", "pastes"} {
		sql.Exec(`DELETE FROM `+table+` WHERE member = ?`, member)
	}
}

// EraseChannel deletes everything about a channel but its settings.
func EraseChannel(sql *session.SQL, channel string) {
	for _, table := range []string{"rounds", "totals", "jobs", "pastes"} {
		sql.Exec(`DELETE FROM `+table+` WHERE channel = ?`, channel)
	}
}

// Expire deletes what had expired by now, a little at a time so that no move waits long behind it.
func Expire(sql *session.SQL, now time.Time) {
	const roundsAtOnce = 20
	longAgo := now.AddDate(0, 0, -KeptDays)
	deleteRounds(sql, `WHERE until <= ? LIMIT ?`, now, roundsAtOnce)
	sql.Exec(`DELETE FROM pastes WHERE until <= ?`, now)
	sql.Exec(`DELETE FROM jobs WHERE planned <= ?`, longAgo)
}

// HasExpired reports whether Expire has anything to do.
func HasExpired(sql *session.SQL, now time.Time) bool {
	return session.First(sql.Rows(`SELECT 1 FROM rounds WHERE until <= ?1 UNION ALL SELECT 1 FROM pastes WHERE until <= ?1
		UNION ALL SELECT 1 FROM jobs WHERE planned <= ?2`, now, now.AddDate(0, 0, -KeptDays)))
}
