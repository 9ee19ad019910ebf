package history

import (
	"iter"
	"time"

	"pondbot/engine/round"
	"pondbot/engine/session"
)

// sum puts a round's points into its channel's totals or takes them out, unless that is how it stands.
func sum(sql *session.SQL, number int64, wanted bool) {
	var channel string
	if !session.First(sql.Rows(`UPDATE rounds SET summed = ?1 WHERE number = ?2 AND summed != ?1 RETURNING channel`, wanted, number), &channel) {
		return
	}
	if wanted {
		sql.Exec(`INSERT INTO totals SELECT ?, member, name, points, 1 FROM results WHERE round = ?
			ON CONFLICT DO UPDATE SET name = excluded.name, points = points + excluded.points, rounds = rounds + 1`, channel, number)
		return
	}
	sql.Exec(`UPDATE totals SET points = totals.points - results.points, rounds = rounds - 1
		FROM results WHERE results.round = ?2 AND totals.channel = ?1 AND totals.member = results.member`, channel, number)
	sql.Exec(`DELETE FROM totals WHERE channel = ?1 AND rounds = 0 AND member IN (SELECT member FROM results WHERE round = ?2)`, channel, number)
}

// An expired round leaves the totals long before it is deleted, and comes back if the clock turns out to have been wrong.
const (
	summedTooLong = `WHERE channel = ? AND counts = TRUE AND summed = TRUE AND recent_until <= ?`
	notSummedYet  = `WHERE channel = ? AND counts = TRUE AND summed = FALSE AND recent_until > ?`
)

// TotalsAreStale reports whether RefreshTotals has anything to do.
func TotalsAreStale(sql *session.SQL, channel string, now time.Time) bool {
	return len(roundNumbers(sql, summedTooLong, channel, now))+len(roundNumbers(sql, notSummedYet, channel, now)) > 0
}

// RefreshTotals makes a channel's totals those of its recent rounds.
func RefreshTotals(sql *session.SQL, channel string, now time.Time) {
	for _, number := range roundNumbers(sql, summedTooLong, channel, now) {
		sum(sql, number, false)
	}
	for _, number := range roundNumbers(sql, notSummedYet, channel, now) {
		sum(sql, number, true)
	}
}

// ResetTotals starts a channel's standings again. The results stay, for a teacher to export.
func ResetTotals(sql *session.SQL, channel string) {
	sql.Exec(`UPDATE rounds SET counts = FALSE, summed = FALSE WHERE channel = ? AND counts = TRUE`, channel)
	sql.Exec(`DELETE FROM totals WHERE channel = ?`, channel)
}

// Standings is a channel's table.
func Standings(sql *session.SQL, channel string) []round.Standing {
	return rank(sql.Rows(`SELECT member, name, points FROM totals WHERE channel = ?`, channel))
}

// NightStandings is a game night's table. Beside max, SQLite takes the name from the newest round.
func NightStandings(sql *session.SQL, channel, night string) []round.Standing {
	return rank(sql.Rows(`SELECT member, name, sum(points), max(number) FROM rounds JOIN results ON round = number
		WHERE channel = ? AND night = ? AND until > ? GROUP BY member`, channel, night, time.Now()))
}

// NightTeams adds up each team's scores over a night's rounds, and says who has played in which team. Both are nil if it has none.
func NightTeams(sql *session.SQL, channel, night string) (scores []float64, teams map[string]int) {
	for _, r := range session.Column[Round](sql.Rows(`SELECT details FROM rounds WHERE channel = ? AND night = ?`, channel, night)) {
		for i, team := range r.Tally.Teams[:r.Night.Teams] {
			if i == len(scores) {
				scores = append(scores, 0)
			}
			scores[i] += team.Mean()
		}
	}
	if scores == nil {
		return nil, nil
	}
	teams = map[string]int{}
	for row := range sql.Rows(`SELECT DISTINCT member, entry ->> 'team' FROM rounds JOIN results ON round = number WHERE channel = ? AND night = ?`, channel, night) {
		var member string
		var team int
		row.Scan(&member, &team)
		teams[member] = team
	}
	return scores, teams
}

func rank(rows iter.Seq[session.Row]) []round.Standing {
	var totals []round.Entry
	for row := range rows {
		var e round.Entry
		row.Scan(&e.Player.ID, &e.Player.Name, &e.Points)
		totals = append(totals, e)
	}
	return round.Standings(totals)
}
