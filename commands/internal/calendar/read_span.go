package calendar

import (
	"math"
	"strconv"
	"strings"
	"time"
)

// span is a length of time. Months and days go by the calendar, whatever the clocks do meanwhile.
type span struct {
	months, days int
	exact        time.Duration
}

const (
	wholeDay = 24 * time.Hour
	// daysPerMonth serves only for a part of a month.
	daysPerMonth = 30
)

func (s span) roughLength() time.Duration {
	return time.Duration(s.months*daysPerMonth+s.days)*wholeDay + s.exact
}

// add adds so many of a unit. A fraction is carried down to the next smaller unit.
func (s *span) add(amount float64, unit span) {
	months, partOfMonth := math.Modf(amount * float64(unit.months))
	days, partOfDay := math.Modf(amount*float64(unit.days) + math.Round(partOfMonth*daysPerMonth))
	s.months += int(months)
	s.days += int(days)
	s.exact += time.Duration(amount*float64(unit.exact) + partOfDay*float64(wholeDay)).Round(time.Second)
}

// span reads "in 2 hours", "2d3h", "za hodinu a půl" and "3 days from now".
func (p *parser) span() bool {
	// Slovak "o" is both "in" and "at", and Czech "do" is both "within" and "by".
	doubtfulLead := p.follows(byWord)
	word, _, led := p.words(inWord)
	doubtfulLead = doubtfulLead || cursor{lead: word}.follows(atWord)
	if p.follows(atWord) || (doubtfulLead || !led) && p.seesDottedClock() {
		return false
	}
	length, found := p.length(led || doubtfulLead)
	if !found && led && !doubtfulLead {
		length, found = p.hoursAndMinutes()
	}
	if !found {
		return false
	}
	led = p.take(laterWord) || led

	day := p.today().monthsLater(length.months) + Day(length.days)
	switch {
	case length.exact != 0:
		// Beside a day, the hours of "zítra do 8 hodin" and "tomorrow 20h" are those of the clock.
		alone := p.partsRead == 0 && p.done()
		p.instants = with(p.instants, p.now.AddDate(0, 0, int(day-p.today())).Add(length.exact))
		return alone || led && !doubtfulLead
	case length.months == 0 && length.days%daysPerWeek == 0:
		if p.take(fromWord) && !p.sees(aheadWord) && !p.sees(weekdayWord) {
			return false
		}
		return p.addWeek(week{ahead: Day(length.days / daysPerWeek), counted: true})
	}
	return p.addDays(day)
}

// seesDottedClock reports whether what comes is like "20.25 hod", which is no number of hours.
func (c cursor) seesDottedClock() bool { return c.match(digital) != nil && c.sees(oClockWord) }

var comma = numeral(`,`)

// length takes amounts of ever smaller units. After a word such as "in", the first may be a unit alone: "za týden".
func (c *cursor) length(led bool) (total span, found bool) {
	var last span
	for {
		ahead := *c
		if found {
			ahead.match(comma)
			ahead.take(andWord)
		}
		amount, counted := ahead.amount()
		unit, named := ahead.unit()
		needsAmount := found || !led
		isSmaller := !found || unit.roughLength() < last.roughLength()
		if !named || needsAmount && !counted || !isSmaller {
			break
		}
		if !counted {
			amount = 1
		}
		total.add(amount+ahead.andFraction(), unit)
		*c = ahead
		last = unit
		found = true
	}
	if last.exact == time.Hour {
		total.exact += c.looseMinutes()
	}
	return total, total != span{}
}

// decimal leaves out 1.30, whose 30 may be minutes.
var decimal = numeral(`\d{1,4}[.,](?:25|50|[6-9]\d|\d)|\.\d|\d{1,5}`)

// amount takes "2", "1.5", "two and a half", "an" and "half an".
func (c *cursor) amount() (amount float64, found bool) {
	if quarters, found := c.quarters(); found {
		c.skipOf()
		c.take(articleWord)
		return float64(quarters) / 4, true
	}
	if groups := c.match(decimal); groups != nil {
		withPoint := strings.Replace(strings.TrimSpace(groups[0]), ",", ".", 1)
		amount, _ = strconv.ParseFloat(withPoint, 64) // it matched
	} else if n, found := c.value(numberWord); found {
		amount = float64(n)
	} else {
		return 1, c.take(articleWord)
	}
	ahead := *c
	ahead.take(andWord)
	if quarters, found := ahead.quarters(); found {
		*c = ahead
		amount += float64(quarters) / 4
	}
	return amount, true
}

// andFraction takes the end of "an hour and a half", but not that of "a day and half an hour".
func (c *cursor) andFraction() float64 {
	ahead := *c
	if !ahead.take(andWord) {
		return 0
	}
	fraction, found := ahead.amount()
	afterFraction := ahead
	if _, named := ahead.unit(); !found || fraction >= 1 || named {
		return 0
	}
	*c = afterFraction
	return fraction
}

// skipOf passes over a small word before a unit. Czech "dne" is both, and is left for the unit.
func (c *cursor) skipOf() {
	if !c.sees(daysWord) {
		c.take(fillerWord)
	}
}

func (c *cursor) unit() (unit span, found bool) {
	if seconds, found := c.value(secondsWord); found {
		return span{exact: time.Duration(seconds) * time.Second}, true
	}
	if days, found := c.value(daysWord); found {
		return span{days: days}, true
	}
	months, found := c.value(monthsWord)
	return span{months: months}, found
}

var twoDigitMinutes = numeral(`([0-5]\d)`)

// looseMinutes takes the 30 of "1h30".
func (c *cursor) looseMinutes() time.Duration {
	if groups := c.match(twoDigitMinutes); groups != nil {
		return time.Duration(number(groups[1])) * time.Minute
	}
	return 0
}

var withColon = numeral(`(\d\d?):([0-5]\d)`)

// hoursAndMinutes takes the "1:30 h" of "in 1:30 h".
func (c *cursor) hoursAndMinutes() (length span, found bool) {
	groups := c.match(withColon)
	if groups == nil {
		return span{}, false
	}
	unit, named := c.unit()
	length.exact = sinceMidnight(number(groups[1]), number(groups[2]))
	return length, length.exact > 0 && (!named || unit.exact == time.Hour)
}
