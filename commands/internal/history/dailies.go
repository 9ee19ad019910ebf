package history

import (
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/calendar"
	"pondbot/engine/session"
)

// Daily is a member's finished daily puzzle.
type Daily struct {
	Member chat.Member
	Day    calendar.Day
	Game   string
	Solved bool
	Tries  int
	// Points count in a season that takes dailies.
	Points int
}

// RecordDaily stores a daily with all that follows from it. A member's second of one day counts for nothing.
func RecordDaily(sql *session.SQL, community Community, d Daily, now time.Time) {
	if HasFinished(sql, community, d.Member.ID, d.Day) {
		return
	}
	noteCommunity(sql, community, now)
	sql.Exec(`INSERT INTO dailies VALUES (?, ?, ?, ?, ?, ?, 0, ?)`, community, d.Member.ID, d.Day, d.Member.Name, d.Solved, d.Tries, keptFrom(now))
	sql.Exec(`INSERT INTO days VALUES (?, ?, ?, 1, ?, 0, ?) ON CONFLICT DO UPDATE SET players = players + 1, solved = solved + excluded.solved`,
		community, d.Day, d.Game, d.Solved, keptFrom(now))
	// Yesterday's puzzle can be finished just after today's.
	for day := d.Day; day <= d.Day+1; day++ {
		sql.Exec(`UPDATE dailies SET streak = ? WHERE community = ? AND member = ? AND day = ? AND solved`,
			streakBefore(sql, community, d.Member.ID, day, now)+1, community, d.Member.ID, day)
		sql.Exec(`UPDATE days SET streak = ? WHERE community = ? AND day = ? AND solved`, streakBefore(sql, community, "", day, now)+1, community, day)
	}
	addScore(sql, community, d.Member.ID, Score{Game: d.Game, Won: d.Solved, Tries: d.Tries, Times: 1}, now)
	if season, running := RunningSeason(sql, community); running && season.Dailies {
		addSeasonPoints(sql, season.Number, d.Member, d.Points)
	}
}

// HasFinished reports whether a member has had their attempt at a day's puzzle.
func HasFinished(sql *session.SQL, community Community, member string, day calendar.Day) bool {
	return session.First(sql.Rows(`SELECT 1 FROM dailies WHERE community = ? AND member = ? AND day = ?`, community, member, day))
}

// streakBefore is the streak that a member, or given none the community, takes into a day.
func streakBefore(sql *session.SQL, community Community, member string, day calendar.Day, now time.Time) (streak int) {
	query := `SELECT day, streak FROM dailies WHERE community = ?1 AND member = ?3 AND day < ?2 ORDER BY day DESC`
	if member == "" {
		// One member's failure does not end the streak of all on a day that is excused.
		query = `SELECT day, streak FROM days WHERE community = ?1 AND day < ?2 AND solved AND ?3 = '' ORDER BY day DESC`
	}
	var last calendar.Day
	if session.First(sql.Rows(query, community, day, member), &last, &streak); streak > 0 && unbroken(sql, FindSettings(sql, community).Zone(), last, day, now) {
		return streak
	}
	return 0
}

// Streak is how many days running a member, or given none anybody in the community, has solved the puzzle.
// Today's counts once it is finished.
func Streak(sql *session.SQL, community Community, member string, today calendar.Day, now time.Time) int {
	if (member == "" && FindDay(sql, community, today).Solved > 0) || HasFinished(sql, community, member, today) {
		today++
	}
	return streakBefore(sql, community, member, today, now)
}

// DayResults is how a community did on one day.
type DayResults struct {
	Game            string
	Players, Solved int
}

// FindDay has no Players for a day on which nobody finished.
func FindDay(sql *session.SQL, community Community, day calendar.Day) (r DayResults) {
	session.First(sql.Rows(`SELECT game, players, solved FROM days WHERE community = ? AND day = ?`, community, day), &r.Game, &r.Players, &r.Solved)
	return r
}

// BestOfDay lists those who solved a day's puzzle in the fewest tries.
func BestOfDay(sql *session.SQL, community Community, day calendar.Day, limit int) (best []Daily) {
	for row := range sql.Rows(`SELECT member, name, tries FROM dailies INDEXED BY dailies_by_day
		WHERE community = ? AND day = ? AND solved = TRUE ORDER BY tries LIMIT ?`, community, day, limit) {
		d := Daily{Day: day, Solved: true}
		row.Scan(&d.Member.ID, &d.Member.Name, &d.Tries)
		best = append(best, d)
	}
	return best
}
