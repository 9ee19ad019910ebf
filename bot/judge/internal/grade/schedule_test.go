package grade

import (
	"sync/atomic"
	"testing"

	"pondbot/engine/stones"
)

func TestAProgramThatHangsIsNotWaitedForAgainAndAgain(t *testing.T) {
	for name, game := range map[string]Game{"frogs": Frogs, "stones": Stones, "kuru": Kuru, "cards": Cards} {
		var runs atomic.Int64
		report := judged(t, game, func(console) { runs.Add(1); panic(errTooSlow) }, Options{Rules: stones.Sliding})
		if most := int64(openingSets + 1 + spareLimits); report.letters() != "SSSSSSSSSS" || runs.Load() > most {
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
