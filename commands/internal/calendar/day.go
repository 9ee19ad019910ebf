// Package calendar has days and times as people mean them: in a time zone, and as they type them.
package calendar

import (
	"strings"
	"time"

	"pondbot/commands/internal/text"
)

// Day is a date, counted from 1 January 1970. It is the same number in every time zone.
type Day int

const (
	secondsPerDay = 24 * 60 * 60
	daysPerWeek   = 7
)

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
	monthName := wordAt(say.Text("calendar.of_month"), int(month-time.January))
	return say.Text("calendar.date", text.Int("day", day), text.Str("month", monthName))
}

func wordAt(list string, i int) string { return strings.Fields(list)[i] }

// Weekday is the same in every time zone.
func (d Day) Weekday() time.Weekday { return d.inUTC().Weekday() }

// next is the first day from d on that falls on a weekday.
func (d Day) next(weekday time.Weekday) Day {
	return d + Day(weekday-d.Weekday()+daysPerWeek)%daysPerWeek
}

// inSameWeek is a weekday of the week, from Monday to Sunday, that d is in.
func (d Day) inSameWeek(weekday time.Weekday) Day {
	monday := d.next(time.Sunday) - (daysPerWeek - 1)
	return monday.next(weekday)
}

// monthsLater stops at the last day of a shorter month.
func (d Day) monthsLater(months int) Day {
	year, month, day := d.inUTC().Date()
	month += time.Month(months)
	return min(dayOn(year, month, day), dayOn(year, month+1, 1)-1)
}

// moments lists, in order, when a zone's clocks show a time so long after the day's midnight. For a time that
// they skip, it has what the old clocks and the new would make of it.
func (d Day) moments(sinceMidnight time.Duration, zone *time.Location) []time.Time {
	shown := d.inUTC().Add(sinceMidnight)
	offsetAt := func(moment time.Time) time.Duration {
		_, seconds := moment.In(zone).Zone()
		return time.Duration(seconds) * time.Second
	}
	before := offsetAt(shown.Add(-wholeDay))
	after := offsetAt(shown.Add(wholeDay))
	early := shown.Add(-max(before, after))
	late := shown.Add(-min(before, after))
	earlyIsRight := shown.Sub(early) == offsetAt(early)
	lateIsRight := shown.Sub(late) == offsetAt(late)
	switch {
	case before == after, earlyIsRight && !lateIsRight:
		return []time.Time{early}
	case lateIsRight && !earlyIsRight:
		return []time.Time{late}
	}
	return []time.Time{early, late}
}
