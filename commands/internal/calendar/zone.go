package calendar

import (
	"cmp"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // the image has no zones of its own

	"github.com/agnivade/levenshtein"

	"pondbot/commands/internal/text"
)

var zones sync.Map // of *time.Location by name, as loading one reads a file

// Zone returns the zone that ReadZone named, or for any other name UTC.
func Zone(name string) *time.Location {
	if zone, loaded := zones.Load(name); loaded {
		return zone.(*time.Location)
	}
	zone, err := time.LoadLocation(name)
	if offset, isOffset := readOffset(simplify(name)); isOffset {
		zone = fixedZone(offset)
	} else if err != nil {
		return time.UTC
	}
	zones.Store(name, zone)
	return zone
}

// fixedZone is named as in "UTC+5:30".
func fixedZone(offset time.Duration) *time.Location {
	name := "UTC+"
	if offset < 0 {
		name = "UTC-"
	}
	clock := time.Time{}.Add(offset.Abs()).Format("15:04")
	name += strings.TrimSuffix(strings.TrimPrefix(clock, "0"), ":00")
	return time.FixedZone(name, int(offset.Seconds()))
}

// decimalHours are the ends of "UTC+5.5" and "UTC+5.75".
var decimalHours = regexp.MustCompile(`[.,](?:5|75)$`)

func readOffset(simple string) (offset time.Duration, found bool) {
	c := cursor{rest: decimalHours.ReplaceAllStringFunc(simple, func(fraction string) string {
		if fraction[1:] == "5" {
			return ":30"
		}
		return ":45"
	})}
	offset, found = c.takeOffset()
	return offset, found && c.done()
}

// places has the zones of each city or country that the catalogue names, by its simplified name.
var places = sync.OnceValue(func() map[string][]string {
	all := map[string][]string{}
	for _, say := range text.Languages {
		for _, e := range entries(say.Text("timewords.places")) {
			if _, exists := inDatabase(e.head); !exists {
				continue // a system's own database comes first, and may be old
			}
			for _, place := range append(e.phrases, simplify(path.Base(e.head))) {
				if !slices.Contains(all[place], e.head) {
					all[place] = append(all[place], e.head)
				}
			}
		}
	}
	return all
})

var regions = strings.Fields(`Europe America Asia Africa Australia Pacific Atlantic Indian
	America/Argentina America/Indiana`)

// ReadZone takes a zone's name or abbreviation, a city, a country or an offset from UTC, and returns the zone's name.
func ReadZone(written string) (name string, ok bool) {
	if len(written) > longestMoment {
		return "", false
	}
	if name, ok := inDatabase(strings.TrimSpace(written)); ok {
		return name, true
	}
	c := cursor{rest: simplify(written)}
	c.skipGap()
	simple := strings.ReplaceAll(strings.Trim(c.rest, `"“”*).`+"`"), `\`, "/")
	if offset, found := readOffset(simple); found {
		return offsetName(offset), true
	}
	if zone, found := abbreviatedZone(simple, time.Now().UTC()); found {
		return zone.zone.String(), true
	}
	if name, ok := inDatabase(databaseSpellings(simple)...); ok {
		return name, true
	}
	region, city := path.Split(simple)
	name, ok = zoneOfPlace(strings.TrimSpace(city))
	return name, ok && isInRegion(name, strings.Trim(region, " /"))
}

// isInRegion checks the first half of "Evropa/Praha", if there is one.
func isInRegion(zone, region string) bool {
	own, _, _ := strings.Cut(zone, "/")
	inSameRegion := func(other string) bool { return strings.HasPrefix(other, own+"/") }
	return region == "" || strings.EqualFold(region, own) || slices.ContainsFunc(places()[region], inSameRegion)
}

// offsetName uses the zone database where it has the offset. Its signs are the other way round.
func offsetName(offset time.Duration) string {
	switch {
	case offset == 0:
		return "UTC"
	case offset%time.Hour == 0:
		return "Etc/GMT" + strings.TrimPrefix(fixedZone(-offset).String(), "UTC")
	}
	return fixedZone(offset).String()
}

func zoneOfPlace(place string) (name string, ok bool) {
	if zones := places()[place]; zones != nil {
		return zones[0], len(zones) == 1
	}
	for _, region := range regions {
		spellings := databaseSpellings(strings.ToLower(region) + "/" + place)
		if name, ok := inDatabase(spellings...); ok {
			return name, true
		}
	}
	return "", false
}

// databaseSpellings writes "america/port of spain" as the database might: America/Port_of_Spain.
func databaseSpellings(simple string) []string {
	titled := letters.ReplaceAllStringFunc(simple, func(word string) string {
		switch word {
		case "of", "es", "au":
			return word
		case "us":
			return "US"
		}
		return text.Sentence(word)
	})
	return []string{strings.ReplaceAll(titled, " ", "_"), strings.ReplaceAll(titled, " ", "-")}
}

// inDatabase returns the first name that is a region's zone. The database's other names may have no summer time.
func inDatabase(names ...string) (name string, ok bool) {
	for _, name := range names {
		if _, err := time.LoadLocation(name); err == nil && strings.Contains(name, "/") {
			return name, true
		}
	}
	return "", false
}

// ZoneLabel is a zone's name for people.
func ZoneLabel(name string) string {
	if hours, fixed := strings.CutPrefix(name, "Etc/GMT"); fixed {
		return "UTC" + strings.NewReplacer("+", "-", "-", "+").Replace(hours)
	}
	return strings.ReplaceAll(Zone(name).String(), "_", " ")
}

// nearestZones lists the zones of the places that a text names, or nearly names.
func nearestZones(written string) (nearest []string) {
	const most = 6
	simple := simplify(text.Clip(written, longestMoment))
	words := letters.FindAllString(simple, -1)
	guesses := append(slices.Clone(words), path.Base(simple))
	for i := 1; i < len(words); i++ {
		guesses = append(guesses, words[i-1]+" "+words[i])
	}

	distances := map[string]int{}
	for place := range places() {
		for _, guess := range guesses {
			distance := levenshtein.ComputeDistance(guess, place)
			isNear := len(guess) > 2 && distance <= (len(place)+2)/4 // a quarter of it may be misspelt
			best, seen := distances[place]
			if isNear && (!seen || distance < best) {
				distances[place] = distance
			}
		}
	}
	nearestFirst := func(a, b string) int { return cmp.Or(distances[a]-distances[b], strings.Compare(a, b)) }
	for _, place := range slices.SortedFunc(maps.Keys(distances), nearestFirst) {
		for _, zone := range places()[place] {
			if len(nearest) < most && !slices.Contains(nearest, zone) {
				nearest = append(nearest, zone)
			}
		}
	}
	return nearest
}
