package calendar

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"pondbot/commands/internal/text"
)

// sample is a present, a moment in the half year after it, and a way to write.
type sample struct {
	speller
	t           *testing.T
	now, moment time.Time
}

var sampleZones = strings.Fields(`
	UTC Etc/GMT-2 UTC-9:30
	Europe/Prague Europe/Bratislava Europe/London Europe/Dublin
	America/New_York America/Sao_Paulo America/Santiago
	Asia/Kolkata Asia/Shanghai Asia/Kathmandu Australia/Lord_Howe`)

func forSamples(t *testing.T, count int, check func(sample)) {
	t.Helper()
	random := rand.New(rand.NewPCG(20, 27))
	for range count {
		s := sample{speller: newSpeller(random), t: t}
		zone := Zone(s.oneOf(sampleZones...))
		s.now = time.Date(2026, time.January, 1+s.IntN(3*365), 0, s.IntN(24*60), 0, 0, zone)
		minute := []int{0, 15, 30, 45, s.IntN(60), s.IntN(13)}[s.IntN(6)]
		ahead := []int{s.IntN(3), s.IntN(8), s.IntN(180)}[s.IntN(3)]
		s.moment = time.Date(s.now.Year(), s.now.Month(), s.now.Day()+ahead, s.IntN(24), minute, 0, 0, zone)
		if s.moment.After(s.now) && !isRepeated(s.moment) {
			check(s)
		}
		if t.Failed() {
			return
		}
	}
}

func (s sample) written() string {
	day, clock := s.day(s.moment, s.now), s.clock(s.moment)
	return s.oneOf(day+" "+clock, day+", "+clock, clock+", "+day)
}

func (s sample) readsAs(written string, want time.Time) {
	s.t.Helper()
	reading := Read(written, s.now)
	if !slices.EqualFunc(reading.Moments, []time.Time{want}, time.Time.Equal) || reading.doubt >= periodDisagrees {
		s.t.Errorf("at %v, %q reads as %v, want %v", s.now, written, reading, want)
	}
}

func TestAMomentReadsBackHoweverItIsWritten(t *testing.T) {
	forSamples(t, 3000, func(s sample) { s.readsAs(s.roughen(s.written()), s.moment) })
}

func TestASpanReadsBackAsTheSumOfItsParts(t *testing.T) {
	forSamples(t, 1500, func(s sample) {
		days := s.IntN(2) * s.IntN(30)
		hours := s.IntN(24)
		minutes := s.moment.Minute()
		if hours+minutes > 0 {
			want := s.now.AddDate(0, 0, days).Add(sinceMidnight(hours, minutes))
			s.readsAs(s.roughen(s.span(days, hours, minutes)), want)
		}
	})
}

func TestWhatTheBotPrintsReadsBack(t *testing.T) {
	forSamples(t, 300, func(s sample) {
		say := text.Languages[s.IntN(len(text.Languages))]
		zone := ZoneLabel(s.now.Location().String())
		card := text.Facts(say.Text("round.due", text.Str("when", text.Date(s.moment))), text.Countdown(s.moment))
		for _, printed := range []string{
			Exact(s.moment), Words(say, s.moment), text.Facts(Words(say, s.moment), zone),
			text.Facts(Words(say, s.moment), Exact(s.moment)), text.Date(s.moment), text.Date(s.moment.UTC()),
			"⏳ " + text.Countdown(s.moment), card, s.moment.Format(time.RFC3339),
		} {
			s.readsAs(text.Bare(printed), s.moment)
		}
	})
}

func TestAnOpenHalfOfTheDayIsNeverGuessedAgainstTheSchoolDay(t *testing.T) {
	forSamples(t, 500, func(s sample) {
		written := s.date(s.moment) + " " + s.word(s.at) + " " + s.dial(s.moment)
		hour := s.moment.Hour()
		if hour >= 1 && hour <= 18 && !slices.ContainsFunc(Read(written, s.now).Moments, s.moment.Equal) {
			t.Errorf("at %v, %q cannot be %v", s.now, written, s.moment)
		}
	})
}

func TestAStrangeWordIsNamedWhereverItStands(t *testing.T) {
	forSamples(t, 500, func(s sample) {
		words := strings.Fields(s.written())
		strange := s.oneOf("not", "nebo", "okrem", "ago", "každý")
		written := strings.Join(slices.Insert(words, s.IntN(len(words)+1), strange), " ")
		if got := Read(written, s.now); got.Moments != nil || unknownWord(written) != strange {
			t.Errorf("%q reads as %v, with %q unknown", written, got, unknownWord(written))
		}
	})
}

func TestAWrongWeekdayIsAskedAboutAndEveryChoiceReadsBack(t *testing.T) {
	forSamples(t, 500, func(s sample) {
		wrong := (s.moment.Weekday() + time.Weekday(1+s.IntN(6))) % daysPerWeek
		written := s.weekday(wrong) + " " + s.date(s.moment) + " " + s.clock(s.moment)
		choices := Read(written, s.now).Moments
		if len(choices) < 2 || !slices.ContainsFunc(choices, s.moment.Equal) {
			t.Errorf("at %v, %q reads as %v", s.now, written, choices)
		}
		for _, choice := range (Reader{Now: s.now}).Coming(Reading{Moments: choices}) {
			s.readsAs(Exact(choice), choice)
		}
	})
}

func FuzzRead(f *testing.F) {
	seeds := []string{"zítra v půl 8. večer", "in 1½h 30", "fri 1/2 3.04 -03", "15. 1. 2027, 8pm Europe/Praha"}
	for _, seed := range seeds {
		f.Add(seed)
	}
	reader := Reader{Say: text.English, ZoneName: "Europe/Prague", Now: wednesday}
	f.Fuzz(func(t *testing.T, written string) {
		reading := reader.Read(written)
		isPlain := len(reading.Moments) == 1 && reading.Moments[0].After(wednesday)
		if reader.Question(written, reading) == nil && !isPlain {
			t.Errorf("%q is taken as %v", written, reading)
		}
	})
}
