package storage

import (
	"bytes"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/ncruces/go-sqlite3"

	"pondbot/commands/chat"
)

func TestErasingAmongManyLeavesNoTraceAndSparesTheRest(t *testing.T) {
	const rounds = 6
	members := sized(150, 20)
	p, random := newPond(t).start(), rand.New(rand.NewPCG(1, 2))
	// Names of every length, arriving in any order, make SQLite move rows between pages.
	var names []string
	for n := range members {
		names = append(names, numbered("pupil", n)+strings.Repeat("z", random.IntN(22)))
	}
	for round := range rounds {
		channel := strconv.Itoa(round % 3)
		card := p.host(channel).opensRound()
		for _, n := range random.Perm(members) {
			pupil := p.member(names[n], channel)
			switch {
			case n%rounds == round || random.IntN(3) == 0:
				pupil.presses(card, "round-play")
			case random.IntN(8) == 0:
				pupil.types("frogs watch", "code:1234")
			}
		}
		if round < rounds-1 {
			p.host(channel).types("round close")
		}
	}

	order := random.Perm(members)
	for i, n := range order {
		if !p.holds(names[n]) {
			t.Fatalf("%s went with somebody else", names[n])
		}
		p.member(names[n], "0").forgetsThemselves()
		if log := readFile(t, p.path+"-wal"); len(log) > 0 {
			t.Fatalf("the log has %d bytes after an erasure", len(log))
		}
		if i%10 != 0 {
			continue
		}
		// What SQLite has left in free space goes at a clean stop, if the daily rewrite has not come first.
		p.start()
		for _, erased := range order[:i+1] {
			if bytes.Contains(p.onDisk(), []byte(numbered("pupil", erased))) {
				t.Fatalf("%s is in the file after %d erasures", names[erased], i+1)
			}
		}
	}
	p.start()
	if p.holds("pupil") || len(p.host("0").exports()) != 0 {
		t.Error("somebody is left")
	}
}

func TestErasingReachesEveryKindOfRecordEvenOnceItHasExpired(t *testing.T) {
	for _, pause := range []time.Duration{time.Second, 7 * time.Hour, 31 * day} {
		synctest.Test(t, func(t *testing.T) {
			p := newPond(t).start()
			pupil, other := p.member("secretive", "1"), p.member("other", "1")
			asHost := p.member("secretive", "2")
			asHost.Moderator, asHost.Manager = true, true
			asHost.types("season start", "name:Winter")
			for _, host := range []person{p.host("1"), p.member("secretive", "4"), asHost} {
				card := host.opensRound()
				p.member("secretive", host.Channel).wins(card)
				p.member("other", host.Channel).wins(card)
				host.types("round close")
				p.member("secretive", host.Channel).presses(host.opensRound(), "round-play")
				host.types("night start")
			}
			pupil.types("kuru solve", "puzzle:2 1 1 1 2")
			pupil.types("cards play", "deal:4 1 4 2 3 0 2 1 3 4 0")
			pupil.types("frogs watch", "code:1234")
			other.presses(pupil.types("cards deal").Message, "cards-predict")
			pupil.presses(other.types("cards deal").Message, "cards-predict")
			other.types("stones start", "opponent:secretive")
			other.types("frogs crack", "mode:together")
			pupil.types("frogs guess", "code:1111")
			p.member("secretive", "3").types("frogs start")
			pupil.types("train", "game:kuru")
			pupil.types("daily")

			p.restartAfter(pause)
			if !p.holds("secretive") {
				t.Fatal("there is nothing to erase")
			}
			pupil.forgetsThemselves()
			if p.holds("secretive") || !p.holds("other") {
				t.Errorf("after %v, want only the other member in the file", pause)
			}
			sleep(10 * time.Minute)
			p.stop()
			if p.holds("secretive") {
				t.Errorf("after %v, the name came back", pause)
			}
		})
	}
}

func TestErasingAChannelTakesItsJobsAndPastes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPond(t).start()
		host, pupil := p.host("1"), p.member("pupil", "1")
		pupil.wins(host.opensRound("minutes:1"))
		paste := pupil.types("kuru solve", "puzzle:2 1 1 1 2")
		p.host("2").opensRound("minutes:1")
		host.presses(host.types("forget channel").Message, "forget-channel")
		if p.holds("pupil") || pupil.triesPressing(paste.Message, "kuru-why").Outcome != chat.Refused {
			t.Error("something is left")
		}
		sleep(2 * time.Minute)
		p.wantPosts("1", "card")
		p.wantPosts("2", "card", "result")
	})
}

func TestErasingIsNotCalledDoneWhileATraceMayBeLeft(t *testing.T) {
	// Another program's transaction stands in for a disk that takes nothing, and for a backup that holds the log.
	for _, obstacle := range []string{`BEGIN IMMEDIATE`, `BEGIN; SELECT count(*) FROM results`} {
		synctest.Test(t, func(t *testing.T) {
			p := newPond(t)
			p.tolerated = "cannot write the state file"
			pupil := p.start().member("secretive", "1")
			pupil.wins(p.host("1").opensRound())
			p.host("1").types("round close")
			pupil.types("frogs start")
			question := pupil.types("forget me").Message

			other, err := sqlite3.Open(p.path)
			p.check(err)
			p.check(other.Exec(obstacle))
			for range 2 {
				reply := pupil.triesPressing(question, "forget-me")
				if reply.Outcome != chat.Limited || !p.holds("secretive") {
					t.Errorf("behind %s, erasing was %s: %s", obstacle, reply.Outcome, reply.Plain().Text)
				}
			}
			p.check(other.Close())
			sleep(10 * time.Second)
			pupil.presses(question, "forget-me")
			if p.holds("secretive") {
				t.Errorf("after %s, the name is still there", obstacle)
			}
		})
	}
}
