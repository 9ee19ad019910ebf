package calendar

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"time"
	"unicode"

	"pondbot/engine/input/typed"
)

// This file writes moments and spans as people do. It has word lists of its own, so that the catalogue's are checked.

type speller struct {
	*rand.Rand
	tongue
}

// tongue has a language's words. In a pattern, "|" parts the choices.
type tongue struct {
	weekdays, months, today string
	// hours has 1 to 12 after "at", and counts has 2 to 12 before a unit.
	hours, counts              string
	at, in, and                string
	morning, afternoon, late   string
	minutes, hourUnits, days   string
	weeks, andAHalf            string
	quarterPast, half, quarter string
	// towardsNext is set where the halves and quarters name the hour that comes.
	towardsNext bool
}

var tongues = []tongue{{
	weekdays: "sunday|on_Sun monday|Mon tuesday|on_tue wednesday|Wed. thursday|thurs friday|on_Friday saturday|sat",
	months: "January|jan February|Feb. March|mar April|apr May June|jun July|jul August|aug September|sept " +
		"October|oct November|nov December|dec",
	today: "today tomorrow the_day_after_tomorrow",
	hours: "one two three four five six seven eight nine ten eleven twelve", at: "at", in: "in|within", and: "and",
	counts:  "two three four five six seven eight nine ten eleven twelve",
	morning: "am|a.m.|in_the_morning", afternoon: "pm|in_the_afternoon", late: "PM|in_the_evening",
	minutes: "minutes|min|mins|m", hourUnits: "hours|h|hrs", days: "days|d", weeks: "weeks|w", andAHalf: "and a half",
	quarterPast: "quarter_past|a_quarter_past", half: "half_past", quarter: "quarter_to|a_quarter_to",
}, {
	weekdays: "v_neděli|ne pondělí|po do_úterý|út ve_středu|st ve_čtvrtek|čt do_pátku|pá v_sobotu|so",
	months:   "ledna února března dubna května června července srpna září října listopadu prosince",
	today:    "dnes|dneska zítra|do_zítřka pozítří",
	hours:    "jednu dvě tři čtyři pět šest sedm osm devět deset jedenáct dvanáct", at: "v|ve", in: "za", and: "a",
	counts:  "dva tři čtyři pět šest sedm osm devět deset jedenáct dvanáct",
	morning: "ráno", afternoon: "odpoledne|odp.", late: "večer",
	minutes: "minut|minuty|min", hourUnits: "hodin|hodiny|hod.|h", days: "dny|dní|dnů", weeks: "týdny|týdnů",
	andAHalf: "a půl", quarterPast: "čtvrt_na", half: "půl", quarter: "tři_čtvrtě_na", towardsNext: true,
}, {
	weekdays: "v_nedeľu pondelok|po do_utorka|ut v_stredu|st vo_štvrtok|štv v_piatok|pi do_soboty",
	months:   "januára februára marca apríla mája júna júla augusta septembra októbra novembra decembra",
	today:    "dnes zajtra|do_zajtra pozajtra",
	hours:    "jednej druhej tretej štvrtej piatej šiestej siedmej ôsmej deviatej desiatej jedenástej dvanástej",
	at:       "o", in: "o|za", and: "a",
	counts:  "dva tri štyri päť šesť sedem osem deväť desať jedenásť dvanásť",
	morning: "ráno", afternoon: "popoludní|poobede", late: "večer",
	minutes: "minút|minúty|min", hourUnits: "hodín|hodiny", days: "dni|dní", weeks: "týždne|týždňov",
	andAHalf: "a pol", quarterPast: "štvrť_na", half: "pol", quarter: "trištvrte_na", towardsNext: true,
}}

func newSpeller(random *rand.Rand) speller {
	return speller{random, tongues[random.IntN(len(tongues))]}
}

func (s speller) oneOf(choices ...string) string { return choices[s.IntN(len(choices))] }

func (s speller) word(pattern string) string {
	return strings.ReplaceAll(s.oneOf(strings.Split(pattern, "|")...), "_", " ")
}

func (s speller) nth(list string, i int) string { return s.word(wordAt(list, i)) }

func (s speller) weekday(day time.Weekday) string { return s.nth(s.weekdays, int(day)) }

