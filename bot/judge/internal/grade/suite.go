package grade

import (
	"context"
	"fmt"
	"iter"
	"time"

	"pondbot/bot/judge/internal/confine"
	"pondbot/bot/judge/internal/program"
	"pondbot/bot/judge/internal/words"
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
	program program.Program
	sets    []judge.Set[Input]
	try     func(context.Context, program.Program, Input) (outcome, error)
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
		return s.try(ctx, s.program, s.sets[t.set].Inputs[t.index])
	})
	if err != nil {
		return report, shown, err
	}
	for i, t := range tallies {
		report.Sets = append(report.Sets, t.result(words.Say("set."+s.sets[i].Name), sizes[i]))
		if t.failure != nil && report.Failure == nil {
			shown = s.sets[i].Inputs[t.failedTest]
			report.Failure = t.failure
		}
	}
	if report.Failure == nil {
		report.Refused = explainRefusals(s.refusals(ctx, s.sets[0].Inputs[0]), "")
		return report, shown, ctx.Err()
	}
	shown, report.Failure, err = s.shrink(ctx, shown, report.Failure)
	if err != nil {
		return report, shown, err
	}
	report.Failure.blameRefusals(s.refusals(ctx, shown))
	return report, shown, ctx.Err()
}

// refusals runs an input once more, to see what the program is refused.
func (s suite[Input]) refusals(ctx context.Context, in Input) []confine.Refusal {
	watched, _ := s.try(ctx, s.program.Watched(), in) // if the system cannot watch, the report only lacks a paragraph
	return watched.refused
}

func (t tally) result(name words.Text, tests int) SetResult {
	switch {
	case t.failure == nil:
		return SetResult{name, Right, words.Plain(fmt.Sprintf("%.2f s", t.longest.Seconds()))}
	case t.runs == 0:
		return SetResult{name, t.failure.Verdict, words.Say("report.not_run")}
	default:
		return SetResult{name, t.failure.Verdict, words.Say("report.test", t.failedTest+1, tests)}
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
	tried := map[string]bool{in.String(): true}
	var bytes int
	var spent time.Duration
	for shrunk := true; shrunk; {
		shrunk = false
		for smaller := range s.candidates(in) {
			if len(tried) > spareRuns || bytes > spareBytes || spent > spareLimits*s.Limits.Time {
				break
			}
			text := smaller.String()
			if tried[text] {
				continue
			}
			tried[text] = true
			bytes += len(text)
			result, err := s.try(ctx, s.program, smaller)
			if err != nil {
				return in, failure, err
			}
			spent += result.took
			if result.failure != nil && result.failure.Verdict == failure.Verdict {
				in = smaller
				failure = result.failure
				shrunk = true
				break
			}
		}
	}
	return in, failure, nil
}

// candidates yields the suspects first.
func (s suite[Input]) candidates(in Input) iter.Seq[Input] {
	if s.suspects == nil {
		return in.Smaller()
	}
	return func(yield func(Input) bool) {
		for _, part := range s.suspects(in) {
			if !yield(part) {
				return
			}
		}
		in.Smaller()(yield)
	}
}
