// Package calendar has days and times as people mean them: in a time zone, and as they type them.
package calendar

import (
	"strings"
	"time"

	"pondbot/commands/internal/text"
)

// Day is a date, counted from 1 January 1970. It is the same number in every time zone.
type Day int

const secondsPerDay = 24 * 60 * 60

// DayOf returns the date that a clock in a zone shows at a moment.
func DayOf(moment time.Time, zone *time.Location) Day { return dayOn(moment.In(zone).Date()) }

func dayOn(year int, month time.Month, day int) Day {
	return Day(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsPerDay)
}

func (d Day) inUTC() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }

// At returns a time of the day. One that a change of the clocks skips comes just after the change.
func (d Day) At(hour, minute int, zone *time.Location) time.Time {
	year, month, day := d.inUTC().Date()
	moment := time.Date(year, month, day, hour, minute, 0, 0, zone)
	if moment.Hour() != hour {
		// time.Date may land on either side of the gap.
		if _, change := moment.ZoneBounds(); change.Sub(moment).Abs() <= time.Hour {
			return change
		}
	}
	return moment
}

// Start is the day's first moment.
func (d Day) Start(zone *time.Location) time.Time { return d.At(0, 0, zone) }

func (d Day) String() string { return d.inUTC().Format(time.DateOnly) }

// Words is the day and its month, as in "25 December".
func (d Day) Words(say text.Language) string {
	_, month, day := d.inUTC().Date()
	return say.Text("calendar.date", text.Int("day", day), text.Str("month", strings.Fields(say.Text("calendar.of_month"))[month-1]))
}

// Words is a moment by its own zone's clock, as in "Friday 25 December, 20:00".
func Words(say text.Language, moment time.Time) string {
	return strings.Fields(say.Text("calendar.weekday"))[moment.Weekday()] + " " + dayOn(moment.Date()).Words(say) + moment.Format(", 15:04")
}
