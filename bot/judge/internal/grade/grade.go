// Package grade runs a program on the test sets of a game, and puts its first failure into words.
package grade

import (
	"context"
	"fmt"
	"strings"

	"pondbot/bot/judge/internal/program"
	"pondbot/bot/judge/internal/words"
	"pondbot/engine/stones"
)

// Verdict is the outcome of a run or of a set, as the CSV has it.
type Verdict string

// The verdicts.
const (
	Right       Verdict = "right"
	Wrong       Verdict = "wrong"
	TooSlow     Verdict = "too slow"
	OutOfMemory Verdict = "out of memory"
	Crashed     Verdict = "crashed"
	BadFormat   Verdict = "bad format"
)

// Words is the verdict as a report has it.
func (v Verdict) Words() words.Text {
	return words.Say("report." + strings.ReplaceAll(string(v), " ", "_"))
}

// Sets is how many sets each game has.
const Sets = 10

// Options say how to judge.
type Options struct {
	Seed uint64
	// Limits are those that the Program enforces.
	Limits program.Limits
	// Files is for Kuru and cards, and Rules for stones.
	Files bool
	Rules stones.Rules
	// Progress, unless nil, is told after each run how many are done. The calls do not overlap.
	Progress func(done, all int)
}

// Game judges a program. It fails only if the program cannot be run, or with the context's error.
type Game func(context.Context, program.Program, Options) (Report, error)

// Report is how a program did.
type Report struct {
	Sets []SetResult
	// Failure explains the first set that is not right. It is nil if all are.
	Failure *Failure
	// Refused is what the program tried and was not allowed in a run that it got right all the same. It may be empty.
	Refused words.Text
}

// SetResult is the verdict of one set.
type SetResult struct {
	Name    words.Text
	Verdict Verdict
	// Remark is a figure or a few words: the longest run, or which test failed.
	Remark words.Text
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
	// Stderr is the start and the end of the run's standard error.
	Stderr string
	// Why is paragraphs, of which the first can stand alone.
	Why []words.Text
}

// Exhibit is an input, an output or a game.
type Exhibit struct{ Title, Text words.Text }

func fail(verdict Verdict, why ...words.Text) *Failure { return &Failure{Verdict: verdict, Why: why} }

// quoted repeats the start of what a program printed.
func quoted(printed string) string { return fmt.Sprintf("%.60q", printed) }

// brief stops a long row of numbers short.
func brief(row fmt.Stringer) string {
	const most = 20
	if numbers := strings.Fields(row.String()); len(numbers) > most {
		return strings.Join(numbers[:most], " ") + " …"
	}
	return row.String()
}
