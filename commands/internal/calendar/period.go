package calendar

import (
	"slices"
	"time"
)

// period is a part of the day. Its hours are counted from midnight, and go past 24 for the small hours that follow.
type period struct {
	word kind
	// from and to are the first hour that is in it and the first that is not.
	from, to int
	// usual has the times that it may mean by itself. There are none for "am" and "pm", which need a clock.
	usual []time.Duration
	// lastsAllDay is set if by itself it means the end of the day, as a day with no time does.
	lastsAllDay bool
	isToday     bool
}

// dayDeadline is the last minute of a day, which is what a day with no time means.
const dayDeadline = wholeDay - time.Minute

var (
	endOfDay = period{word: "end_of_day", from: 23, to: 25, lastsAllDay: true}
	midnight = period{word: "midnight", from: 24, to: 25, usual: []time.Duration{dayDeadline}}
	am       = period{word: "am", from: 0, to: 12}

	periods = []period{
		endOfDay, midnight, am,
		{word: "pm", from: 12, to: 24},
		{word: "morning", from: 0, to: 12, usual: hours(7, 8, 9)},
		{word: "forenoon", from: 6, to: 13, usual: hours(9, 10, 11)},
		{word: "noon", from: 11, to: 14, usual: hours(12)},
		{word: "afternoon", from: 12, to: 20, usual: hours(14, 15, 16)},
		{word: "evening", from: 16, to: 25, usual: hours(18, 19, 20)},
		{word: "night", from: 18, to: 30, lastsAllDay: true},
		{word: "tonight", from: 17, to: 29, lastsAllDay: true, isToday: true},
	}
)

func hours(all ...int) (times []time.Duration) {
	for _, hour := range all {
		times = append(times, sinceMidnight(hour, 0))
	}
	return times
}

func (p period) holds(t time.Duration) bool {
	within := func(t time.Duration) bool { return t >= sinceMidnight(p.from, 0) && t < sinceMidnight(p.to, 0) }
	switch {
	case p.word == am.word:
		// People differ on which end of Friday is "Friday 12am". In "tonight at 1am" it is the next day's.
		return within(t % wholeDay)
	case p.to > 25:
		// The small hours of "Friday night" may be Friday's own.
		return within(t) || within(t+wholeDay)
	}
	return within(t)
}

const halfDay = wholeDay / 2

// dialTimes lists the times that a clock may mean beside a period.
func (c clock) dialTimes() []time.Duration {
	switch {
	case c.time < time.Hour:
		return []time.Duration{c.time, c.time + wholeDay}
	case c.time >= halfDay+time.Hour:
		return []time.Duration{c.time}
	}
	morning := c.time % halfDay
	return []time.Duration{morning, morning + halfDay, morning + wholeDay}
}

// times lists the times of day that a clock may mean, and says whether it agrees with the periods.
func (c clock) times(periods []period) (times []time.Duration, agree bool) {
	if len(periods) == 0 {
		// A school's day starts at seven, so an earlier hour is as likely to be the afternoon's.
		if !c.padded && c.time >= time.Hour && c.time < 7*time.Hour {
			return []time.Duration{c.time, c.time + halfDay}, true
		}
		return []time.Duration{c.time}, true
	}
	times = c.dialTimes()
	for _, p := range periods {
		times = slices.DeleteFunc(times, func(t time.Duration) bool { return !p.holds(t) })
	}
	onlyAM := !slices.ContainsFunc(periods, func(p period) bool { return p.word != am.word })
	if onlyAM {
		times = slices.DeleteFunc(times, func(t time.Duration) bool { return t > wholeDay })
	}
	switch {
	case len(times) == 0:
		return []time.Duration{c.time % halfDay, c.time%halfDay + halfDay}, false
	case periods[0].word == midnight.word && times[0] == wholeDay:
		return midnight.usual, true
	}
	return times, true
}

// admits is holds for a time that another period means. Midnight is in any period that has the night's end.
func (p period) admits(t time.Duration) bool {
	return p.holds(t) || t == dayDeadline && p.holds(wholeDay)
}
