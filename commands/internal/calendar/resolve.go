package calendar

import (
	"slices"
	"time"
)

// This file works out what the parts of a phrase mean together.

// wait reads "in 2 hours" and "90 min". Without "in", hours are those of the clock.
func (p *phrase) wait() (wait time.Duration, isWait bool) {
	units := slices.DeleteFunc(slices.Clone(p.words), func(word int) bool { return word == filler || word == within })
	if p.has(within) && len(p.numbers) == 0 && len(units) == 1 {
		p.numbers = []int{1} // "in an hour", "in a week"
	}
	if len(units) != len(p.numbers) || p.timed || p.dates != nil || p.month != 0 || p.weekday != nil || (!p.has(within) && !p.has(minutes)) {
		return 0, false
	}
	for i, unit := range units {
		length := map[int]time.Duration{minutes: time.Minute, hours: time.Hour}[unit]
		if length == 0 {
			return 0, false
		}
		wait += time.Duration(p.numbers[i]) * length
	}
	return wait, wait > 0
}

// takeDate reads a date that is given in words.
func (p *phrase) takeDate(present Day) {
	if i := slices.IndexFunc(p.numbers, func(n int) bool { return n > 31 }); p.month != 0 {
		named := date{month: p.month}
		if i >= 0 {
			named.year, p.numbers = p.numbers[i], slices.Delete(p.numbers, i, i+1)
		}
		if len(p.numbers) > 0 {
			named.day, p.numbers = p.numbers[0], p.numbers[1:]
		}
		p.dates = []date{named}
		return
	}
	var ahead int
	switch {
	case p.dates != nil:
		return
	case p.has(weeks) && len(p.numbers) > 0:
		ahead, p.numbers = 7*p.numbers[0], p.numbers[1:]
	case p.has(days) && len(p.numbers) > 0:
		ahead, p.numbers = p.numbers[0], p.numbers[1:]
	case p.has(weeks) && p.has(next) && p.weekday == nil:
		ahead = 7
	case p.has(afterTomorrow):
		ahead = 2
	case p.has(tomorrow):
		ahead = 1
	case !p.has(today):
		return
	}
	year, month, day := (present + Day(ahead)).inUTC().Date()
	p.dates = []date{{year, int(month), day}}
}

// days lists the days that the phrase may mean. What it leaves open is the next that comes.
func (p *phrase) days(now time.Time) (possible []Day) {
	present := DayOf(now, now.Location())
	wrongWeekday := func(day Day) bool { return p.weekday != nil && day.inUTC().Weekday() != p.weekday[0] }
	for _, d := range p.dates {
		if day, valid := d.nearest(present); valid && !wrongWeekday(day) {
			possible = append(possible, day)
		}
	}
	if p.dates != nil || (p.weekday == nil && !p.timed) {
		return possible
	}
	day := present
	for wrongWeekday(day) || !day.At(p.hour, p.minute, now.Location()).After(now) || (day == present && p.has(next)) {
		day++
	}
	// Weeks start on Monday, as 5 January 1970 was. While Friday is still to come this week, people differ on "next Friday".
	switch thisWeek := (day+3)/7 == (present+3)/7; {
	case thisWeek && p.has(next) && p.has(weeks):
		return []Day{day + 7}
	case thisWeek && p.has(next), day == present && !p.timed:
		return []Day{day, day + 7}
	}
	return []Day{day}
}

// nearest gives a date with no year its next turn or, if that is nearly a year away, its last.
func (d date) nearest(present Day) (day Day, valid bool) {
	const recently, century = 31, 2000
	switch {
	case d.year == 0:
		if d.year = (present - recently).inUTC().Year(); dayOn(d.year, time.Month(d.month), d.day) < present-recently {
			d.year++
		}
	case d.year < 100:
		d.year += century
	}
	day = dayOn(d.year, time.Month(d.month), d.day)
	return day, int(day.inUTC().Month()) == d.month && day.inUTC().Day() == d.day
}

// takeHour reads a time that is a word or a bare number.
func (p *phrase) takeHour() {
	switch {
	case p.timed:
	case p.has(noon):
		p.timed, p.hour = true, 12
	case p.has(midnight):
		p.timed, p.hour, p.minute = true, 23, 59 // of the day that is named, as a deadline means it
	case len(p.numbers) == 1:
		p.timed, p.hour, p.numbers = true, p.numbers[0], nil
	}
}
