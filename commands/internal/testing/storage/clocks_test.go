package storage

import (
	"bytes"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
)

func TestARoundsClockStandsWhileNobodyCanPlay(t *testing.T) {
	outages := map[string]func(*pond){
		"the gateway is down": func(p *pond) { p.connect(false) },
		"before READY":        func(p *pond) { p.connect(false); p.restartAfter(time.Second) },
		"the bot is down":     func(p *pond) { p.stop(); p.connect(false); p.restartAfter(day) },
	}
	for name, begin := range outages {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				p := newPond(t).start()
				card, pupil := p.host("1").opensRound("minutes:2"), p.member("pupil", "1")
				board := pupil.presses(card, "round-play")
				sleep(time.Minute)
				begin(p)
				sleep(time.Hour)
				p.connect(true)

				sleep(time.Minute - time.Second)
				pupil.presses(board.Message, "board-move")
				p.wantPosts("1", "card")
				sleep(10 * time.Second)
				p.wantPosts("1", "card", "result")
				if seconds := p.host("1").exports()[0][6]; len(seconds) != 3 || !strings.HasPrefix(seconds, "11") {
					t.Errorf("the pupil took %s seconds, want just under 120", seconds)
				}
			})
		})
	}
}

// Each bubble's clock starts at the same moment, so a new one is a clock that has been set back.
func TestOneStartWithTheClockAheadDestroysNothing(t *testing.T) {
	for _, leap := range []time.Duration{20 * day, 31 * day, 400 * day} {
		path := filepath.Join(t.TempDir(), "state.db")
		var paste chat.Message
		synctest.Test(t, func(t *testing.T) {
			p := pondOn(t, path).start()
			host, pupil := p.host("1"), p.member("pupil", "1")
			pupil.wins(host.opensRound())
			host.types("round close")
			pupil.wins(host.opensRound())
			p.host("2").opensRound("minutes:60")
			pupil.types("frogs start")
			paste = pupil.types("kuru solve", "puzzle:2 1 1 1 2").Message

			p.restartAfter(leap)
			host.types("standings")
			sleep(10 * time.Minute)
			// Deadlines pass by the clock, as a wrong one cannot be told from a week's holiday.
			p.wantPosts("1", "card", "result", "card", "result")
		})
		synctest.Test(t, func(t *testing.T) {
			time.Sleep(time.Hour)
			p := pondOn(t, path).start()
			host, pupil := p.host("1"), p.member("pupil", "1")
			if got := host.types("standings").Plain().Text; !strings.Contains(got, "pupil · 20") {
				t.Errorf("after %v the standings are:\n%s", leap, got)
			}
			pupil.types("frogs answer", "frogs:0", "snakes:1")
			pupil.presses(paste, "kuru-why")
			if rows := host.exports(); len(rows) != 2 {
				t.Errorf("after %v the results are %q", leap, rows)
			}
			sleep(45 * time.Minute)
			p.wantPosts("2")
			sleep(16 * time.Minute)
			p.wantPosts("2", "result")
			p.wantPosts("1")
		})
	}
}

func TestWhatExpiresLeavesTheFileAndItsLog(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPond(t).start()
		p.member("pupil", "1").wins(p.host("1").opensRound())
		p.host("1").types("round close")
		p.member("paster", "1").types("kuru solve", "puzzle:2 1 1 1 2")
		p.member("gamer", "1").types("frogs start")
		sleep(5 * time.Hour)
		if !p.holds("paster") || !p.holds("gamer") {
			t.Error("a paste or a game went early")
		}
		sleep(2*time.Hour + 2*time.Minute)
		if p.holds("paster") || p.holds("gamer") || !p.holds("pupil") {
			t.Error("want only the result to be left")
		}
		p.restartAfter(30 * day)
		sleep(13*time.Hour + 2*time.Minute)
		file := p.onDisk()
		holdsName := bytes.Count(file, []byte("pupil")) != bytes.Count(file, []byte("id-pupil"))
		if p.holds("id-host") || holdsName {
			t.Error("the round, or the name in it, is still there")
		}
		p.restartAfter(play.KeptMonths * 31 * day)
		sleep(13*time.Hour + 2*time.Minute)
		if p.holds("pupil") {
			t.Error("the profile is still there")
		}
	})
}

func TestAServersRecordsGoThirtyDaysAfterTheBotHasLeftIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPond(t).start()
		for _, server := range []string{"left-for-good", "came-back", "only-quiet"} {
			p.host(server).types("language", "language:sk")
		}
		leave := func(servers string) {
			p.set(func() { p.left = func(server string) bool { return strings.Contains(servers, server) } })
		}
		// The bot runs for long enough that its clock is believed.
		const run = 14 * time.Hour
		pass := func(d time.Duration) { p.restartAfter(d - run); sleep(run) }

		leave("left-for-good came-back")
		sleep(time.Hour)
		leave("left-for-good")
		sleep(time.Hour)
		// A start that cannot connect knows of no server, and does not begin the count again.
		leave("")
		p.connect(false)
		p.restartAfter(0)
		sleep(2 * time.Minute)
		p.connect(true)
		leave("left-for-good came-back")
		pass(30*day - 3*time.Hour - 2*time.Minute)
		if !p.holds("left-for-good") {
			t.Error("the records went early")
		}
		sleep(2*time.Hour + 2*time.Minute)
		if p.holds("left-for-good") || !p.holds("came-back") {
			t.Error("want only the server that was left first to be gone")
		}
		pass(365 * day)
		if p.holds("came-back") || !p.holds("only-quiet") {
			t.Error("want only the server that was never left to be kept")
		}
	})
}
