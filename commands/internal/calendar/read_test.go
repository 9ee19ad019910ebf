package calendar

import (
	"strings"
	"testing"
	"time"

	"pondbot/commands/internal/text"
)

// wednesday is the present of most tests.
var wednesday = time.Date(2026, time.December, 23, 15, 0, 0, 0, Zone("Europe/Prague"))

// checkTable takes lines of moments, an arrow, and the spellings that mean them. A line with no moments goes on
// from the one above.
func checkTable(t *testing.T, now time.Time, table string) {
	t.Helper()
	var want string
	for line := range strings.Lines(strings.TrimSpace(table)) {
		moments, spellings, _ := strings.Cut(line, "←")
		if strings.TrimSpace(moments) != "" {
			want = strings.TrimSpace(moments)
		}
		for typed := range strings.SplitSeq(strings.TrimSpace(spellings), " | ") {
			if got := describe(Read(typed, now), now); got != want && typed != "" {
				t.Errorf("%q reads as %s, want %s", typed, got, want)
			}
		}
	}
}

// describe leaves out the year of a moment in the next eleven months.
func describe(reading Reading, now time.Time) string {
	var moments []string
	for _, moment := range reading.Moments {
		written := Exact(moment)
		if moment.After(now.AddDate(0, -1, 0)) && moment.Before(now.AddDate(0, 11, 0)) {
			written = written[len("2026-"):]
		}
		moments = append(moments, written)
	}
	if moments == nil {
		return "nothing"
	}
	return strings.Join(moments, ", ")
}

func TestTimesOfDay(t *testing.T) {
	checkTable(t, wednesday, `
	12-23 20:00 ← 20:00 | 8pm | 8 P.M. | 20 | 20.00 | at 20h | today 20:00 | tonight at 8pm | dnes ve 20:00 | ２０:００
	            ← wed 20:00 | tonight at 8 | tonight 8:00 | 8 tonight | this evening at eight | at 8 in the evening
	            ← dnes večer v 8 | dnes v osm večer | dneska ve 20 hodin | dnes o ôsmej večer | dnes o 20. hodine
	            ← 8 o'clock tonight | 08:00 PM | 20:00 pm | ve 20,00 hod. | at 2000 | today 20⁰⁰ | 20 : 00 | v 8 v noci
	12-23 19:05 ← dnes v 19.05 | v 19.05 | dnes v 19.05. | today 19.05 | 19.05 h | 7.05pm | at seven oh five tonight
	12-23 19:30 ← v půl osmé večer | dnes večer v půl 8. | o pol ôsmej večer | half past seven tonight | 730pm
	            ← seven thirty pm | half seven in the evening | today 19h30 | v devatenáct třicet | dnes v 19 30
	12-23 19:15 ← ve čtvrt na osm večer | o štvrť na osem večer | a quarter past 7 pm | dnes ve 1/4 na 8 večer
	12-23 19:45 ← ve tři čtvrtě na osm večer | o trištvrte na osem večer | quarter to eight tonight | 15 min to 8pm
	12-23 19:55 ← za pět minut osm večer | five to eight tonight
	12-23 20:25 ← o 20.25 hod | do 20,25 h | 20.25h
	12-23 16:30 ← 16.30 | 4:30pm | today 4:30 | dnes v půl páté | half past four this afternoon
	12-23 23:59 ← today | tonight | midnight | tonight at midnight | o půlnoci | do polnoci | do konce dne | EOD
	12-24 00:00 ← tonight at 12 | 24:00 | dnes ve 24:00 | 0:00 | 12am | tomorrow 00:00 | dnes ve 12 v noci
	12-24 01:00 ← tonight at 1 | dnes v noci v jednu | 01:00 | 1am | tonight at 1am | zítra v 1 ráno
	12-24 08:00 ← 8:00 | 8 | 8am | tomorrow 8:00 | zitra v 8 | zajtra o 8:00 | tomorrow morning at eight | zítra v 8.
	            ← zítra do 8 hodin | zajtra o 8 hodín | zajtra o 8 hod. | do zítřka do osmi | tomorrow 0800 | zítra 8h
	12-24 08:05 ← tomorrow 8.05 | zítra 8.05 | 8.05 tomorrow | zajtra o 8.05 h | tomorrow five past eight
	12-24 12:00 ← noon | zítra v poledne | zajtra na obed | tomorrow 12 noon | tomorrow 12pm | zítra ve 12 dopoledne
	12-24 12:30 ← zítra v půl jedné | zajtra o pol jednej | tomorrow half past twelve
	12-24 15:00 ← zítra ve 3 odpoledne | zajtra o tretej poobede | tomorrow afternoon at 3 | zítra ve 3 odp.
	12-24 20:00 ← zítra v 8 večer | tomorrow night at 8 | zajtra večer o 8 | tomorrow - 8pm | zítra 20h
	12-25 03:00 ← friday 03:00 | friday 3am | v pátek ve 3 ráno
	12-25 14:10 ← pátek 14.10 | piatok 14.10 | friday 14.10 | 14.10 pá
	12-26 00:00 ← pátek 24:00 | friday 24.00 | v piatok o 24:00
	`)
}

