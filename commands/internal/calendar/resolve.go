package calendar

import (
	"slices"
	"time"
)

// This file works out what the parts of a phrase mean together.

func (p phrase) resolve() Reading {
	reading := p.onTheCalendar()
	if p.usesCalendar() && len(reading.Moments) == 0 {
		return Reading{}
	}
	for _, instant := range p.instants {
		reading = p.withInstant(reading, instant)
	}
	reading.doubt = max(reading.doubt, p.doubt)
	return reading
}

// withInstant checks a whole moment, such as "in 2 hours", against what the other parts say.
func (p phrase) withInstant(others Reading, instant time.Time) Reading {
	agrees := func(moment time.Time) bool {
		sameDay := DayOf(moment, p.now.Location()) == DayOf(instant, p.now.Location())
		return others.DayOnly && sameDay || moment.Equal(instant)
	}
	if len(others.Moments) == 0 || others.doubt < periodDisagrees && slices.ContainsFunc(others.Moments, agrees) {
		return Reading{Moments: []time.Time{instant}}
	}
	return Reading{Moments: append(others.Moments, instant), doubt: timesDisagree}
}

func (p phrase) namesDay() bool { return len(p.dates) > 0 || len(p.weekdays) > 0 || p.week != nil }

func (p phrase) usesCalendar() bool { return p.namesDay() || len(p.clocks) > 0 || len(p.periods) > 0 }

// onTheCalendar puts the days and the times of day together.
func (p phrase) onTheCalendar() Reading {
	if !p.usesCalendar() {
		return Reading{}
	}
	times, reading := p.timesOfDay()
	for _, t := range times {
		days, dayDoubt := p.days(t, reading.DayOnly)
		reading.doubt = max(reading.doubt, dayDoubt)
		for _, day := range days {
			moments := p.moments(day, t)
			if reading.DayOnly {
				moments = moments[len(moments)-1:]
			} else if len(moments) > 1 {
				reading.doubt = max(reading.doubt, clocksChange)
			}
			reading.Moments = append(reading.Moments, moments...)
		}
	}
	if reading.doubt == plain {
		reading.Moments = p.weighedByNow(reading.Moments)
	}
	return reading
}

// weighedByNow drops the 03:00 of "today at 3" once it is past. To a past "today at 8" it adds the evening, to ask.
func (p phrase) weighedByNow(moments []time.Time) []time.Time {
	coming := slices.DeleteFunc(slices.Clone(moments), func(m time.Time) bool { return !m.After(p.now) })
	if len(coming) > 0 {
		return coming
	}
	if len(p.clocks) == 1 && len(p.periods) == 0 && len(moments) == 1 {
		c := p.clocks[0]
		evening := moments[0].Add(halfDay)
		if !c.padded && c.time < halfDay && evening.After(p.now) {
			return append(moments, evening)
		}
	}
	return moments
}

// timesOfDay also returns a reading with no moments, which says how sure they are.
func (p phrase) timesOfDay() (times []time.Duration, reading Reading) {
	if len(p.clocks) == 0 {
		return usualTimes(p.periods)
	}
	var meant [][]time.Duration
	for _, c := range p.clocks {
		times, agree := c.times(p.periods)
		if !agree {
			reading.doubt = periodDisagrees
		}
		meant = append(meant, times)
	}
	times, agree := common(meant)
	if !agree {
		reading.doubt = timesDisagree
	}
	return times, reading
}

// usualTimes is timesOfDay for a phrase with no clock.
func usualTimes(periods []period) (times []time.Duration, reading Reading) {
	var meant [][]time.Duration
	for _, p := range periods {
		switch {
		case p.usual != nil:
			meant = append(meant, p.usual)
		case !p.lastsAllDay:
			return nil, Reading{}
		}
	}
	if len(meant) == 0 {
		return []time.Duration{dayDeadline}, Reading{DayOnly: true}
	}
	times, agree := common(meant)
	rulesOut := func(p period) bool { return len(times) == 1 && !p.admits(times[0]) }
	switch {
	case !agree, slices.ContainsFunc(periods, rulesOut):
		return append(times, dayDeadline), Reading{doubt: periodDisagrees}
	case len(times) > 1:
		reading.doubt = needsHour
	}
	return times, reading
}

