package grade

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"strings"
	"time"

	"pondbot/engine/judge"
)

// testInput is the input of a game whose sets are lists of inputs.
type testInput[Input any] interface {
	fmt.Stringer
	Smaller() iter.Seq[Input]
}

// suite judges a program on such sets.
type suite[Input testInput[Input]] struct {
	Options
	sets []judge.Set[Input]
	try  func(context.Context, Input) (outcome, error)
	// suspects, unless nil, picks parts of a failed input that may well fail alone.
	suspects func(Input) []Input
}

// report also returns the input that its Failure shows.
func (s suite[Input]) report(ctx context.Context) (report Report, shown Input, err error) {
	sizes := make([]int, len(s.sets))
	for i, set := range s.sets {
		sizes[i] = len(set.Inputs)
	}
	tallies, err := runSets(ctx, sizes, s.Progress, func(ctx context.Context, t test) (outcome, error) {
		return s.try(ctx, s.sets[t.set].Inputs[t.index])
	})
	for i, t := range tallies {
		report.Sets = append(report.Sets, t.result(strings.ReplaceAll(s.sets[i].Name, "-", " "), sizes[i]))
		if err == nil && t.failure != nil && report.Failure == nil {
			shown, report.Failure, err = s.shrink(ctx, s.sets[i].Inputs[t.failedTest], t.failure)
		}
	}
	return report, shown, err
}

func (t tally) result(name string, tests int) SetResult {
	switch {
	case t.failure == nil:
		return SetResult{name, Right, fmt.Sprintf("%.2f s", t.longest.Seconds())}
	case t.runs == 0:
		return SetResult{name, t.failure.Verdict, "not run"}
	default:
		return SetResult{name, t.failure.Verdict, fmt.Sprintf("test %d of %d", t.failedTest+1, tests)}
	}
}

// The most that explaining a failure may cost: runs, bytes of input, and the time of so many slow runs.
const (
	spareRuns   = 400
	spareBytes  = 500_000
	spareLimits = 2
)

// shrink takes any smaller input with the same verdict, for as long as there is one.
func (s suite[Input]) shrink(ctx context.Context, in Input, failure *Failure) (Input, *Failure, error) {
	tried, size, spent := map[string]bool{in.String(): true}, 0, time.Duration(0)
	for shrunk := true; shrunk; {
		shrunk = false
		for smaller := range s.candidates(in) {
			if len(tried) > spareRuns || size > spareBytes || spent > spareLimits*s.Limit {
				break
			}
			text := smaller.String()
			if tried[text] {
				continue
			}
			tried[text], size = true, size+len(text)
			result, err := s.try(ctx, smaller)
			if err != nil {
				return in, failure, err
			}
			if spent += result.took; result.failure != nil && result.failure.Verdict == failure.Verdict {
				in, failure, shrunk = smaller, result.failure, true
				break
			}
		}
	}
	return in, failure, nil
}

func (s suite[Input]) candidates(in Input) iter.Seq[Input] {
	return func(yield func(Input) bool) {
		if s.suspects == nil || !slices.ContainsFunc(s.suspects(in), func(part Input) bool { return !yield(part) }) {
			in.Smaller()(yield)
		}
	}
}
