package storage

import (
	"strconv"
	"testing"
	"time"
)

const classSize = 300

// BenchmarkHistory works in a channel with 200 rounds of 300 players: alone in its file, and as one of ten.
func BenchmarkHistory(b *testing.B) {
	for _, channels := range []int{1, 10} {
		b.Run(strconv.Itoa(channels*keptPerHost*classSize), func(b *testing.B) {
			p := newPond(b)
			var last string
			for n := channels; n > 0; n-- {
				last = p.record(strconv.Itoa(n), keptPerHost, classSize)
			}
			run := func(name string, work func(*testing.B, person)) {
				b.Run(name, func(sub *testing.B) {
					p.TB = sub
					defer func() { p.TB = b }()
					work(sub, p.host("1"))
				})
			}
			run("Start", benchmarkStart)
			p.start()
			run("Standings", repeating(func(host person) { host.types("standings") }))
			run("AllResults", repeating(func(host person) { host.asksForAllResults(last) }))
			run("CloseAndDropOldest", benchmarkClose)
			run("Erase200Results", benchmarkErase)
		})
	}
}

func repeating(work func(person)) func(*testing.B, person) {
	return func(b *testing.B, host person) {
		for b.Loop() {
			work(host)
		}
	}
}

func benchmarkClose(b *testing.B, host person) {
	for b.Loop() {
		b.StopTimer()
		card := host.opensRound()
		for n := range classSize {
			host.member(numbered("pupil1-", n), "1").presses(card, "round-play")
		}
		b.StartTimer()
		host.types("round close")
	}
}

func benchmarkErase(b *testing.B, host person) {
	for n := 0; b.Loop(); n++ {
		if n == classSize {
			b.Fatal("nobody is left to erase; give -benchtime 20x")
		}
		host.member(numbered("pupil1-", n), "1").forgetsThemselves()
	}
}

// benchmarkStart times a whole process.
func benchmarkStart(b *testing.B, host person) {
	for b.Loop() {
		printed, err := host.child().Output()
		host.check(err)
		peak, _ := strconv.ParseFloat(string(printed), 64) // 0 where the system cannot tell
		b.ReportMetric(peak/1e6, "peak-MB")
	}
}

// BenchmarkFullRound fills rounds in memory, and reports the cost for the first and for the last hundred players.
func BenchmarkFullRound(b *testing.B) {
	const players, group = 1000, 100
	p := pondOn(b, "").start()
	var plays, results [players / group]time.Duration
	for b.Loop() {
		card := p.host("1").opensRound()
		for n := range players {
			begun := time.Now()
			p.member(numbered("pupil", n), "1").presses(card, "round-play")
			plays[n/group] += time.Since(begun)
		}
		result := p.host("1").closesRound()
		for n := range players {
			begun := time.Now()
			p.member(numbered("pupil", n), "1").presses(result, "round-results")
			results[n/group] += time.Since(begun)
		}
	}
	for unit, total := range map[string]time.Duration{
		"µs/first-play":    plays[0],
		"µs/last-play":     plays[len(plays)-1],
		"µs/first-results": results[0],
		"µs/last-results":  results[len(results)-1],
	} {
		b.ReportMetric(float64(total.Microseconds())/float64(b.N*group), unit)
	}
}
