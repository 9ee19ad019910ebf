// Package grade runs a program on the test sets of a game, and puts its first failure into words.
package grade

import (
	"context"
	"time"

	"pondbot/bot/judge/internal/program"
	"pondbot/engine/stones"
)

// Verdict is the outcome of a run or of a set.
type Verdict string

// The verdicts.
const (
	Right     Verdict = "right"
	Wrong     Verdict = "wrong"
	TooSlow   Verdict = "too slow"
	Crashed   Verdict = "crashed"
	BadFormat Verdict = "bad format"
)

// Sets is how many sets each game has.
const Sets = 10

// Options say how to judge.
type Options struct {
	Seed uint64
	// Limit is the time that the program has for a run. The Program enforces it.
	Limit time.Duration
	// Files is for Kuru and cards, and Rules for stones.
	Files bool
	Rules stones.Rules
	// Progress, unless nil, is told after each run how many are done. The calls do not overlap.
	Progress func(done, all int)
}

// Game judges a program. It fails only if the program cannot be started, or with the context's error.
type Game func(context.Context, program.Program, Options) (Report, error)

// Report is how a program did.
type Report struct {
	Sets []SetResult
	// Failure explains the first set that is not right. It is nil if all are.
	Failure *Failure
}

// SetResult is the verdict of one set.
type SetResult struct {
	Name    string
	Verdict Verdict
	// Remark is a figure or a few words: the longest run, or which test failed.
	Remark string
}

// Score counts the sets that are right.
func (r Report) Score() (score int) {
	for _, set := range r.Sets {
		if set.Verdict == Right {
			score++
		}
	}
	return score
}

// Failure is one failed run. Its texts may hold anything that the program printed.
type Failure struct {
	Verdict  Verdict
	Exhibits []Exhibit
	// Why is paragraphs, of which the first can stand alone.
	Why []string
}

// Exhibit is an input, an output or a game.
type Exhibit struct{ Title, Text string }

func fail(verdict Verdict, why ...string) *Failure { return &Failure{Verdict: verdict, Why: why} }