func TestDays(t *testing.T) {
	checkTable(t, wednesday, `
	12-24 08:00 ← 24.12. 8:00 | 24.12 8.00 | 24.12.8:00 | Thursday, 24 December 2026 8:00 | čt 8:00 | 8:00 čt | št 8:00
	            ← 8am Dec 24 | Dec 24 8 | 24. 12. 2026 v 8 hod. | 24.12.26 8:00 | on the 24th at 8
	12-25 23:59 ← friday | Fri | do pátku | v piatok | 25.12. | 25. 12. 2026 | 25.12.26 | 25/12 | 12/25 | Dec 25th
	            ← 25 dec | 25. prosince | 2026-12-25 | friday midnight | pozítří | the day after tomorrow | this friday
	            ← friday night | friday 12 midnight | by the end of the day on friday | twenty-fifth of December
	            ← dvacátého pátého prosince | 25-Dec-2026 | Dec. 25, 2026 | pátek 25. | friday this week | pá 25. 12.
	            ← do 25. 12. 26 včetně | termín: pátek | friday at the latest
	12-28 12:00 ← monday noon | next monday 12pm | 2026-12-28T12:00:00 | 28.12. 12:00 | příští týden v pondělí ve 12
	12-30 23:59 ← next week | next wednesday | budúci týždeň | příští středu
	12-31 23:59 ← end of the month | do konce roku | do konca mesiaca | koncem prosince
	01-01 23:59 ← 1.1. | 1/1 | January 1 | friday next week | fri 1 jan | 1st of January 2027 | prvního ledna
	            ← na budúci týždeň v piatok | za týden v pátek | next friday 1.1. | the 1st | next week 1.1.
	01-02 23:59 ← 2.1. | sat 1/2
	01-31 23:59 ← do konce ledna | end of January
	12-22 23:59 ← 22.12. | yesterday
	`)
}

func TestSpans(t *testing.T) {
	checkTable(t, wednesday, `
	12-23 15:00:30 ← in 30 seconds | za půl minuty
	12-23 15:15 ← in a quarter of an hour | za čtvrt hodiny | o štvrťhodinu | 15m | +15 min | za patnáct minut
	12-23 15:30 ← in half an hour | za půl hodiny | o pol hodiny | za půlhodinu | in ½ hour | in 0.5h | in a half hour
	12-23 15:45 ← in forty-five minutes | za tři čtvrtě hodiny | o štyridsaťpäť minút | in 3/4 h
	12-23 16:00 ← in an hour | za hodinu | o hodinu | do hodiny | 1 hour | an hour from now | in one hour's time
	12-23 16:30 ← 90 min | in 1 hour and 30 minutes | in 1.5 hours | za 1,5 hodiny | in an hour and a half | in 1h30
	            ← za hodinu a půl | o hodinu a pol | in one and a half hours | in 1½ hours | 1h 30m | in 1:30
	12-23 17:00 ← o 2 hodiny | o dve hodiny | 2 hours | dnes za 2 hodiny
	12-23 20:00 ← in 5 hours | za 5 hodin | o 5 hodín
	12-24 03:00 ← za půl dne | in .5 days | in half a day
	12-24 08:30 ← o 17,5 hodiny
	12-25 03:00 ← in 1 day 12 hours | in 1.5 days | za den a půl | 36h | in 1 day, 12 hours | o 1 deň a 12 hodín
	12-25 18:00 ← 2d3h | in 2 days and 3 hours | za 2 dny 3 hodiny | in 2 days at 6pm | za dva dny v 18 hodin
	12-25 23:59 ← in 2 days | o dva dni | do dvou dnů | 2d | within two days
	12-30 23:59 ← in a week | za týden | o týždeň | do týdne | 1w | a week from today | dnes za týden
	12-31 23:59 ← a week from tomorrow | zítra za týden | za týden od zítřka
	01-02 23:59 ← in 1 week 3 days | za deset dní
	01-06 23:59 ← za dva týdny | za 14 dní | o dva týždne | in a fortnight | za čtrnáct dnů
	01-23 23:59 ← in 1 month | za měsíc | o mesiac
	06-23 23:59 ← za půl roku | in six months
	`)
	checkTable(t, time.Date(2027, time.January, 31, 9, 0, 0, 0, time.UTC), "02-28 23:59 ← in a month")
}

