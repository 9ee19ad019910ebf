package grade

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
)

// outcome is one run.
type outcome struct {
	// failure is nil if the run was right.
	failure *Failure
	took    time.Duration
}

// tally is the runs of one set so far.
type tally struct {
	// failure is that of the earliest test that failed, which is failedTest, from 0.
	failure    *Failure
	failedTest int
	runs       int
	longest    time.Duration
}

// hopelessAfter is how many runs may be too slow, with no other verdict seen, before the rest are spared.
const hopelessAfter = 3

// schedule runs tests on every core. A set's tests after one that failed are left out.
type schedule struct {
	progress func(done, all int)

	mu            sync.Mutex
	tallies       []tally
	done, all     int
	tooSlow, rest int
}

// runSets takes the first test of every set, then the second, so that no two cores wait for the same slow set.
func runSets(ctx context.Context, sizes []int, progress func(done, all int), try func(ctx context.Context, set, test int) (outcome, error)) ([]tally, error) {
	s := schedule{progress: progress, tallies: make([]tally, len(sizes))}
	for _, size := range sizes {
		s.all += size
	}
	workers, ctx := errgroup.WithContext(ctx)
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for test := range slices.Max(sizes) {
		for set, size := range sizes {
			if test >= size {
				continue
			}
			workers.Go(func() error {
				if !s.needs(set, test) {
					return nil
				}
				result, err := try(ctx, set, test)
				if err == nil {
					s.record(set, test, result)
				}
				return err
			})
		}
	}
	return s.tallies, workers.Wait()
}

func (s *schedule) needs(set, test int) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	t := &s.tallies[set]
	if t.failure == nil && s.tooSlow >= hopelessAfter && s.rest == 0 {
		t.failure, t.failedTest = fail(TooSlow, "It was not run, since every run so far was too slow."), test
	}
	if t.failure != nil && t.failedTest <= test {
		s.advance()
		return false
	}
	return true
}

func (s *schedule) record(set, test int, result outcome) {
	s.mu.Lock()
	defer s.mu.Unlock()
	t := &s.tallies[set]
	t.runs, t.longest = t.runs+1, max(t.longest, result.took)
	if result.failure != nil && (t.failure == nil || test < t.failedTest) {
		t.failure, t.failedTest = result.failure, test
	}
	if result.failure != nil && result.failure.Verdict == TooSlow {
		s.tooSlow++
	} else {
		s.rest++
	}
	s.advance()
}

func (s *schedule) advance() {
	if s.done++; s.progress != nil {
		s.progress(s.done, s.all)
	}
}
