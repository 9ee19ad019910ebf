package calendar

import (
	"regexp"
	"strings"
	"time"
)

// This file reads the parts that name a time of day.

// clock is a time as it was typed, which may be on a dial of twelve hours.
type clock struct {
	time time.Duration
	// padded is set for 03:00, which is not how anybody writes the afternoon.
	padded bool
	// bare is set for a number with nothing to show that it is an hour.
	bare bool
}

func sinceMidnight(hour, minute int) time.Duration {
	return time.Duration(hour)*time.Hour + time.Duration(minute)*time.Minute
}

func (p *parser) addClock(c clock) bool {
	for _, earlier := range p.clocks {
		if earlier.bare || c.bare {
			return false
		}
	}
	p.clocks = with(p.clocks, c)
	return c.time <= wholeDay
}

var (
	digital = numeral(`(t?)(\d\d?)(?: ?: ?|[.,]|h)([0-5]\d)(?::([0-5]\d)(?:\.\d+)?)?`)
	// westOfUTC is the end of a timestamp. After a plain time it would be a range, as in 8:00-10:00.
	westOfUTC = regexp.MustCompile(`^-\d\d`)
)

// digitalClock reads "20:00", "8.05", "19,30 hod" and "T20:00:00".
func (p *parser) digitalClock() bool {
	groups := p.match(digital)
	if groups == nil {
		return false
	}
	stamp := groups[1]
	hour, minute, second := groups[2], groups[3], groups[4]
	isDate := !strings.Contains(groups[0], ":") && strings.HasPrefix(p.rest, ".") && number(minute) <= 12
	if isDate && minute != "00" && !p.follows(atWord) {
		return false // 22.12. has a date's last dot
	}
	p.take(oClockWord)
	typed := sinceMidnight(number(hour), number(minute)) + time.Duration(number(second))*time.Second
	if !p.addClock(clock{time: typed, padded: hour[0] == '0'}) {
		return false
	}
	return stamp+second == "" || !westOfUTC.MatchString(p.rest) || p.utcOffset()
}

// packed has round minutes, so that few years look like it.
var packed = numeral(`(\d\d?)( ?)([0-5][05])`)

// packedClock reads "friday 1830", "830pm" and "at 20 30".
func (p *parser) packedClock() bool {
	groups := p.match(packed)
	if groups == nil || p.sees(monthWord) {
		return false
	}
	hour := groups[1]
	inContext := p.take(oClockWord) || p.seesPeriod() || p.follows(atWord) || p.partsRead > 0
	return inContext && p.addClock(clock{time: sinceMidnight(number(hour), number(groups[3])), padded: hour[0] == '0'})
}

var decimalComma = regexp.MustCompile(`^,\d`)

// hourClock reads "8", "at eight thirty", "v 8 hodin 30 minut" and "o ôsmej".
func (p *parser) hourClock() bool {
	padded := strings.HasPrefix(p.rest, "0")
	inWords := p.sees(numberWord)
	hour, found := p.count()
	if !found || decimalComma.MatchString(p.rest) {
		return false
	}
	minute := 0
	if inWords {
		minute = p.minutesInWords()
	}
	isOrdinal := p.mark(".")
	// The "o 2 hodiny" of Slovak is in two hours, if it can be. Two o'clock is "o 2. hodine".
	unit, _ := p.value(oClockWord)
	if unit == spelledOutHours && p.follows(inWord) {
		p.doubt = farFetched
	}
	// By itself, "1h 30m" is a span.
	inContext := p.follows(atWord) || p.partsRead > 0
	if unit != 0 && minute == 0 && inContext {
		minute = p.minutesWithUnit()
	}
	marked := unit != 0 || p.follows(atWord) || p.seesPeriod()
	if !marked && (isOrdinal || p.goesOn()) {
		return false
	}
	return minute < 60 && p.addClock(clock{sinceMidnight(hour, minute), padded, !marked})
}

