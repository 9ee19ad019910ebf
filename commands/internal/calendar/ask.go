package calendar

import (
	"slices"
	"strconv"
	"time"

	"pondbot/commands/internal/text"
)

// This file words moments, and what is asked when a typed one is not plain.

// Words is a moment by its own zone's clock, as in "Friday 25 December, 20:00".
func Words(say text.Language, moment time.Time) string {
	day := dayOn(moment.Date())
	words := wordAt(say.Text("calendar.weekday"), int(day.Weekday())) + " " + day.Words(say) + moment.Format(", 15:04")
	if isRepeated(moment) {
		words += moment.Format(" MST")
	}
	return words
}

// Exact writes a moment so that it reads back as nothing else.
func Exact(moment time.Time) string {
	layout := "2006-01-02 15:04"
	if moment.Second() != 0 {
		layout += ":05"
	}
	if isRepeated(moment) {
		layout += " UTC-07:00"
	}
	return moment.Format(layout)
}

// isRepeated reports whether the clocks go back so that they show a moment's time twice.
func isRepeated(moment time.Time) bool {
	shown := sinceMidnight(moment.Hour(), moment.Minute())
	return len(dayOn(moment.Date()).moments(shown, moment.Location())) > 1
}

// Reader reads the moments that one person types in one server.
type Reader struct {
	Say text.Language
	// ZoneName is the server's, or empty if it has set none.
	ZoneName string
	Now      time.Time
}

// Read is the package's Read, by the server's clock.
func (r Reader) Read(written string) Reading { return Read(written, r.Now.In(Zone(r.ZoneName))) }

// Coming lists the moments of a reading that are not past.
func (r Reader) Coming(reading Reading) []time.Time {
	return slices.DeleteFunc(slices.Clone(reading.Moments), func(moment time.Time) bool { return !moment.After(r.Now) })
}

// Question has the lines to send back, or none if the reading is one moment that is still to come.
func (r Reader) Question(written string, reading Reading) []string {
	say := r.Say
	coming := r.Coming(reading)
	switch {
	case len(reading.Moments) == 0:
		return []string{r.unreadable(written), say.Text("calendar.examples")}
	case len(coming) == 0:
		return []string{r.past(reading.Moments[len(reading.Moments)-1]), r.ZoneNote()}
	case len(reading.Moments) == 1 && reading.doubt < periodDisagrees:
		return nil
	}
	lines := []string{say.Text(reading.doubt.question(), text.Str("typed", quote(written)))}
	if len(coming) < len(reading.Moments) {
		lines = slices.Insert(lines, 0, r.past(reading.Moments[0]))
	}
	for _, moment := range coming {
		lines = append(lines, text.Facts(Words(say, moment), text.Code(Exact(moment))))
	}
	return lines
}

func (d doubt) question() text.Key {
	switch d {
	case clocksChange:
		return "calendar.clocks_change"
	case needsHour:
		return "calendar.needs_hour"
	case periodDisagrees, daysDisagree, timesDisagree:
		return "calendar.disagree"
	}
	return "calendar.ambiguous"
}

// quote has room for all of a long moment, whose parts that disagree may be at its end.
func quote(written string) string { return text.Verbatim(text.Clip(written, 60)) }

func (r Reader) unreadable(written string) string {
	if word := unknownWord(text.Clip(written, longestMoment)); word != "" {
		return r.Say.Text("calendar.unknown_word", text.Str("word", text.Quote(word)))
	}
	return r.Say.Text("calendar.unreadable", text.Str("typed", quote(written)))
}

// past names the year if it is another, as last year's is a common slip in January.
func (r Reader) past(moment time.Time) string {
	when := Words(r.Say, moment)
	if moment.Year() != r.Now.In(moment.Location()).Year() {
		when += " (" + strconv.Itoa(moment.Year()) + ")"
	}
	return r.Say.Text("calendar.past", text.Str("when", when))
}

// ZoneNote says which clock a typed time was read by.
func (r Reader) ZoneNote() string {
	if r.ZoneName == "" {
		return r.Say.Text("calendar.no_zone")
	}
	return r.Say.Text("calendar.zone", text.Str("zone", ZoneLabel(r.ZoneName)))
}

// UnknownZone tells somebody what to type in place of a zone that ReadZone did not know.
func UnknownZone(say text.Language, written string) string {
	quoted := text.Str("typed", text.Quote(written))
	var offered []string
	for _, zone := range nearestZones(written) {
		offered = append(offered, text.Code(zone))
	}
	if len(offered) == 0 {
		return say.Text("calendar.unknown_zone", quoted)
	}
	return say.Text("calendar.nearest_zones", quoted, text.Str("zones", text.Facts(offered...)))
}