// date writes a day in a way that has one meaning.
func (s speller) date(moment time.Time) string {
	month := s.nth(s.months, int(moment.Month())-1)
	inDigits := s.oneOf("2006-01-02", "2006/1/2", "2.1.", "2. 1.", "02.01.", "2.1.2006", "2. 1. 2006", "02.01.06")
	return s.oneOf(
		moment.Format(inDigits),
		moment.Format(s.oneOf("2 ", "2. "))+month+moment.Format(s.oneOf("", " 2006")),
		month+moment.Format(" 2, 2006"),
	)
}

// day writes a date, or a word for one that is near.
func (s speller) day(moment, now time.Time) string {
	choices := []string{s.date(moment), s.weekday(moment.Weekday()) + s.oneOf(" ", ", ") + s.date(moment)}
	ahead := int(dayOn(moment.Date()) - dayOn(now.Date()))
	if ahead <= 2 {
		choices = append(choices, s.nth(s.today, ahead))
	}
	if ahead >= 1 && ahead <= 6 {
		choices = append(choices, s.weekday(moment.Weekday()))
	}
	if ahead >= 2 {
		choices = append(choices, fmt.Sprint(s.word(s.in), " ", ahead, " ", s.word(s.days)))
	}
	return s.oneOf(choices...)
}

// clock writes a time of day in a way that has one meaning.
func (s speller) clock(moment time.Time) string {
	at := s.word(s.at) + " "
	choices := []string{moment.Format("15:04"), at + moment.Format(s.oneOf("15:04", "15.04", "15.04 h", "15:04:05"))}
	var period string
	switch hour := moment.Hour(); {
	case hour >= 1 && hour < 12:
		period = s.word(s.morning)
	case hour >= 12 && hour < 18:
		period = s.word(s.afternoon)
	case hour >= 18:
		period = s.word(s.late)
	default:
		return s.oneOf(choices...)
	}
	return s.oneOf(append(choices, at+s.dial(moment)+" "+period, at+s.dial(moment)+" "+period)...)
}

// dial writes a time on a dial of twelve hours, which leaves the half of the day open.
func (s speller) dial(moment time.Time) string {
	hour := (moment.Hour() + 11) % 12
	if s.towardsNext && moment.Minute() > 0 || moment.Minute() == 45 {
		hour = (hour + 1) % 12
	}
	named := s.oneOf(s.nth(s.hours, hour), fmt.Sprint(hour+1))
	switch moment.Minute() {
	case 0:
		return named
	case 15:
		return s.word(s.quarterPast) + " " + named
	case 30:
		return s.word(s.half) + " " + named
	case 45:
		return s.word(s.quarter) + " " + named
	}
	return moment.Format(s.oneOf("3:04", "3.04"))
}

// span writes days, hours and minutes, of which the last two are not both 0.
func (s speller) span(days, hours, minutes int) string {
	var parts []string
	add := func(n int, unit string) {
		switch {
		case n == 0:
		case n >= 2 && n <= 12 && s.IntN(2) == 0:
			parts = append(parts, s.nth(s.counts, n-2)+" "+s.word(unit))
		default:
			parts = append(parts, fmt.Sprint(n, s.oneOf("", " "), s.word(unit)))
		}
	}
	if s.IntN(2) == 0 {
		add(days/daysPerWeek, s.weeks)
		days %= daysPerWeek
	}
	add(days, s.days)
	switch style := s.IntN(3); {
	case style == 0 && minutes == 30 && hours > 0:
		half := s.oneOf(".5", ",5", "½", " "+s.andAHalf)
		parts = append(parts, fmt.Sprint(hours, half, " ", s.word(s.hourUnits)))
	case style == 1:
		add(60*hours+minutes, s.minutes)
	default:
		add(hours, s.hourUnits)
		add(minutes, s.minutes)
	}
	return s.word(s.in) + " " + strings.Join(parts, s.oneOf(" ", ", ", " "+s.and+" "))
}

// roughen changes what keyboards and copying change.
func (s speller) roughen(written string) string {
	wide := func(r rune) rune {
		if unicode.IsDigit(r) {
			return r - '0' + '０'
		}
		return r
	}
	if s.IntN(3) == 0 && !strings.Contains(written, "½") {
		written = typed.Fold(written)
	}
	return s.oneOf(
		written, written, strings.ToUpper(written), strings.Map(wide, written), " "+written+"\n", "`"+written+"`",
		strings.ReplaceAll(written, " ", s.oneOf("\u00a0", "\u202f", "  ")), "\u200e"+written,
	)
}
