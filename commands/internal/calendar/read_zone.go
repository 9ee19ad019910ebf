package calendar

import (
	"regexp"
	"slices"
	"strings"
	"time"
)

// typedZone is a zone that was typed with a time.
type typedZone struct {
	zone *time.Location
	// named is the offset that an abbreviation such as CET stands for, though its zone keeps it only half the year.
	named *time.Location
}

// moments lists when a day has a time. There are two where a change of the clocks skips the time or repeats it,
// and where the zone was named by the other season's abbreviation.
func (p phrase) moments(day Day, t time.Duration) []time.Time {
	if p.zone == nil {
		return day.moments(t, p.now.Location())
	}
	byTheClock := day.moments(t, p.zone.zone)
	if p.zone.named == nil {
		return byTheClock
	}
	asNamed := day.moments(t, p.zone.named)
	if slices.ContainsFunc(byTheClock, asNamed[0].Equal) {
		return asNamed
	}
	return append(asNamed, byTheClock...)
}

// addZone allows one zone. It would add nothing to a whole moment such as "in 2 hours".
func (p *parser) addZone(z typedZone) bool {
	first := p.zone == nil
	p.zone = &z
	p.take(zoneWord)
	return first && len(p.instants) == 0
}

var offsetFromUTC = numeral(`(utc|gmt)? ?([+-]) ?(\d\d?)(?:[:.]?([0-5]\d))?`)

// takeOffset takes "UTC+2", "+05:30" and "-03", and returns it east of UTC.
func (c *cursor) takeOffset() (offset time.Duration, found bool) {
	const furthestWest, furthestEast = -12 * time.Hour, 14 * time.Hour
	groups := c.match(offsetFromUTC)
	if groups == nil {
		return 0, false
	}
	offset = sinceMidnight(number(groups[3]), number(groups[4]))
	if groups[2] == "-" {
		offset = -offset
	}
	return offset, offset >= furthestWest && offset <= furthestEast && offset%(15*time.Minute) == 0
}

func (p *parser) utcOffset() bool {
	offset, found := p.takeOffset()
	return found && p.addZone(typedZone{zone: fixedZone(offset)})
}

// printedWest is how a card ends a time in a zone that has no abbreviation: -03 or -0930.
var printedWest = regexp.MustCompile(`^-\d\d(?:\d\d)?(?:[^:.\d]|$)`)

// offset reads the end of "20:00 UTC+2" and "20:00+01:00".
func (p *parser) offset() bool {
	// In "8:00-10:00" and "8:00 -10", the second number is no zone.
	if strings.HasPrefix(p.rest, "-") && (!printedWest.MatchString(p.rest) || len(p.dates) == 0 || !p.afterSpace) {
		return false
	}
	return len(p.clocks)+len(p.periods) > 0 && p.lead == "" && p.utcOffset()
}

var zoneName = regexp.MustCompile(`^\pL+(?:[ /]\pL+)*`)

// namedZone reads "CET", "Prague time" and "America/New York".
func (p *parser) namedZone() bool {
	if p.partsRead == 0 {
		return false
	}
	p.take(inWord)
	p.skipGap()
	name := zoneName.FindString(p.rest)
	for name != "" {
		if zone, found := p.zoneCalled(name); found {
			if known().words[name] {
				p.doubt = farFetched // "čt" is Thursday before it is Central Time
			}
			p.rest = p.rest[len(name):]
			return p.addZone(zone)
		}
		name = name[:max(0, strings.LastIndexByte(name, ' '))]
	}
	return false
}

// zoneCalled does not try every city, or "20:00 Christmas" would be on an island.
func (p phrase) zoneCalled(name string) (typedZone, bool) {
	if zone, found := abbreviatedZone(name, p.now); found {
		return zone, true
	}
	if len(places()[name]) != 1 && !strings.Contains(name, "/") {
		return typedZone{}, false
	}
	zone, found := ReadZone(name)
	return typedZone{zone: Zone(zone)}, found
}

// abbreviated has the zones whose abbreviations are known everywhere. Of two that share one, the first has it.
var abbreviated = strings.Fields(`
	Europe/Prague Europe/London Europe/Lisbon Europe/Athens Europe/Moscow
	America/New_York America/Chicago America/Denver America/Los_Angeles America/Anchorage America/Halifax
	Pacific/Honolulu Pacific/Auckland Australia/Sydney Australia/Adelaide Australia/Perth
	Asia/Kolkata Asia/Tokyo Asia/Seoul Asia/Hong_Kong Africa/Johannesburg`)

// otherAbbreviations are those that the zone database writes differently.
var otherAbbreviations = map[string]string{"sec": "cet", "selc": "cest", "lsec": "cest", "z": "utc", "gmt": "utc"}

// abbreviatedZone finds who uses an abbreviation this year. The zone of now comes first.
func abbreviatedZone(name string, now time.Time) (typedZone, bool) {
	if zone, found := usedBy(now.Location(), name, now.Year()); found {
		return zone, true
	}
	if standard, found := otherAbbreviations[name]; found {
		return abbreviatedZone(standard, now)
	}
	if name == "utc" {
		return typedZone{zone: time.UTC}, true
	}
	for _, candidate := range abbreviated {
		if zone, found := usedBy(Zone(candidate), name, now.Year()); found {
			return zone, true
		}
	}
	return typedZone{}, false
}

func usedBy(zone *time.Location, abbreviation string, year int) (typedZone, bool) {
	for _, month := range []time.Month{time.January, time.July} {
		name, offset := time.Date(year, month, 15, 0, 0, 0, 0, zone).Zone()
		if strings.EqualFold(name, abbreviation) {
			return typedZone{zone, time.FixedZone(name, offset)}, true
		}
	}
	return typedZone{}, false
}
