package calendar

import (
	"strings"
	"testing"
	"time"
)

func TestMomentsAsPeopleTypeThem(t *testing.T) {
	now := time.Date(2026, time.December, 23, 15, 0, 0, 0, Zone("Europe/Prague")) // a Wednesday
	for want, spellings := range map[string]string{
		"2026-12-23 20:00": "20:00|8pm|8 P.M.|20|20.00|at 20h|today 20:00|tonight at 8pm|dnes ve 20:00|in 5 hours|za 5 hodin|２０:００|wed 20:00|<t:1798052400:F>",
		"2026-12-23 16:30": "90 min|in 1 hour and 30 minutes|16.30|4:30pm",
		"2026-12-23 16:00": "in an hour|za hodinu",
		"2026-12-24 08:00": "8:00|8|8am|tomorrow 8:00|zitra v 8|zajtra o 8:00|24.12. 8:00|Thursday, 24 December 2026 8:00",
		"2026-12-25 23:59": "friday|Fri|do pátku|v piatok|25.12.|25. 12. 2026|25.12.26|25/12|12/25|Dec 25th|25 dec|25. prosince|2026-12-25|in 2 days|friday midnight|pozítří",
		"2026-12-28 12:00": "monday noon|next monday 12pm|2026-12-28T12:00:00|28.12. 12:00",
		"2026-12-30 23:59": "in a week|next week|next wednesday|za týden",
		"2027-01-01 23:59": "1.1.|1/1|January 1|friday next week|fri 1 jan|1st of January 2027",
		"2027-01-02 23:59": "2.1.|sat 1/2",
		"2026-12-22 23:59": "22.12.",

		"2027-01-02 23:59, 2027-02-01 23:59": "1/2|2/1|01/02/2027|1-2-27",
		"2026-12-25 23:59, 2027-01-01 23:59": "next friday",
		"2026-12-23 23:59, 2026-12-30 23:59": "wednesday",

		"": "|soon|31.2.|25:00|8:61|monday 25.12.|13/13|december|1 2 3|friday saturday|25.12. 26.12.",
	} {
		for typed := range strings.SplitSeq(spellings, "|") {
			var got []string
			for _, moment := range Read(typed, now).Moments {
				got = append(got, moment.Format("2006-01-02 15:04"))
			}
			if strings.Join(got, ", ") != want {
				t.Errorf("%q reads as %q, want %q", typed, got, want)
			}
		}
	}
	if got := Read("friday evening", now); got.Unknown != "evening" || !Read("friday", now).DayOnly || Read("friday 9", now).DayOnly {
		t.Errorf("got %+v", got)
	}
}

func TestZonesAsPeopleTypeThem(t *testing.T) {
	for want, spellings := range map[string]string{
		"Europe/Prague":    "Europe/Prague|europe/prague| prague |PRAGUE|Praha|CET|sec",
		"America/New York": "new york|America/New_York|EST",
		"UTC+2":            "UTC+2|gmt +02:00|+2",
		"UTC-5":            "UTC-5|UTC−05",
		"UTC":              "utc",
		"":                 "|Local|Atlantis|../../etc/passwd|UTC+99|Europe",
	} {
		for typed := range strings.SplitSeq(spellings, "|") {
			name, ok := ReadZone(typed)
			if ok != (want != "") || (ok && ZoneLabel(name) != want) {
				t.Errorf("%q reads as %q, want %q", typed, name, want)
			}
		}
	}
}

func TestEveryHourOfEveryDayFallsOnThatDayAndInOrder(t *testing.T) {
	// In Santiago and Havana the clocks change at midnight.
	for _, name := range []string{"Europe/Prague", "America/New_York", "America/Santiago", "America/Havana", "Australia/Lord_Howe"} {
		zone, last := Zone(name), time.Time{}
		for day := dayOn(2027, time.January, 1); day < dayOn(2028, time.January, 1); day++ {
			for hour := range 24 {
				moment := day.At(hour, 0, zone)
				if DayOf(moment, zone) != day || moment.Before(last) || moment.Hour() < hour {
					t.Fatalf("%s: hour %d of %v is %v", name, hour, day, moment)
				}
				last = moment
			}
		}
	}
}
