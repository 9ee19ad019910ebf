package grade

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"

	"pondbot/engine/stones"
)

func TestAProgramThatHangsIsNotWaitedForAgainAndAgain(t *testing.T) {
	for name, game := range map[string]Game{"frogs": Frogs, "stones": Stones, "kuru": Kuru, "cards": Cards} {
		var runs atomic.Int64
		report := judged(t, game, func(console) { runs.Add(1); panic(errTooSlow) }, Options{Rules: stones.Sliding})
		// Each opening test is run again alone, shrinking stops just past its budget, and one run is watched.
		const most = 2*openingSets + (spareLimits + 1) + 1
		if report.letters() != "SSSSSSSSSS" || runs.Load() > most {
			t.Errorf("%s: %s after %d runs, want at most %d", name, report.letters(), runs.Load(), most)
		}
	}
}

func TestProgressReachesItsEndEvenIfTestsAreLeftOut(t *testing.T) {
	var last, total int
	judged(t, Cards, cardsPlayer{oldestFirst: true}.run, Options{Progress: func(done, all int) {
		if done != last+1 {
			t.Errorf("%d follows %d", done, last)
		}
		last, total = done, all
	}})
	if last == 0 || last != total {
		t.Errorf("it stops at %d of %d", last, total)
	}
}

func TestATimeOutCountsOnlyIfItHappensAgainAlone(t *testing.T) {
	var mu sync.Mutex
	var running int
	tried := map[test]bool{}
	sizes := []int{20, 20, 20, 20}
	tallies, err := runSets(t.Context(), sizes, nil, func(_ context.Context, which test) (outcome, error) {
		mu.Lock()
		isFirstTry := !tried[which]
		tried[which] = true
		running++
		mu.Unlock()

		runtime.Gosched()

		mu.Lock()
		defer mu.Unlock()
		running--
		if isFirstTry || running > 0 || which == (test{set: 3, index: 7}) {
			return outcome{failure: fail(TooSlow), timedOut: true}, nil
		}
		return outcome{}, nil
	})
	if err != nil {
		t.Fatal(err)
	}
	for set, tally := range tallies {
		if tally.isTooSlow() != (set == 3) {
			t.Errorf("set %d: %+v", set, tally)
		}
	}
}
