package calendar

import (
	"regexp"
	"time"
)

// This file reads the parts that name a day.

// date has the year 0 if none was given.
type date struct{ year, month, day int }

// nearest gives a date with no year its next turn or, if that is nearly a year away, its last.
func (d date) nearest(today Day) (day Day, valid bool) {
	const (
		recently = 31 // days
		century  = 2000
	)
	month := time.Month(d.month)
	switch {
	case d.year == 0:
		d.year = (today - recently).inUTC().Year()
		if dayOn(d.year, month, d.day) < today-recently {
			d.year++
		}
	case d.year < 100:
		d.year += century
	}
	day = dayOn(d.year, month, d.day)
	return day, day.inUTC().Month() == month && day.inUTC().Day() == d.day
}

// addDays adds a part that may mean any of some days.
func (p *parser) addDays(days ...Day) bool {
	p.dates = with(p.dates, days)
	return true
}

func (p *parser) addDate(d date) bool {
	day, valid := d.nearest(p.today())
	return valid && p.addDays(day)
}

var yearFirst = numeral(`(\d{4})[-/.](\d\d?)[-/.](\d\d?)`)

// isoDate reads "2027-01-15".
func (p *parser) isoDate() bool {
	groups := p.match(yearFirst)
	return groups != nil && p.addDate(date{number(groups[1]), number(groups[2]), number(groups[3])})
}

var (
	dottedWithYear = numeral(`(\d\d?) ?\. ?(\d\d?)(?:\.(\d{4}|\d\d)| ?\.? (20\d\d|2[5-9]))`)
	dotted         = numeral(`(\d\d?) ?\. ?(\d\d?)\.?`)
	// dottedTime is how a dotted date looks if it could be a time. A last dot may end the sentence.
	dottedTime = regexp.MustCompile(`^(?:[01]?\d|2[0-3])\.\d\d(?:[^.]|$|(\.)$)`)
)

// dottedDate reads "15.1.", "15. 1. 2027" and "15.01".
func (p *parser) dottedDate() bool {
	// The 16 of "15.1.16:00" is no year, and match sees that.
	if groups := p.match(dottedWithYear); groups != nil {
		return p.addDate(date{number(groups[3] + groups[4]), number(groups[2]), number(groups[1])})
	}
	asTime := dottedTime.FindStringSubmatch(p.rest)
	groups := p.match(dotted)
	if groups == nil || asTime != nil && p.follows(atWord) {
		return false
	}
	day, valid := date{month: number(groups[2]), day: number(groups[1])}.nearest(p.today())
	if asTime != nil && asTime[1] == "" {
		p.likeTime = &day
	}
	return valid && p.addDays(day)
}

var slashed = numeral(`(\d\d?)[/-](\d\d?)(?:[/-](\d{4}|\d\d))?`)

// dayFirstDate reads "15/1" and "15-01-2027".
func (p *parser) dayFirstDate() bool {
	groups := p.match(slashed)
	return groups != nil && p.addDate(date{number(groups[3]), number(groups[2]), number(groups[1])})
}

// monthFirstDate reads "1/15".
func (p *parser) monthFirstDate() bool {
	groups := p.match(slashed)
	return groups != nil && p.addDate(date{number(groups[3]), number(groups[1]), number(groups[2])})
}

// dayNumber takes "15", or one of the ordinals "15.", "15th" and "fifteenth".
func (c *cursor) dayNumber() (day int, ordinal, found bool) {
	if day, found := c.value(ordinalWord); found {
		return day, true, true
	}
	day, found = c.count()
	if !found {
		return 0, false, false
	}
	return day, c.mark(".") || c.take(suffixWord), true
}

// A year of two digits is one that could not be an hour.
var yearAfterMonth = numeral(`(?:, ?|-)?(20\d\d|2[5-9]|[3-9]\d)`)

func (c *cursor) year() int {
	if groups := c.match(yearAfterMonth); groups != nil {
		return number(groups[1])
	}
	return 0
}

