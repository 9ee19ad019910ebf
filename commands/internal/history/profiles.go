package history

import (
	"time"

	"pondbot/commands/internal/calendar"
	"pondbot/engine/round"
	"pondbot/engine/session"
)

// Score is how many times a member has had one outcome.
type Score struct {
	Game      string
	Duel, Won bool
	// Tries is 0 unless it was won.
	Tries, Times int
}

func addScore(sql *session.SQL, community Community, member string, s Score, now time.Time) {
	if !s.Won {
		s.Tries = 0
	}
	sql.Exec(`INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET times = times + excluded.times, until = excluded.until`,
		community, member, s.Game, s.Duel, s.Won, s.Tries, s.Times, keptFrom(now))
	if s.Times < 0 {
		sql.Exec(`DELETE FROM scores WHERE community = ? AND member = ? AND times <= 0`, community, member)
	}
}

// RecordDuel counts a duel that was played to its end.
func RecordDuel(sql *session.SQL, community Community, game, member string, won bool, now time.Time) {
	noteCommunity(sql, community, now)
	addScore(sql, community, member, Score{Game: game, Duel: true, Won: won, Times: 1}, now)
}

// credit counts a round's results in its players' profiles and in its season, or with a sign of -1 out again.
func credit(sql *session.SQL, r Round, results []Result, sign int, now time.Time) {
	// A member who hosts a round alone could know its answer.
	if r.Community == "" || r.Skipped || (!r.Official && r.Night.ID == "") {
		return
	}
	noteCommunity(sql, r.Community, now)
	for _, result := range results {
		addScore(sql, r.Community, result.Player.ID, Score{Game: r.Game, Won: result.Attempt.Solved, Tries: result.Attempt.Tries, Times: sign}, now)
		addSeasonPoints(sql, r.Season, result.Member(), sign*result.Points)
	}
}

// CrownNight gives the winners of a moderator's night their title.
func CrownNight(sql *session.SQL, channel string, last Round, now time.Time) {
	if last.Official && last.Community != "" {
		crown(sql, last.Community, nightContest(last), "", NightStandings(sql, channel, last.Night.ID), now)
	}
}

func nightContest(r Round) string { return "night " + r.Night.ID }

func crown(sql *session.SQL, community Community, contest, season string, table []round.Standing, now time.Time) {
	sql.Exec(`DELETE FROM titles WHERE community = ? AND contest = ?`, community, contest)
	for _, row := range table {
		if row.Place == 1 && row.Points > 0 {
			noteCommunity(sql, community, now)
			sql.Exec(`INSERT INTO titles VALUES (?, ?, ?, ?, ?)`, community, contest, row.Player.ID, season, keptFrom(now))
		}
	}
}

// Profile is what a member has done in a community.
type Profile struct {
	Streak, BestStreak int
	Scores             []Score
	// Seasons names those that they won.
	Seasons []string
	Nights  int
}

// FindProfile gathers a member's records.
func FindProfile(sql *session.SQL, community Community, member string, today calendar.Day, now time.Time) Profile {
	p := Profile{Streak: Streak(sql, community, member, today, now)}
	session.First(sql.Rows(`SELECT coalesce(max(streak), 0) FROM dailies WHERE community = ? AND member = ?`, community, member), &p.BestStreak)
	for row := range sql.Rows(`SELECT game, duel, won, tries, times FROM scores WHERE community = ? AND member = ?`, community, member) {
		var s Score
		row.Scan(&s.Game, &s.Duel, &s.Won, &s.Tries, &s.Times)
		p.Scores = append(p.Scores, s)
	}
	for _, season := range session.Column[string](sql.Rows(`SELECT season FROM titles WHERE member = ? AND community = ? ORDER BY until DESC`, member, community)) {
		if season == "" {
			p.Nights++
		} else {
			p.Seasons = append(p.Seasons, season)
		}
	}
	return p
}
