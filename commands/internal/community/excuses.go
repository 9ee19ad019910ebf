package community

import (
	"time"

	"pondbot/commands/internal/calendar"
	"pondbot/commands/internal/play"
	"pondbot/commands/store"
)

// This file knows the days that break no streak: those with an outage, and those that a change of zone cut short.

const (
	// PulseEvery is how often NotePulse is to be called while people can play.
	PulseEvery = 10 * time.Minute
	// An outage of shortestOutage or more excuses everybody from that day's puzzle.
	shortestOutage = 30 * time.Minute
)

// NotePulse records that people can play now, and so any outage that has just ended.
func NotePulse(tx *store.Tx) {
	now := time.Now()
	tx.Exec(`UPDATE outages SET ended = ? WHERE ended = 0 AND since <= ?`, now, now.Add(-shortestOutage))
	// One that ends in the future was made up by a wrong clock.
	tx.Exec(`DELETE FROM outages WHERE ended NOT BETWEEN ? AND ?`, now.AddDate(0, -play.KeptMonths, 0), now)
	tx.Exec(`INSERT OR REPLACE INTO outages (since) VALUES (?)`, now)
}

func isExcused(tx *store.Tx, community play.Community, day calendar.Day) bool {
	s := play.FindSettings(tx, community)
	const outage = `SELECT 1 FROM outages WHERE min(iif(ended, ended, ?1), ?3) - max(since, ?2) >= ?4`
	return tx.Query(outage, time.Now(), s.EndOf(day-1), s.EndOf(day), shortestOutage.Milliseconds()).First() ||
		tx.Query(`SELECT 1 FROM short_days WHERE community = ? AND day = ?`, community, day).First()
}

// holdDay is for a change of zone. Today's puzzle lasts until the day has ended in both, so it neither comes
// again nor goes early. Any day that loses hours to that is excused.
func holdDay(tx *store.Tx, community play.Community, before play.Settings, zone *time.Location) play.HeldDay {
	now := time.Now()
	today := before.Day(now)
	const isInUse = `SELECT 1 FROM days WHERE community = ?1
		UNION ALL SELECT 1 FROM communities WHERE id = ?1 AND posted`
	if !tx.Query(isInUse, community).First() {
		return play.HeldDay{} // a new server's first day is that of its own zone
	}
	held := play.HeldDay{Day: today, Since: now, Until: before.EndOf(today)}
	if end := (today + 1).Start(zone); end.After(held.Until) {
		held.Until = end
	}
	for day := today + 1; day.Start(zone).Before(held.Until); day++ {
		tx.Exec(`INSERT OR IGNORE INTO short_days VALUES (?, ?)`, community, day)
	}
	tx.Exec(`DELETE FROM short_days WHERE community = ? AND day < ?`,
		community, calendar.DayOf(now.AddDate(0, -play.KeptMonths, 0), zone))
	tx.Exec(`UPDATE attempts SET until = ?1, bars_until = ?1 WHERE community = ?2 AND board ->> '$.attempt.day' = ?3`,
		held.Until.Add(dailyGrace), community, today)
	return held
}