func TestWhatMayMeanSeveralMomentsIsAskedAbout(t *testing.T) {
	checkTable(t, wednesday, `
	12-25 03:00, 12-25 15:00 ← friday 3:00 | v pátek ve tři | v piatok o tretej | friday at 3 o'clock
	12-25 06:30, 12-25 18:30 ← v pátek v půl sedmé | friday 6.30
	12-25 00:00, 12-26 00:00 ← friday 12am
	12-25 01:00, 12-26 01:00 ← v pátek v 1 v noci
	12-23 08:00, 12-23 20:00 ← today at 8 | dnes v 8:00
	12-23 19:05, 05-19 23:59 ← 19.05
	12-23 23:00, 12-24 08:00 ← do 8 hodin | o 8 hod
	01-02 23:59, 02-01 23:59 ← 1/2 | 2/1 | 01/02/2027 | 1-2-27
	12-25 23:59, 01-01 23:59 ← next friday | příští pátek
	12-23 23:59, 12-30 23:59 ← wednesday
	12-25 23:59, 12-27 23:59 ← end of the week | do konce týdne | this week
	12-26 23:59, 12-27 23:59 ← o víkendu | cez víkend
	12-25 15:01, 01-15 23:59 ← pátek 15.01
	12-25 18:00, 12-25 19:00, 12-25 20:00 ← friday evening | v pátek večer
	`)
}

func TestPartsThatDisagreeAreAskedAbout(t *testing.T) {
	checkTable(t, wednesday, `
	12-25 23:59, 12-28 23:59 ← monday 25.12. | pondělí 25. prosince | friday monday | 25.12. 28.12. | in 2 days monday
	12-24 23:59, 12-25 23:59 ← tomorrow friday | zítra 25.12. | zajtra v piatok
	12-24 08:00, 12-24 20:00 ← tomorrow 20:00 am | zítra ráno ve 20:00 | tomorrow evening 8am
	12-24 08:00, 12-24 10:00 ← tomorrow 8:00 10:00 | tomorrow 8:00 - 10:00
	12-23 17:00, 12-24 23:59 ← tomorrow in 2 hours
	12-23 20:00, 12-24 20:00 ← tomorrow tonight at 8
	12-28 15:01, 01-15 23:59, 01-18 23:59 ← pondělí 15.01
	`)
}

func TestEveryWordIsUsedOrNothingIsRead(t *testing.T) {
	checkTable(t, wednesday, `
	nothing ← soon | 31.2. | 25:00 | 24:01 | 8:61 | 8:5 | 13/13 | december | 1 2 3 | friday at | next | friday pm
	        ← in 5 | za 10 | in -5 min | in 0 minutes | in 1.30 hours | in 2 hours 3 hours | 2 days ago | last friday
	        ← after friday | not friday | friday or monday | every friday | friday weeks | next month | tomorrow minutes
	        ← 8:00-10:00 | 15.1.2027 8:00-10:00 | 10 to 12 | 10 - 12 days | in 3 working days | 2030 | 15 Jan 1999
	        ← UTC | 20:00 UTC CET | 20:00 UTC+15 | 20:00 Christmas | in 2 hours UTC | friday 8pm 🐸 | next 15 Jan
	        ← 20:00 not Europe/Prague | a week from | a week from 15 Jan | včetně
	`)
}

