package calendar

import (
	"regexp"
	"slices"
	"time"
)

// Reading is what a typed date or time may mean.
type Reading struct {
	// Moments has one if the meaning is plain, several if it must be asked about, and none if there is none.
	// They are in order, and may be past.
	Moments []time.Time
	// DayOnly says that no time was given, so that each moment is its day's last minute.
	DayOnly bool
	doubt   doubt
}

// doubt says why a reading has several moments. Of two readings of one text, that with less doubt wins.
type doubt int

const (
	plain doubt = iota
	clocksChange
	needsHour
	// farFetched is a reading that counts only if there is no better.
	farFetched
	periodDisagrees
	daysDisagree
	timesDisagree
)

// rank is the same for the doubts that are no mark against a reading.
func (d doubt) rank() doubt { return max(d, needsHour) }

// longestMoment is the most bytes that are read.
const longestMoment = 200

// Read understands "friday 8pm", "28.12.", "zítra v půl osmé večer", "in 1.5 hours" and the like, in the zone of now.
//
// It tries every way to cut the text into parts, such as a weekday, a date and a time, and keeps only those
// that use every word. So "tomorrow 8.05" is cut in two ways, and the one whose parts agree wins.
func Read(written string, now time.Time) Reading {
	if len(written) > longestMoment {
		return Reading{}
	}
	start := parser{cursor: cursor{rest: simplify(written)}, phrase: phrase{now: now}}
	var best Reading
	for _, p := range start.phrases() {
		best = better(best, p.resolve())
	}
	for i, moment := range best.Moments {
		best.Moments[i] = moment.In(now.Location())
	}
	slices.SortFunc(best.Moments, time.Time.Compare)
	best.Moments = slices.CompactFunc(best.Moments, time.Time.Equal)
	return best
}

// better picks one of two readings, or joins them if neither is better.
func better(a, b Reading) Reading {
	switch {
	case len(b.Moments) == 0:
		return a
	case len(a.Moments) == 0, b.doubt.rank() < a.doubt.rank():
		return b
	case a.doubt.rank() < b.doubt.rank():
		return a
	}
	return Reading{slices.Concat(a.Moments, b.Moments), a.DayOnly && b.DayOnly, min(a.doubt, b.doubt)}
}

// phrase is the parts of a typed moment. One that is said twice is kept twice, to see whether they agree.
type phrase struct {
	now time.Time
	// dates has, for each part that names a day, the days that it may mean.
	dates    [][]Day
	weekdays []weekday
	week     *week
	clocks   []clock
	periods  []period
	zone     *typedZone
	// instants are whole moments, such as "in 2 hours".
	instants []time.Time
	// likeTime is a date that was written as a time could be: 14.10.
	likeTime *Day
	// fromToday is set if a date was a word such as "tomorrow", from which weeks may be counted.
	fromToday bool
	doubt     doubt
}

func (p phrase) today() Day { return DayOf(p.now, p.now.Location()) }

// parser has read the parts of its phrase, and has the text of its cursor still to read.
type parser struct {
	cursor
	phrase
	partsRead int
}

// rules each read one part. They are given a copy of the parser, which is thrown away if they fail.
var rules = []func(*parser) bool{
	(*parser).timestamp, (*parser).span,
	(*parser).isoDate, (*parser).dottedDate, (*parser).dayFirstDate, (*parser).monthFirstDate,
	(*parser).dayAndMonth, (*parser).monthAndDay, (*parser).dayOfMonth,
	(*parser).dayAhead, (*parser).weekday, (*parser).wholeWeek, (*parser).weekend, (*parser).end,
	(*parser).digitalClock, (*parser).packedClock, (*parser).hourClock, (*parser).spokenClock, (*parser).halfClock,
	(*parser).minutesShortOfHour, (*parser).sameTime, (*parser).period,
	(*parser).offset, (*parser).namedZone, (*parser).trailingWord,
}

// mostParts is more than any moment has, and keeps the ways to cut a text few.
const mostParts = 8

// phrases lists every way to read the rest of the text.
func (p parser) phrases() (all []phrase) {
	p.skipGap()
	switch {
	case p.rest == "" && p.lead == "":
		return []phrase{p.phrase}
	case p.rest == "", p.partsRead == mostParts:
		return nil
	}
	for _, rule := range rules {
		next := p
		if rule(&next) {
			next.lead = ""
			next.partsRead++
			all = append(all, next.phrases()...)
		}
	}
	if p.smallWord() {
		all = append(all, p.phrases()...)
	}
	return all
}

// smallWord passes over a word that only leads to a part.
func (p *parser) smallWord() bool {
	for _, k := range []kind{atWord, byWord, fillerWord} {
		if word, _, found := p.words(k); found {
			p.lead = word
			return true
		}
	}
	return false
}

func (p *parser) trailingWord() bool { return p.partsRead > 0 && p.take(trailingWord) }

// with adds to a list that copies of the parser share.
func with[T any](list []T, item T) []T { return append(slices.Clip(list), item) }

var discordTimestamp = numeral(`<t:(\d{9,11})(?::\w)?>`)

func (p *parser) timestamp() bool {
	groups := p.match(discordTimestamp)
	if groups == nil {
		return false
	}
	p.instants = with(p.instants, time.Unix(int64(number(groups[1])), 0))
	return true
}

var letters = regexp.MustCompile(`[\pL\pM]+`)

// unknownWord is the first word that is a part of no moment, as it was typed.
func unknownWord(written string) string {
	for _, word := range letters.FindAllString(written, -1) {
		simple := simplify(word)
		_, isZone := abbreviatedZone(simple, time.Now().UTC())
		if !known().words[simple] && !isZone && places()[simple] == nil {
			return word
		}
	}
	return ""
}