// goesOn reports whether the number just taken is only the start of something: "1st", "twenty fifth", "10 - 12".
func (c cursor) goesOn() bool {
	endsWord := c.done() || strings.ContainsAny(c.rest[:1], " ,)")
	return !endsWord || c.seesDigits() || c.sees(monthWord) || c.sees(ordinalWord)
}

// spelledOutHours is the value of the oClockWords that also count hours.
const spelledOutHours = 2

// minutesInWords takes the end of "eight thirty" and "eight oh five".
func (c *cursor) minutesInWords() int {
	ahead := *c
	minutes, found := ahead.value(numberWord)
	if found && minutes == 0 {
		minutes, found = ahead.value(numberWord)
	} else if minutes < 10 {
		return 0
	}
	if !found {
		return 0
	}
	*c = ahead
	return minutes
}

// minutesWithUnit takes the end of "8 hodin a 30 minut".
func (c *cursor) minutesWithUnit() int {
	ahead := *c
	ahead.take(andWord)
	minutes, found := ahead.count()
	if !found || !ahead.minutesUnit() {
		return 0
	}
	*c = ahead
	return minutes
}

// sameTime reads the start of "this time tomorrow".
func (p *parser) sameTime() bool {
	return p.take(sameTimeWord) && p.addClock(clock{time: sinceMidnight(p.now.Hour(), p.now.Minute()), padded: true})
}

// spokenClock reads "half past seven", "ten to eight" and "čtvrt na osm".
func (p *parser) spokenClock() bool {
	quarters, isFraction := p.quarters()
	minutes := 15 * quarters
	mayBeRange := p.seesDigits() && !isFraction
	if !isFraction {
		minutes, _ = p.count()
		if p.minutesUnit() {
			mayBeRange = false
		}
	}
	switch {
	case minutes < 1 || minutes > 59:
		return false
	case p.take(pastWord):
		return p.nearHour(minutes)
	case p.take(toWord):
		return !mayBeRange && p.nearHour(-minutes)
	}
	return isFraction && p.take(towardsWord) && p.nearHour(minutes-60)
}

func (c *cursor) minutesUnit() bool {
	ahead := *c
	if unit, _ := ahead.unit(); unit.exact != time.Minute {
		return false
	}
	*c = ahead
	return true
}

// minutesShortOfHour reads "za pět minut osm", which is 7:55.
func (p *parser) minutesShortOfHour() bool {
	if !p.take(inWord) {
		return false
	}
	minutes, _ := p.count()
	return minutes >= 1 && minutes < 15 && p.minutesUnit() && p.nearHour(-minutes)
}

// halfClock reads "půl osmé", which is 7:30, and the British "half eight", which is 8:30.
func (p *parser) halfClock() bool {
	if p.take(halfToWord) {
		return p.nearHour(-30)
	}
	quarters, _ := p.value(quartersWord)
	return quarters == 2 && p.nearHour(30)
}

// nearHour takes the hour of a spoken time, which is so many minutes after it.
func (p *parser) nearHour(minutes int) bool {
	const dial = 12
	hour, found := p.count()
	if !found || hour < 1 || hour > dial {
		return false
	}
	p.mark(".")
	p.take(oClockWord)
	typed := sinceMidnight(hour, minutes)
	if typed < time.Hour {
		typed += dial * time.Hour
	}
	return p.addClock(clock{time: typed})
}

func (c cursor) seesPeriod() bool {
	_, found := c.takePeriod()
	return found
}

func (c *cursor) takePeriod() (period, bool) {
	for _, candidate := range periods {
		if c.take(candidate.word) {
			return candidate, true
		}
	}
	return period{}, false
}

// period reads "pm", "this evening", "v poledne" and the like.
func (p *parser) period() bool {
	chosen, _ := p.value(whichWord)
	named, found := p.takePeriod()
	if !found || which(chosen) == nextOne {
		return false
	}
	if named.isToday || which(chosen) == thisOne {
		p.addDays(p.today())
	}
	p.periods = with(p.periods, named)
	return true
}
