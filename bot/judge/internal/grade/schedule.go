package grade

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"pondbot/bot/judge/internal/confine"
)

// outcome is one run.
type outcome struct {
	// failure is nil if the run was right.
	failure  *Failure
	took     time.Duration
	timedOut bool
	refused  []confine.Refusal
}

// tally is the runs of one set so far.
type tally struct {
	// failure is that of the earliest test that failed, which is failedTest, from 0.
	failure    *Failure
	failedTest int
	runs       int
	longest    time.Duration
}

func (t tally) isTooSlow() bool { return t.failure != nil && t.failure.Verdict == TooSlow }

// openingSets is how many sets have their first test run before all others. These are the
// smallest inputs, so a program that is too slow for every one of them is spared the rest.
const openingSets = 3

// test is one input of one set, both from 0.
type test struct{ set, index int }

type (
	progress func(done, all int)
	trial    func(context.Context, test) (outcome, error)
)

// schedule runs tests on every core. A set's tests after one that failed are left out.
type schedule struct {
	try      trial
	progress progress
	// machine is shared by the runs, and held whole by one that must run alone.
	machine sync.RWMutex

	mu        sync.Mutex
	tallies   []tally
	done, all int
}

// runSets takes the first test of every set, then the second, so that no two cores wait for the same slow set.
func runSets(ctx context.Context, sizes []int, progress progress, try trial) ([]tally, error) {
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
	everInTime := slices.ContainsFunc(s.tallies[:opening], func(t tally) bool { return !t.isTooSlow() })
	if !everInTime {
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
			// Runs slow each other through the caches and the cores that they share. So a time-out counts only if
			// the test also times out alone.
			again, err := s.attempt(ctx, test, false)
			if again {
				_, err = s.attempt(ctx, test, true)
			}
			return err
		})
	}
	return workers.Wait()
}

// attempt runs a test and records it, unless it must run again.
func (s *schedule) attempt(ctx context.Context, test test, alone bool) (again bool, err error) {
	machine := s.machine.RLocker()
	if alone {
		machine = &s.machine
	}
	machine.Lock()
	defer machine.Unlock()
	if s.leavesOut(test) {
		return false, nil
	}
	result, err := s.try(ctx, test)
	if err != nil {
		return false, err
	}
	if result.timedOut && !alone {
		return true, nil
	}
	s.record(test, result)
	return false, nil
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
	t.runs++
	t.longest = max(t.longest, result.took)
	if result.failure != nil && (t.failure == nil || test.index < t.failedTest) {
		t.failure = result.failure
		t.failedTest = test.index
	}
	s.advance()
}

func (s *schedule) advance() {
	s.done++
	if s.progress != nil {
		s.progress(s.done, s.all)
	}
}
