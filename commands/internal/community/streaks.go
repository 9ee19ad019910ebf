package community

import (
	"time"

	"pondbot/commands/internal/calendar"
	"pondbot/commands/internal/community/scores"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/store"
)

// This file keeps finished dailies, and the streaks that they make.

// A daily's worth in a season.
const (
	pointsForDaily       = 5
	pointsForMatchingBot = 2
)

// everybody stands for a member in the streak of a whole community.
const everybody = ""

// dayRecord is a community's puzzle of one day. It is empty until somebody has asked for that.
type dayRecord struct {
	game, task string
	level      puzzle.Difficulty
	// players counts those who have finished.
	players, solved int
}

func findDay(tx *store.Tx, community play.Community, day calendar.Day) (r dayRecord) {
	tx.Query(`SELECT game, task, level, players, solved FROM days WHERE community = ? AND day = ?`, community, day).
		First(&r.game, &r.task, &r.level, &r.players, &r.solved)
	return r
}

func hasFinished(tx *store.Tx, community play.Community, member string, day calendar.Day) bool {
	const query = `SELECT 1 FROM dailies WHERE community = ? AND member = ? AND day = ?`
	return tx.Query(query, community, member, day).First()
}

// recordDaily stores a finished board with all that follows from it. A member's second of one day counts for nothing.
func recordDaily(tx *store.Tx, b puzzle.Board) {
	a := b.Attempt
	member := b.Players[0]
	community := play.Community(a.Home)
	if hasFinished(tx, community, member.ID, a.Day) {
		return
	}
	if server, isServer := community.Server(); isServer {
		store.SetName(tx, store.ScopeOf(server, ""), member)
	}
	tx.Exec(`INSERT INTO dailies VALUES (?, ?, ?, ?, ?, 0, ?)`,
		community, member.ID, a.Day, a.Solved, a.Tries, play.KeptFrom(time.Now()))
	tx.Exec(`UPDATE days SET players = players + 1, solved = solved + ? WHERE community = ? AND day = ?`,
		a.Solved, community, a.Day)
	// Yesterday's puzzle can be finished just after today's.
	for day := a.Day; day <= a.Day+1; day++ {
		tx.Exec(`UPDATE dailies SET streak = ? WHERE community = ? AND member = ? AND day = ? AND solved`,
			streakBefore(tx, community, member.ID, day)+1, community, member.ID, day)
		tx.Exec(`UPDATE days SET streak = ? WHERE community = ? AND day = ? AND solved`,
			streakBefore(tx, community, everybody, day)+1, community, day)
	}
	scores.Add(tx, community, member.ID, scores.Score{Game: b.Game, Won: a.Solved, Tries: a.Tries, Times: 1})
	season, running := scores.RunningSeason(tx, community)
	if running && season.Dailies {
		scores.AddSeasonPoints(tx, season.Number, member.ID, seasonPoints(a))
	}
}

func seasonPoints(a *puzzle.Attempt) int {
	switch {
	case !a.Solved:
		return 0
	case a.Tries <= a.BotTries:
		return pointsForDaily + pointsForMatchingBot
	}
	return pointsForDaily
}

// streakBefore is the streak that a member, or everybody, takes into a day.
func streakBefore(tx *store.Tx, community play.Community, member string, day calendar.Day) (days int) {
	latest := tx.Query(`SELECT day, streak FROM dailies WHERE community = ? AND member = ? AND day < ?
		ORDER BY day DESC`, community, member, day)
	if member == everybody {
		// One member's failure does not end the streak of all on a day that is excused.
		latest = tx.Query(`SELECT day, streak FROM days WHERE community = ? AND day < ? AND solved
			ORDER BY day DESC`, community, day)
	}
	var last calendar.Day
	if !latest.First(&last, &days) || days == 0 {
		return 0
	}
	for between := last + 1; between < day; between++ {
		if !isExcused(tx, community, between) {
			return 0
		}
	}
	return days
}

// streak is how many days running a member, or anybody at all, has solved the puzzle.
// Today's counts once it is finished.
func streak(tx *store.Tx, community play.Community, member string, today calendar.Day) int {
	isSolvedToday := member == everybody && findDay(tx, community, today).solved > 0
	if isSolvedToday || hasFinished(tx, community, member, today) {
		today++
	}
	return streakBefore(tx, community, member, today)
}
