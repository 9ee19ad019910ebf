package storage

import (
	"runtime"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"github.com/ncruces/go-sqlite3"

	"pondbot/commands/internal/play"
)

// keptPerHost is how many rounds a host has in a channel before the oldest is dropped.
const keptPerHost = 200

// record adds closed rounds that the same pupils have all solved, and returns the last one's ID.
// One is played, and the others are copies of its rows. The pond must be stopped.
func (p *pond) record(channel string, count, players int) (id string) {
	card := p.start().host(channel).opensRound()
	for n := range players {
		p.member(numbered("pupil"+channel+"-", n), channel).wins(card)
	}
	p.host(channel).closesRound()
	id = card.CardOf
	for range count - 1 {
		last := id
		id = play.NewSortedID()
		p.exec(`INSERT INTO rounds SELECT NULL, channel, ?1, serial + 1, host, official, class, night, current, closed,
			recent_until, counts, summed, details FROM rounds WHERE channel = ?2 AND id = ?3`, id, channel, last)
		p.exec(`INSERT INTO results SELECT (SELECT max(number) FROM rounds), rank, member, team, place, points, solved,
			done, voided, tries, seconds, task, mistakes, state, parts, late, line
			FROM results WHERE round = (SELECT number FROM rounds WHERE channel = ? AND id = ?)`, channel, last)
	}
	p.exec(`UPDATE totals SET points = points * ? WHERE channel = ?`, count, channel)
	p.stop()
	return id
}

func (p person) asksForAllResults(roundID string) {
	p.Control = "round-results:" + roundID
	p.answered(p.send())
}

// steps counts the instructions of SQLite's machine, on connections that are opened while countingSteps.
// Unlike time, they are the same on every run.
var (
	steps         atomic.Int64
	countingSteps atomic.Bool
)

func init() {
	sqlite3.AutoExtension(func(conn *sqlite3.Conn) error {
		if !countingSteps.Load() {
			return nil
		}
		return conn.Trace(sqlite3.TRACE_PROFILE, func(_ sqlite3.TraceEvent, statement, _ any) error {
			steps.Add(int64(statement.(*sqlite3.Stmt).Status(sqlite3.STMTSTATUS_VM_STEP, true)))
			return nil
		})
	})
}

func stepsOf(work func()) int64 {
	before := steps.Load()
	work()
	synctest.Wait()
	return steps.Load() - before
}

// costs returns the steps of each kind of work in a channel with so many rounds and players.
func costs(t *testing.T, count, players int) map[string]int64 {
	costs := map[string]int64{}
	synctest.Test(t, func(t *testing.T) {
		p := newPond(t)
		p.record("other", count, 5)
		last := p.record("1", count, players)
		countingSteps.Store(true)
		defer countingSteps.Store(false)
		host, newcomer := p.host("1"), p.member("newcomer", "1")
		costs["starting"] = stepsOf(func() { p.start() })
		costs["standings"] = stepsOf(func() { host.types("standings") })
		costs["all results"] = stepsOf(func() { host.asksForAllResults(last) })
		card := host.opensRound()
		costs["playing"] = stepsOf(func() { newcomer.wins(card) })
		costs["closing"] = stepsOf(func() { host.types("round close") })
		costs["erasing"] = stepsOf(newcomer.forgetsThemselves)
	})
	return costs
}

func wantAbout(t *testing.T, what string, got, want int64) {
	t.Helper()
	if want == 0 || got > want+want/4 {
		t.Errorf("%s costs %d, want about %d", what, got, want)
	}
}

func TestNoWorkGrowsWithTheNumberOfRounds(t *testing.T) {
	const players = 100
	few, many := costs(t, 2, players), costs(t, sized(keptPerHost-1, 8), players)
	// Closing counts the host's rounds in an index, and they are capped.
	const stepsToCountARound = 4
	few["closing"] += stepsToCountARound * keptPerHost
	for work := range few {
		wantAbout(t, work, many[work], few[work])
	}
}

func TestNoWorkGrowsFasterThanTheNumberOfPlayers(t *testing.T) {
	const players = 16
	times := sized(10, 2)
	// Closing now also drops the oldest round.
	few, many := costs(t, sized(keptPerHost, 2), players), costs(t, sized(keptPerHost, 2), times*players)
	for work, cost := range few {
		if work == "standings" || work == "closing" {
			cost *= int64(times)
		}
		wantAbout(t, work, many[work], cost)
	}
}

func TestTheLastPlayerCostsWhatTheFirstDid(t *testing.T) {
	const group = 20
	synctest.Test(t, func(t *testing.T) {
		p := pondOn(t, "").start()
		card := p.host("1").opensRound()
		var allocated []int64
		for first := 0; first < sized(1000, 100); first += group {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			for n := range group {
				p.member(numbered("pupil", first+n), "1").wins(card)
			}
			runtime.ReadMemStats(&after)
			allocated = append(allocated, int64(after.Mallocs-before.Mallocs))
		}
		wantAbout(t, "the last group, in allocations,", allocated[len(allocated)-1], allocated[1])
	})
}

func TestAHostsOldestRoundMakesRoom(t *testing.T) {
	p := newPond(t)
	p.record("1", keptPerHost, 1)
	host := p.start().host("1")
	p.member("newcomer", "1").wins(host.opensRound())
	host.types("round close")
	rows := host.exports()
	table := p.standings("1")
	if len(rows) != keptPerHost || table[0].points != 10*(keptPerHost-1) {
		t.Errorf("%d results are kept, and the standings are %v", len(rows), table)
	}
}
