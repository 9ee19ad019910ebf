package calendar

import (
	"regexp"
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // the image has no zones of its own

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"pondbot/commands/internal/text"
	"pondbot/engine/input/typed"
)

var zones sync.Map // of *time.Location by name, as loading one reads a file

// Zone returns the zone that ReadZone named, or for any other name UTC.
func Zone(name string) *time.Location {
	if zone, loaded := zones.Load(name); loaded {
		return zone.(*time.Location)
	}
	zone, err := time.LoadLocation(name)
	if err != nil {
		return time.UTC
	}
	zones.Store(name, zone)
	return zone
}

var (
	offset  = regexp.MustCompile(`^(?:UTC|GMT)?([+-])0?(\d\d?)(?::?00)?$`)
	regions = strings.Fields("Europe America Asia Africa Australia Pacific Atlantic Indian America/Argentina")
	// everyday has names that the database lacks, or gives to a zone with no summer time.
	everyday = []struct{ typed, zone string }{
		{"Praha Brno Česko Czechia CET CEST SEČ SELČ", "Europe/Prague"}, {"Slovensko Slovakia Košice", "Europe/Bratislava"},
		{"UK BST", "Europe/London"}, {"ET EST EDT", "America/New_York"}, {"CT CDT", "America/Chicago"},
		{"MT MST MDT", "America/Denver"}, {"PT PST PDT", "America/Los_Angeles"}, {"UTC GMT Z", "UTC"},
	}
)

// ReadZone takes a zone's name, its city, or whole hours from UTC, and returns its name.
func ReadZone(written string) (name string, ok bool) {
	written = strings.Join(strings.Fields(strings.ReplaceAll(written, "−", "-")), "_")
	known := typed.Names{}
	for i, e := range everyday {
		known.Add(i, strings.Fields(e.typed)...)
	}
	if i, found := known.Find(written); found {
		return everyday[i].zone, true
	}
	titled := strings.ReplaceAll(cases.Title(language.English).String(strings.ReplaceAll(written, "_", " ")), " ", "_")
	candidates := []string{written, titled}
	for _, region := range regions {
		candidates = append(candidates, region+"/"+written, region+"/"+titled)
	}
	if parts := offset.FindStringSubmatch(strings.ToUpper(strings.ReplaceAll(written, "_", ""))); parts != nil {
		// The database's signs are the other way round.
		candidates = []string{"Etc/GMT" + map[string]string{"+": "-", "-": "+"}[parts[1]] + parts[2]}
	}
	for _, candidate := range candidates {
		if _, err := time.LoadLocation(candidate); err == nil && strings.Contains(candidate, "/") {
			return candidate, true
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

// UnknownZone tells somebody what to type in place of a zone that ReadZone did not know.
func UnknownZone(say text.Language, written string) string {
	return say.Text("calendar.unknown_zone", text.Str("typed", text.Quote(written)))
}