func TestZonesAfterATime(t *testing.T) {
	checkTable(t, wednesday, `
	12-24 21:00 ← tomorrow 20:00 UTC | tomorrow 8pm GMT | 2026-12-24T20:00:00Z | 2026-12-24T20:00:00.000Z
	            ← tomorrow 22:00 UTC+2 | tomorrow 3pm EST | tomorrow 3pm ET | tomorrow 8pm (London time)
	            ← 2026-12-24T15:00-05:00 | 2026-12-25 01:30 +05:30 | 24 Dec 2026 17:00 -03 | tomorrow noon PST
	            ← tomorrow 3pm in New York | tomorrow 15:00 America/New_York | zítra 21:00 pražského času
	12-25 20:00 ← friday 8pm Europe/Prague
	            ← friday 8pm CET | v pátek ve 20:00 SEČ | Fri 25 Dec 2026 20:00 CET | <t:1798225200:F>
	            ← due Fri 25 Dec 2026 20:00 CET · [Fri 25 Dec 20:00:00] | <t:1798225200:f> (<t:1798225200:R>)
	            ← Friday, December 25, 2026 at 8:00 PM | Dec 25, 2026, 8:00 PM | piatok 25. decembra 2026 o 20:00
	`)
}

func TestSummerTime(t *testing.T) {
	checkTable(t, wednesday, `
	03-28 01:30, 03-28 03:30 ← 28.3. 02:30
	10-31 02:30 UTC+02:00, 10-31 02:30 UTC+01:00 ← 31.10. 02:30
	10-31 02:30 UTC+02:00 ← 31.10. 02:30 CEST | 31.10. 02:30 SELČ
	10-31 02:30 UTC+01:00 ← 31.10. 02:30 CET
	07-01 20:00 ← 1.7. 20:00 CEST | 1.7. 18:00 UTC | 1.7. 2pm ET
	07-01 20:00, 07-01 21:00 ← 1.7. 20:00 CET
	`)
	checkTable(t, time.Date(2027, time.March, 27, 12, 0, 0, 0, wednesday.Location()), `
	03-28 13:00 ← in 24 hours | in 1 day 1 hour
	03-28 12:00 ← tomorrow noon
	`)
}

func TestOnlyADayWithNoTimeIsDayOnly(t *testing.T) {
	for typed, want := range map[string]bool{
		"friday": true, "in 2 days": true, "tonight": true, "friday 9": false, "friday midnight": false, "2d3h": false,
	} {
		if got := Read(typed, wednesday).DayOnly; got != want {
			t.Errorf("%q: got %v", typed, got)
		}
	}
}

func TestQuestionsNameTheCause(t *testing.T) {
	reader := Reader{Say: text.English, ZoneName: "Europe/Prague", Now: wednesday}
	for typed, want := range map[string]string{
		"friday 8pm":       "",
		"":                 "I can't find a day or a time",
		"31.2. 8:00 CET":   "I can't find a day or a time that “31.2. 8:00 CET” could be.",
		"v pátek Někdy":    "what “Někdy” means",
		"15.1.2026":        "Thursday 15 January, 23:59 has already passed",
		"15.1.2025":        "Wednesday 15 January, 23:59 (2025) has already passed",
		"today at 8":       "08:00 has already passed.\nWhich do you mean",
		"friday 3:00":      "Friday 25 December, 15:00 · 2026-12-25 15:00",
		"monday 25.12.":    "The parts of “monday 25.12.” don't agree",
		"friday afternoon": "At what time",
		"28.3. 02:30":      "summer time",
		"31.10. 02:30":     "Sunday 31 October, 02:30 CEST · 2027-10-31 02:30 UTC+02:00",
	} {
		got := text.Bare(text.Lines(reader.Question(typed, reader.Read(typed))...))
		if !strings.Contains(got, want) || (got == "") != (want == "") {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}

func TestEverydayTurnsOfPhrase(t *testing.T) {
	checkTable(t, wednesday, `
	12-24 15:00 ← this time tomorrow | tomorrow at the same time | zítra ve stejnou dobu | zajtra o takomto čase
	12-24 20:00 ← tomorrow around 8pm | zítra kolem osmé večer | zajtra okolo 20:00 | tomorrow 8pm local time
	            ← zítra ve 20:00 našeho času | zajtra o 20:00 nášho času | 2026-12-24T19:00:00.123Z
	12-24 08:30 ← zítra v 8 hodin 30 minut | zítra 8 hod 30 min | zajtra o 8. hodine a 30 minút
	12-23 23:30 ← za 8 hodin 30 minut | o 8 hodín a 30 minút | in 8h 30min | 8h 30min
	12-23 15:25 ← za pětadvacet minut
	12-25 23:59 ← pětadvacátého prosince | v průběhu dvou dnů | v priebehu dvoch dní
	12-23 16:48 ← in 1.80 hours
	nothing     ← zítra v 8 hodin 75 minut | in 1.30 hours
	`)
}
