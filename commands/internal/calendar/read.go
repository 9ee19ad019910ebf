package calendar

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"
)

// Reading is what a typed date or time may mean.
type Reading struct {
	// Moments has one if the meaning is plain, several if it is ambiguous, and none if there is none. They may be past.
	Moments []time.Time
	// DayOnly says that no time was given, so that each moment is its day's last minute.
	DayOnly bool
	// Unknown is the first word that made no sense.
	Unknown string
}

var (
	timestamp = regexp.MustCompile(`^<t:(\d{9,11})(?::\w)?>$`)
	isoDate   = regexp.MustCompile(`\b(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:t|\b)`)
	clock     = regexp.MustCompile(`\b(\d\d?)(?:(?:[:.](\d\d))? ?([ap])\.?m\b\.?|:(\d\d)(?::\d\d)?|\.(00|1[3-9]|[2-5]\d)\b)`)
	dotDate   = regexp.MustCompile(`\b(\d\d?)\. ?(\d\d?)(?:\. ?(\d{4})|\.(\d\d)\b|\b)`)
	slashDate = regexp.MustCompile(`\b(\d\d?)[/-](\d\d?)(?:[/-](\d{4}|\d\d))?\b`)
	token     = regexp.MustCompile(`\d+|\pL+|[^\s.,\p{Cf}]`)
)

// date leaves the year at 0 if none was given.
type date struct{ year, month, day int }

// phrase is the parts of a typed moment.
type phrase struct {
	dates        []date
	hour, minute int
	timed        bool
	month        int
	weekday      []time.Weekday
	words        []int
	numbers      []int
}

// Read understands "friday 8pm", "28.12.", "2027-01-15 16:00", "zítra v 8:00", "in 3 days" and the like, in the zone of now.
func Read(written string, now time.Time) Reading {
	written = strings.ToLower(strings.TrimSpace(norm.NFKC.String(written)))
	if parts := timestamp.FindStringSubmatch(written); parts != nil {
		return Reading{Moments: []time.Time{time.Unix(int64(number(parts[1])), 0).In(now.Location())}}
	}
	var p phrase
	for _, word := range token.FindAllString(p.takeNumerals(written), -1) {
		if !p.takeWord(word) {
			return Reading{Unknown: word}
		}
	}
	if wait, isWait := p.wait(); isWait {
		return Reading{Moments: []time.Time{now.Add(wait)}}
	}
	p.takeDate(DayOf(now, now.Location()))
	if p.takeHour(); len(p.numbers) > 0 || p.hour > 23 || p.minute > 59 {
		return Reading{}
	}
	if !p.timed {
		p.hour, p.minute = 23, 59
	}
	reading := Reading{DayOnly: !p.timed}
	for _, day := range p.days(now) {
		reading.Moments = append(reading.Moments, day.At(p.hour, p.minute, now.Location()))
	}
	slices.SortFunc(reading.Moments, time.Time.Compare)
	reading.Moments = slices.CompactFunc(reading.Moments, time.Time.Equal)
	return reading
}

func number(digits string) int {
	n, _ := strconv.Atoi(digits) // what is left out is 0
	return n
}

// takeNumerals returns the text without its first date and time in digits.
func (p *phrase) takeNumerals(written string) string {
	take := func(pattern *regexp.Regexp) []string {
		parts := pattern.FindStringSubmatch(written)
		if parts != nil {
			written = strings.Replace(written, parts[0], " ", 1)
		}
		return parts
	}
	if parts := take(isoDate); parts != nil {
		p.dates = []date{{number(parts[1]), number(parts[2]), number(parts[3])}}
	} else if parts := dotDate.FindStringSubmatch(written); parts != nil && number(parts[2]) >= 1 && number(parts[2]) <= 12 {
		take(dotDate)
		p.dates = []date{{number(parts[3] + parts[4]), number(parts[2]), number(parts[1])}}
	} else if parts := take(slashDate); parts != nil {
		p.dates = []date{{number(parts[3]), number(parts[2]), number(parts[1])}, {number(parts[3]), number(parts[1]), number(parts[2])}}
	}
	if parts := take(clock); parts != nil {
		p.timed, p.hour, p.minute = true, number(parts[1]), number(parts[2]+parts[4]+parts[5])
		if parts[3] == "a" && p.hour == 12 {
			p.hour = 0
		} else if parts[3] == "p" && p.hour < 12 {
			p.hour += 12
		}
	}
	return written
}

func (p *phrase) takeWord(word string) bool {
	if n, err := strconv.Atoi(word); err == nil && len(word) <= 4 {
		p.numbers = append(p.numbers, n)
	} else if month, found := known().months.Find(word); found && p.month == 0 && p.dates == nil {
		p.month = month
	} else if weekday, found := known().weekdays.Find(word); found && p.weekday == nil {
		p.weekday = []time.Weekday{time.Weekday(weekday)}
	} else if meaning, found := known().words.Find(word); found {
		p.words = append(p.words, meaning)
	} else {
		return false
	}
	return true
}

func (p *phrase) has(word int) bool { return slices.Contains(p.words, word) }
