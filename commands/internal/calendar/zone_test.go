package calendar

import (
	"strings"
	"testing"
	"time"

	"pondbot/commands/internal/text"
)

func TestZonesAsPeopleTypeThem(t *testing.T) {
	for want, spellings := range map[string]string{
		"Europe/Prague": "Europe/Prague|europe/prague| prague |PRAGUE|Praha|CET|sec|SELČ|" +
			"Europe/Praha|Evropa/Praha",
		"Europe/Bratislava": "Košice|Slovensko|Európa/Bratislava|Europe / Bratislava|" +
			"\"Bratislava\"|Europe\\Bratislava",
		"Europe/Vienna":          "Vídeň|Viedeň|Wien|Austria",
		"Europe/London":          "UK|BST|Londýn",
		"America/New York":       "new york|America/New_York|America/New York|EST|ET",
		"America/Sao Paulo":      "São Paulo|sao paulo|America/São_Paulo",
		"America/Port-au-Prince": "port-au-prince",
		"Africa/Dar es Salaam":   "Dar es Salaam",
		"Atlantic/Reykjavik":     "Reykjavík",
		"Asia/Kolkata":           "India|IST|Mumbai",
		"UTC+2":                  "UTC+2|gmt +02:00|+2|UTC+0200",
		"UTC-5":                  "UTC-5|UTC−05|UTC - 5",
		"UTC+5:30":               "UTC+5:30|GMT+05:30|+0530|UTC+5.5|UTC+5,5|UTC+5.30|(UTC+05:30)",
		"UTC-3:30":               "UTC-3:30",
		"UTC":                    "utc|GMT|Z|UTC+0",
		"":                       "|Local|Atlantis|../../etc/passwd|UTC+99|UTC+5:07|Europe|USA|Asia/Prague|Not/Prague",
	} {
		for typed := range strings.SplitSeq(spellings, "|") {
			name, ok := ReadZone(typed)
			if ok != (want != "") || (ok && ZoneLabel(name) != want) {
				t.Errorf("%q reads as %q, want %q", typed, name, want)
			}
		}
	}
}

func TestAnOffsetIsStoredUnderANameThatKeepsIt(t *testing.T) {
	for typed, want := range map[string]string{"UTC+5:45": "+05:45", "UTC-9:30": "-09:30", "UTC+2": "+02:00"} {
		name, _ := ReadZone(typed)
		if got := time.Unix(0, 0).In(Zone(name)).Format("-07:00"); got != want {
			t.Errorf("%q is stored as %q, which is %s", typed, name, got)
		}
	}
}

func TestTheNearestZonesAreOffered(t *testing.T) {
	for typed, want := range map[string]string{
		"Europe/Prag":        "city: Europe/Prague",
		"Bratislva":          "city: Europe/Bratislava",
		"Sao Paolo":          "city: America/Sao_Paulo",
		"Asia/Prague":        "city: Europe/Prague",
		"Prague, Czechia":    "city: Europe/Prague",
		"(UTC+01:00) Vienna": "city: Europe/Vienna",
		"USA":                "city: America/New_York · America/Chicago · America/Denver · America/Los_Angeles",
		"Xyzzy":              "UTC+5:30",
	} {
		if got := text.Bare(UnknownZone(text.English, typed)); !strings.Contains(got, want) {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}

func TestEveryPlaceOfTheCatalogueHasARealZone(t *testing.T) {
	for _, say := range text.Languages {
		for _, e := range entries(say.Text("timewords.places")) {
			if name, ok := ReadZone(e.head); !ok || name != e.head {
				t.Errorf("%s: %s is no zone", say, e.head)
			}
		}
	}
}