// common returns what is in all the lists or, if nothing is, whatever is in any.
func common[T comparable](lists [][]T) (items []T, agree bool) {
	items = slices.Clone(lists[0])
	for _, list := range lists[1:] {
		items = slices.DeleteFunc(items, func(item T) bool { return !slices.Contains(list, item) })
	}
	if len(items) == 0 {
		return slices.Concat(lists...), false
	}
	return items, true
}

// days lists the days that the phrase may mean with a time of day. What it leaves open is the next that comes.
func (p phrase) days(t time.Duration, dayOnly bool) ([]Day, doubt) {
	first := p.today() - 1 // in another zone, or in the small hours, yesterday may not be over
	for !p.moments(first, t)[0].After(p.now) {
		first++
	}
	if !p.namesDay() {
		return []Day{first}, plain
	}
	if p.fromToday && p.week != nil && p.week.counted && len(p.dates) == 1 && len(p.weekdays) == 0 {
		return []Day{p.dates[0][0] + p.week.ahead*daysPerWeek}, plain // "zítra za týden"
	}
	meant := slices.Clone(p.dates)
	for _, w := range p.weekdays {
		meant = append(meant, p.daysOf(w, first, dayOnly))
	}
	if p.week != nil && len(p.weekdays) == 0 {
		meant = append(meant, p.daysOfWeek())
	}
	days, agree := common(meant)
	return days, p.doubtOfDays(agree)
}

// doubtOfDays weighs a weekday with 14.10 as its date, against the same with 14.10 as its time.
func (p phrase) doubtOfDays(agree bool) doubt {
	const (
		soon     = 45 // days
		halfYear = 26 * daysPerWeek
	)
	if p.likeTime != nil && len(p.weekdays) > 0 && len(p.dates) == 1 {
		ahead := *p.likeTime - p.today()
		oddMinute := p.likeTime.inUTC().Month()%5 != 0
		switch {
		case agree && (ahead < 0 || ahead > halfYear):
			return farFetched
		case !agree && oddMinute && ahead >= 0 && ahead <= soon && len(p.clocks) == 0:
			return plain // so that it is asked about along with the time
		}
	}
	if !agree {
		return daysDisagree
	}
	return plain
}

// daysOf lists the days that a weekday may mean, where first is the first day on which the time is still to come.
func (p phrase) daysOf(w weekday, first Day, dayOnly bool) (days []Day) {
	today := p.today()
	switch {
	case p.week != nil && p.week.counted:
		later := p.week.ahead * daysPerWeek
		return []Day{(today + later).inSameWeek(w.day), today.next(w.day) + later}
	case p.week != nil:
		return []Day{(today + p.week.ahead*daysPerWeek).inSameWeek(w.day)}
	case w.which == thisOne:
		return []Day{today.next(w.day)}
	case w.which == nextOne:
		// While Friday is still to come this week, people differ on "next Friday".
		return []Day{(today + 1).next(w.day), (today + daysPerWeek).inSameWeek(w.day)}
	case len(p.dates) > 0:
		for _, date := range p.dates[0] {
			days = append(days, nearestWeekday(date, w.day, today))
		}
		return days
	}
	day := first.next(w.day)
	if day == today && dayOnly {
		return []Day{day, day + daysPerWeek}
	}
	return []Day{day}
}

// nearestWeekday is the date itself if it falls on the weekday, and otherwise the likeliest slip.
func nearestWeekday(date Day, weekday time.Weekday, today Day) Day {
	nearest := (date - 3).next(weekday)
	if nearest != date && nearest < today {
		return today.next(weekday)
	}
	return nearest
}

// daysOfWeek lists the days that a week may mean with no weekday.
func (p phrase) daysOfWeek() (days []Day) {
	then := p.today() + p.week.ahead*daysPerWeek
	switch {
	case p.week.counted:
	case len(p.dates) > 0:
		for _, date := range p.dates[0] {
			days = append(days, then.inSameWeek(date.Weekday()))
		}
		return days
	case p.week.ahead == 0:
		return weekEnds(then, 0)
	}
	return []Day{then}
}
