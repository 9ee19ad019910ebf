package grade

import (
	"fmt"
	"strings"
	"time"

	"pondbot/bot/judge/internal/program"
)

// badEnding is the failure of a run that was stopped or crashed, or else nil.
func badEnding(ending program.Ending, limit time.Duration) *Failure {
	switch {
	case ending.Flooded:
		return fail(BadFormat, fmt.Sprintf("The program wrote more than %d MiB and was stopped. Look for a loop that never ends.", program.MaxOutput>>20))
	case ending.TimedOut && ending.Waiting:
		return fail(TooSlow, fmt.Sprintf("After %v the program had not ended. It was waiting for something, not computing.", limit))
	case ending.TimedOut:
		return fail(TooSlow, fmt.Sprintf("The program was still running after %v. Look for a loop that never ends, or else for a quicker method.", limit))
	case ending.Crash != "":
		return fail(Crashed, strings.TrimSpace(fmt.Sprintf("The program ended with %s. %s", ending.Crash, crashAdvice(ending))))
	}
	return nil
}

// crashSigns are what runtimes say about the crashes that pupils meet most.
var crashSigns = []struct {
	signs  []string
	advice string
}{
	{[]string{"RecursionError"}, "Its recursion went deeper than Python allows: use a loop, or sys.setrecursionlimit."},
	{[]string{"IndexError", "index out of range", "out_of_range", "Runtime error 201", "stack smashing"}, "An index was outside its array, or a list was empty."},
	{[]string{"segmentation fault", "0xc0000005", "Runtime error 216", "Runtime error 202"}, "That is most often an index outside its array, or recursion that is too deep."},
	{[]string{"EOFError"}, "It tried to read more than there is."},
	{[]string{"invalid literal for int", "values to unpack", "Runtime error 106"}, "It expected another line than the one that it read. Check the format, empty lines included."},
	{[]string{"MemoryError", "bad_alloc", "out of memory", "Runtime error 203"}, "It ran out of memory."},
}

func crashAdvice(ending program.Ending) string {
	for _, kind := range crashSigns {
		for _, sign := range kind.signs {
			if strings.Contains(ending.Crash+ending.Stderr, sign) {
				return kind.advice
			}
		}
	}
	if ending.Stderr == "" && strings.HasPrefix(ending.Crash, "exit") {
		return "A program must end with status 0."
	}
	return ""
}

// finish makes the outcome of a run, whose failure may be nil, and gives it its exhibits.
func finish(failure *Failure, ending program.Ending, exhibits func() []Exhibit) outcome {
	if failure != nil {
		failure.Exhibits = exhibits()
		if strings.TrimSpace(ending.Stderr) != "" {
			failure.Exhibits = append(failure.Exhibits, Exhibit{"Its standard error", ending.Stderr})
		}
	}
	return outcome{failure, ending.Took}
}
