package history

import (
	"strconv"
	"time"

	"pondbot/commands/internal/calendar"
	"pondbot/engine/session"
)

// DailyPostJob posts a day's puzzle. Its subject is the day, and each one plans the next.
const DailyPostJob JobKind = "post-daily"

// PostTime is when a day's post is due.
func (s Settings) PostTime(day calendar.Day) time.Time { return day.At(s.Hour, 0, s.Zone()) }

// NoteDailyPost says that a day's post is going out, or has been overtaken by a later day, and plans the next.
func NoteDailyPost(sql *session.SQL, community Community, day calendar.Day, now time.Time) {
	today := FindSettings(sql, community).Day(now)
	if day == today {
		sql.Exec(`UPDATE communities SET posted = ? WHERE id = ?`, day, community)
	}
	planDailyPost(sql, community, today, now)
}

// planDailyPost plans the first post from some day on that has not been made.
func planDailyPost(sql *session.SQL, community Community, day calendar.Day, now time.Time) {
	s := FindSettings(sql, community)
	if s.Channel == "" {
		return
	}
	// A change of zone can put the last post a day or two ahead. One further off was made by a wrong clock.
	var posted calendar.Day
	if session.First(sql.Rows(`SELECT posted FROM communities WHERE id = ?`, community), &posted); posted >= day && posted <= day+2 {
		day = posted + 1
	}
	server, _ := community.Server()
	NoteUse(sql, s.Channel, server, now)
	AddJob(sql, Job{Channel: s.Channel, Kind: DailyPostJob, Subject: strconv.Itoa(int(day)), Planned: now, Due: s.PostTime(day)})
}
