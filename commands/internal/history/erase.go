package history

import (
	"strings"
	"time"

	"pondbot/engine/session"
)

// EraseMember deletes a member's records everywhere. Rounds that they hosted
// go too, except a moderator's, which are the channel's and only lose their host.
func EraseMember(sql *session.SQL, member string) {
	deleteRounds(sql, `WHERE host = ? AND details ->> 'official' IS NULL`, member)
	sql.Exec(`UPDATE rounds SET host = '', details = json_remove(details, '$.host') WHERE host = ?`, member)

	for _, number := range session.Column[int64](sql.Rows(`SELECT round FROM results WHERE member = ?`, member)) {
		var r Round
		var result Result
		session.First(sql.Rows(`SELECT details, entry FROM rounds JOIN results ON round = number WHERE number = ? AND member = ?`, number, member), &r, &result)
		r.Tally.add(result, -1)
		sql.Exec(`UPDATE rounds SET details = ? WHERE number = ?`, r, number)
	}
	for _, table := range []string{"results", "totals", "pastes", "dailies", "scores", "season_totals", "titles"} {
		sql.Exec(`DELETE FROM `+table+` WHERE member = ?`, member)
	}
	erasePupil(sql, member)
	sql.Exec(`DELETE FROM communities WHERE id = ?`, OfMember(member))
}

// EraseChannel deletes everything about a channel but its settings, and takes its rounds out of profiles and a running season.
func EraseChannel(sql *session.SQL, channel string, now time.Time) {
	for _, r := range session.Column[Round](sql.Rows(`SELECT details FROM rounds WHERE channel = ?`, channel)) {
		credit(sql, r, Results(sql, channel, r.ID, 0, -1), -1, now)
		crown(sql, r.Community, nightContest(r), "", nil, now)
	}
	for _, table := range []string{"rounds", "totals", "pastes", "classes"} {
		sql.Exec(`DELETE FROM `+table+` WHERE channel = ?`, channel)
	}
	sql.Exec(`DELETE FROM jobs WHERE channel = ? AND kind NOT IN (?, ?)`, channel, DailyPostJob, SeasonJob)
}

// EraseCommunity deletes a community's dailies, seasons and profiles, but not its settings.
func EraseCommunity(sql *session.SQL, community Community) {
	for _, table := range communityTables {
		sql.Exec(`DELETE FROM `+table+` WHERE community = ?`, community)
	}
}

// communityTables have the columns community and until.
var communityTables = []string{"dailies", "days", "scores", "seasons", "titles"}

// Expire deletes what had expired by now, a little at a time so that no move waits long behind it.
func Expire(sql *session.SQL, now time.Time) {
	const roundsAtOnce = 20
	longAgo := now.AddDate(0, 0, -KeptDays)
	deleteRounds(sql, `WHERE until <= ? LIMIT ?`, now, roundsAtOnce)
	for _, table := range append(communityTables, "pastes", "classes") {
		sql.Exec(`DELETE FROM `+table+` WHERE until <= ?`, now)
	}
	sql.Exec(`DELETE FROM jobs WHERE planned <= ? AND kind != ?`, longAgo, ClockJob)
}

// HasExpired reports whether Expire has anything to do.
func HasExpired(sql *session.SQL, now time.Time) bool {
	queries := []string{`SELECT 1 FROM jobs WHERE planned <= ?2 AND kind != ?3`}
	for _, table := range append(communityTables, "rounds", "pastes", "classes") {
		queries = append(queries, `SELECT 1 FROM `+table+` WHERE until <= ?1`)
	}
	return session.First(sql.Rows(strings.Join(queries, ` UNION ALL `), now, now.AddDate(0, 0, -KeptDays), ClockJob))
}
