package grade

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"pondbot/bot/judge/internal/program"
	"pondbot/bot/judge/internal/words"
)

// badEnding is the failure of a run that was stopped or crashed, or else nil.
func badEnding(ending program.Ending, limits program.Limits) *Failure {
	switch {
	case ending.Excess == program.OverOutput:
		return fail(BadFormat, words.Say("run.flood", program.MaxOutput>>20))
	case ending.Excess == program.OverTime && ending.Waiting:
		return fail(TooSlow, words.Say("run.waiting", limits.Time))
	case ending.Excess == program.OverTime:
		return fail(TooSlow, words.Say("run.slow", limits.Time))
	case ending.Excess == program.OverDisk:
		return fail(Crashed, words.Say("run.disk", limits.Disk>>20, program.MaxFiles))
	case ending.Excess == program.OverThreads:
		return fail(Crashed, words.Say("run.threads", program.MaxThreads))
	case ending.Excess == program.OverMemory, ending.Crash != "" && shows(ending, memorySigns):
		return fail(OutOfMemory, words.Say("run.memory", limits.Memory>>20))
	case ending.Crash != "":
		return fail(Crashed, words.Join(" ", words.Say("run.crash", ending.Crash), crashAdvice(ending)))
	}
	return nil
}

// memorySigns are what runtimes say when they ask for more memory than they can have.
var memorySigns = []string{"MemoryError", "bad_alloc", "out of memory", "Out of memory", "Runtime error 203"}

// crashSigns are what runtimes say about the crashes that pupils meet most.
var crashSigns = []struct {
	advice string
	signs  []string
}{
	{"run.syntax", []string{"SyntaxError", "IndentationError", "TabError"}},
	{"run.recursion", []string{"RecursionError"}},
	{"run.index", []string{
		"IndexError", "index out of range", "out_of_range", "IndexOutOfBounds", "Runtime error 201", "stack smashing",
	}},
	{"run.segfault", []string{"segmentation fault", "0xc0000005", "Runtime error 216", "Runtime error 202"}},
	{"run.end_of_input", []string{"EOFError", "NoSuchElementException"}},
	{"run.other_line", []string{
		"invalid literal for int", "values to unpack", "Runtime error 106",
		"NumberFormatException", "InputMismatchException",
	}},
	{"run.permission", []string{"Permission denied"}},
}

func shows(ending program.Ending, signs []string) bool {
	said := ending.Crash + ending.Stderr
	return slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(said, sign) })
}

func crashAdvice(ending program.Ending) words.Text {
	for _, kind := range crashSigns {
		if shows(ending, kind.signs) {
			return words.Say(kind.advice)
		}
	}
	if ending.Stderr == "" && strings.HasPrefix(ending.Crash, "exit") {
		return words.Say("run.status")
	}
	return words.Text{}
}

// finish makes the outcome of a run, whose failure may be nil, and gives it its exhibits.
func finish(ctx context.Context, failure *Failure, ending program.Ending, exhibits func() []Exhibit) (outcome, error) {
	result := outcome{failure: failure, took: ending.Took, refused: ending.Refused}
	if failure != nil {
		failure.Exhibits = exhibits()
		failure.Stderr = ending.Stderr
		result.timedOut = ending.Excess == program.OverTime
	}
	return result, cmp.Or(ctx.Err(), ending.Err)
}
