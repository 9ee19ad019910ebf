package storage

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pondbot/commands/chat"
)

func (p person) joins(card chat.Message, knownAs string) {
	p.Helper()
	p.Control, p.Values = p.presses(card, "class-join").Form.ID, []string{knownAs}
	p.answered(p.send())
}

// passes lets time go by, and then runs the bot for long enough that its clock is believed.
func (p *pond) passes(d time.Duration) {
	const run = 13*time.Hour + 2*time.Minute
	p.restartAfter(d - run)
	sleep(run)
}

func TestAQuietClassLastsUntilTheBotHasLeftItsServer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPond(t).start()
		for _, server := range []string{"abandoned", "quiet"} {
			host, pupil := p.host(server), p.member("pupil-in-"+server, server)
			pupil.joins(host.types("class open").Message, "known-in-"+server)
			pupil.wins(host.opensRound())
			host.types("round close")
			pupil.presses(host.opensRound("due:in 12 weeks"), "round-play")
		}
		p.passes(35 * day)
		p.set(func() { p.left = func(server string) bool { return server == "abandoned" } })
		sleep(time.Hour)
		p.passes(31 * day)
		if p.holds("abandoned") || !p.holds("known-in-quiet") {
			t.Error("want only the class in the server that was left to be gone")
		}
	})
}

func TestHomeworkThatIsDueInMonthsStillCloses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPond(t).start()
		p.member("pupil", "1").wins(p.host("1").opensRound("due:in 20 weeks"))
		p.passes(100 * day)
		p.wantPosts("1", "card")
		p.passes(42 * day)
		p.wantPosts("1", "card", "result")
	})
}

func TestTheCapOnAHostsRoundsSparesAClassAndAnExpiredClassGoes(t *testing.T) {
	const rounds = keptPerHost + 5
	synctest.Test(t, func(t *testing.T) {
		p := newPond(t).start()
		host := p.host("1")
		p.member("pupil", "1").joins(host.types("class open").Message, "known-as")
		for range rounds {
			host.opensRound()
			host.closesRound()
		}
		p.passes(300 * day)
		if kept := p.count("rounds"); kept != rounds {
			t.Errorf("%d rounds are left", kept)
		}
		p.passes(100 * day)
		p.passes(31 * day) // the month of notice
		if p.count("rounds") != 0 || p.holds("known-as") {
			t.Error("something outlasted the class")
		}
	})
}

// marks returns the gradebook's rows.
func (p person) marks() [][]string {
	p.Helper()
	return p.readCSV(p.types("class gradebook").Plain().Files[0].Data)
}

func TestARoomThatRunsForALessonAWeekMarksEveryHomework(t *testing.T) {
	const lesson = 45 * time.Minute
	weeks := sized(52, 6)
	synctest.Test(t, func(t *testing.T) {
		p := newPond(t).start()
		host, keen, idle := p.host("1"), p.member("keen", "1"), p.member("idle", "1")
		card := host.types("class open").Message
		keen.joins(card, "keen")
		idle.joins(card, "idle")
		for week := 1; week <= weeks; week++ {
			keen.wins(host.opensRound("due:in 3 days"))
			sleep(lesson)
			p.restartAfter(7*day - lesson)
			sleep(time.Second)

			marks := host.marks()
			wantIdle, wantKeen := slices.Repeat([]string{"0"}, week), slices.Repeat([]string{"100"}, week)
			if !slices.Equal(marks[0][2:2+week], wantIdle) || !slices.Equal(marks[1][2:2+week], wantKeen) {
				t.Fatalf("in week %d the marks are %q", week, marks)
			}
			if results := strings.Count(strings.Join(p.posts["1"], " "), "post-result"); results != week {
				t.Fatalf("in week %d, %d results have been posted", week, results)
			}
		}
	})
}
