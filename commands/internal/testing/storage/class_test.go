package storage

import (
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/history"
	"pondbot/engine/round"
	"pondbot/engine/session"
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
		if p.passes(31 * day); p.holds("abandoned") || !p.holds("known-in-quiet") {
			t.Error("want only the class in the server that was left to be gone")
		}
	})
}

func TestAClockJobWaitsForMonths(t *testing.T) {
	p, now := newPond(t), time.Now()
	store := p.openStore(p.path)
	defer func() { p.check(store.Close()) }()
	store.Write(func(sql *session.SQL) {
		for _, kind := range []history.JobKind{history.ClockJob, "post-card"} {
			history.AddJob(sql, history.Job{Channel: "1", Kind: kind, Planned: now.Add(-60 * day), Due: now})
		}
		history.Expire(sql, now)
	})
	p.check(store.Read(t.Context(), func(sql *session.SQL) {
		if jobs := history.WaitingJobs(sql, "1", now, 0); len(jobs) != 1 || jobs[0].Kind != history.ClockJob || history.HasExpired(sql, now) {
			t.Errorf("the jobs left are %v", jobs)
		}
	}))
}

func TestTheCapOnAHostsRoundsSparesAClassAndAnExpiredClassGoes(t *testing.T) {
	p, now := newPond(t), time.Now()
	store := p.openStore(p.path)
	defer func() { p.check(store.Close()) }()
	store.Write(func(sql *session.SQL) {
		history.OpenClass(sql, "1", "class", "", now)
		history.Enrol(sql, "class", history.Pupil{Member: chat.Member{ID: "pupil"}, KnownAs: "pupil"})
		class, _ := history.FindClass(sql, "1")
		for n := range 205 {
			r := history.Round{ID: strconv.Itoa(n), Host: chat.Member{ID: "host"}, Class: class.ClassTerm, Clock: round.StartClock(now, 0)}
			history.Record(sql, "1", r, nil, true)
		}
		history.TrimRounds(sql, "1", "host")
	})
	p.check(store.Read(t.Context(), func(sql *session.SQL) {
		if kept := history.CountClassRounds(sql, "class"); kept != 205 {
			t.Errorf("%d rounds are left", kept)
		}
	}))
	store.Write(func(sql *session.SQL) { history.Expire(sql, now.AddDate(0, history.KeptMonths, 0)) })
	p.check(store.Read(t.Context(), func(sql *session.SQL) {
		if left := history.Pupils(sql, "class"); left != nil {
			t.Errorf("%v outlasted the class", left)
		}
	}))
}