// dayAndMonth reads "15 Jan", "15. ledna 2027" and "first of May".
func (p *parser) dayAndMonth() bool {
	day, _, found := p.dayNumber()
	if !found {
		return false
	}
	if !p.mark("-") {
		p.take(fillerWord)
	}
	month, found := p.value(monthWord)
	return found && p.addDate(date{p.year(), month, day})
}

// monthAndDay reads "Jan 15" and "January the 15th, 2027".
func (p *parser) monthAndDay() bool {
	month, found := p.value(monthWord)
	if !found {
		return false
	}
	if !p.mark("-") {
		p.take(fillerWord)
	}
	day, _, found := p.dayNumber()
	return found && p.addDate(date{p.year(), month, day})
}

var monthInDigits = numeral(`(?:0?[1-9]|1[0-2])(?:[^:\d]|$)`)

// dayOfMonth reads "the 15th" and "15.", as the next such day.
func (p *parser) dayOfMonth() bool {
	wanted, ordinal, _ := p.dayNumber()
	if !ordinal || wanted < 1 || wanted > 31 || p.follows(atWord) || monthInDigits.MatchString(p.rest) {
		return false
	}
	day := p.today()
	for day.inUTC().Day() != wanted {
		day++
	}
	return p.addDays(day)
}

// dayAhead reads "today", "tomorrow" and the like.
func (p *parser) dayAhead() bool {
	days, found := p.value(aheadWord)
	p.fromToday = true
	return found && p.addDays(p.today()+Day(days))
}

// which is the value of "this" and "next".
type which int

const (
	whicheverComes which = iota
	thisOne
	nextOne
)

type weekday struct {
	day   time.Weekday
	which which
}

// weekday reads "friday" and "next friday".
func (p *parser) weekday() bool {
	chosen, _ := p.value(whichWord)
	day, found := p.value(weekdayWord)
	p.weekdays = with(p.weekdays, weekday{time.Weekday(day), which(chosen)})
	return found
}

// week is a part such as "next week", in which a weekday may pick a day.
type week struct {
	ahead Day
	// counted is set for "in 2 weeks", which counts from today and not by the calendar's rows.
	counted bool
}

func (p *parser) addWeek(w week) bool {
	first := p.week == nil
	p.week = &w
	return first
}

// wholeWeek reads "this week" and "next week".
func (p *parser) wholeWeek() bool {
	ahead, found := p.value(weekWord)
	return found && p.addWeek(week{ahead: Day(ahead)})
}

func (p *parser) weekend() bool {
	today := p.today()
	firstDayLeft := max(today, today.inSameWeek(time.Saturday))
	return p.take(weekendWord) && p.addDays(firstDayLeft, today.inSameWeek(time.Sunday))
}

// end reads "end of the week", "do konce ledna" and the like.
func (p *parser) end() bool {
	if !p.take(endWord) {
		return false
	}
	today := p.today()
	if ahead, found := p.value(weekWord); found {
		return p.addDays(weekEnds(today, Day(ahead))...)
	}
	if month, found := p.value(monthWord); found {
		first, _ := date{p.year(), month, 1}.nearest(today)
		return p.addDays(first.monthsLater(1) - 1)
	}
	p.skipOf()
	year, month, _ := today.inUTC().Date()
	length, _ := p.unit()
	switch length {
	case span{days: 1}:
		p.periods = with(p.periods, endOfDay)
		return true
	case span{days: daysPerWeek}:
		return p.addDays(weekEnds(today, 0)...)
	case span{months: 1}:
		return p.addDays(dayOn(year, month+1, 1) - 1)
	case span{months: 12}:
		return p.addDays(dayOn(year, time.December, 31))
	}
	return false
}

// weekEnds has the last days of the school's week and of the calendar's, so many weeks from today.
func weekEnds(today, ahead Day) []Day {
	then := today + ahead*daysPerWeek
	friday, sunday := then.inSameWeek(time.Friday), then.inSameWeek(time.Sunday)
	if friday < today {
		return []Day{sunday}
	}
	return []Day{friday, sunday}
}
