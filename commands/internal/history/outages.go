package history

import (
	"time"

	"pondbot/commands/internal/calendar"
	"pondbot/engine/session"
)

const (
	// PulseEvery is how often NotePulse is to be called while people can play.
	PulseEvery = 10 * time.Minute
	// An outage of shortestOutage or more excuses everybody from that day's puzzle.
	shortestOutage = 30 * time.Minute
)

// NotePulse records that people can play now, and so any outage that has just ended.
func NotePulse(sql *session.SQL, now time.Time) {
	sql.Exec(`UPDATE outages SET ended = ? WHERE ended = 0 AND since <= ?`, now, now.Add(-shortestOutage))
	// One that ends in the future was made up by a wrong clock.
	sql.Exec(`DELETE FROM outages WHERE ended NOT BETWEEN ? AND ?`, now.AddDate(0, -KeptMonths, 0), now)
	sql.Exec(`INSERT OR REPLACE INTO outages (since) VALUES (?)`, now)
}

// unbroken reports whether a streak that got as far as last can go on with day: the bot was down on every day between.
func unbroken(sql *session.SQL, zone *time.Location, last, day calendar.Day, now time.Time) bool {
	for between := last + 1; between < day; between++ {
		if !session.First(sql.Rows(`SELECT 1 FROM outages WHERE min(iif(ended, ended, ?1), ?3) - max(since, ?2) >= ?4`,
			now, between.Start(zone), (between + 1).Start(zone), shortestOutage.Milliseconds())) {
			return false
		}
	}
	return true
}
