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

// openingSets is how many sets have their first test run before all others. These are the
// smallest inputs, so a program that is too slow for every one of them is spared the rest.
const openingSets = 3

// test is one input of one set, both from 0.
type test struct{ set, index int }

// schedule runs tests on every core. A set's tests after one that failed are left out.
type schedule struct {
	try      func(context.Context, test) (outcome, error)
	progress func(done, all int)

	mu        sync.Mutex
	tallies   []tally
	done, all int
}

// runSets takes the first test of every set, then the second, so that no two cores wait for the same slow set.
func runSets(ctx context.Context, sizes []int, progress func(done, all int), try func(context.Context, test) (outcome, error)) ([]tally, error) {
	var tests []test
	for index := range slices.Max(sizes) {
		for set, size := range sizes {
			if index < size {
				tests = append(tests, test{set, index})
			}
		}
	}
	s := schedule{try: try, progress: progress, tallies: make([]tally, len(sizes)), all: len(tests)}
	opening := min(openingSets, len(sizes))
	if err := s.run(ctx, tests[:opening]); err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(s.tallies[:opening], func(t tally) bool { return t.failure == nil || t.failure.Verdict != TooSlow }) {
		for set := opening; set < len(sizes); set++ {
			s.tallies[set].failure = s.tallies[0].failure
		}
	}
	return s.tallies, s.run(ctx, tests[opening:])
}

func (s *schedule) run(ctx context.Context, tests []test) error {
	workers, ctx := errgroup.WithContext(ctx)
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for _, test := range tests {
		workers.Go(func() error {
			if s.leavesOut(test) {
				return nil
			}
			result, err := s.try(ctx, test)
			if err == nil {
				s.record(test, result)
			}
			return err
		})
	}
	return workers.Wait()
}

func (s *schedule) leavesOut(test test) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if t := s.tallies[test.set]; t.failure == nil || t.failedTest > test.index {
		return false
	}
	s.advance()
	return true
}

func (s *schedule) record(test test, result outcome) {
	s.mu.Lock()
	defer s.mu.Unlock()
	t := &s.tallies[test.set]
	t.runs, t.longest = t.runs+1, max(t.longest, result.took)
	if result.failure != nil && (t.failure == nil || test.index < t.failedTest) {
		t.failure, t.failedTest = result.failure, test.index
	}
	s.advance()
}

func (s *schedule) advance() {
	if s.done++; s.progress != nil {
		s.progress(s.done, s.all)
	}
}
