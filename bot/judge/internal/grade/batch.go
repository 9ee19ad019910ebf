package grade

import (
	"context"
	"fmt"
	"io"
	"strings"

	"pondbot/bot/judge/internal/program"
	"pondbot/engine/judge"
)

// batchInput is the input of a game with one right output.
type batchInput interface {
	fmt.Stringer
	Answer() string
}

// batch runs a program that reads all of an input and writes an answer.
type batch struct {
	Options
	program program.Program
	// names are the contest's files.
	names program.Files
}

// try asks check, which returns nil for a right one, about the output of a run that ended well.
func (b batch) try(ctx context.Context, in batchInput, check func(output []byte) *Failure) (outcome, error) {
	var files *program.Files
	if b.Files {
		files = &program.Files{InputName: b.names.InputName, Input: in.String(), OutputNames: b.names.OutputNames}
	}
	run, err := b.program.Start(ctx, files)
	if err != nil {
		return outcome{}, err
	}
	if !b.Files {
		run.Send(in.String())
	}
	run.CloseInput()
	output, _ := io.ReadAll(run) // the ending says what went wrong
	ending := run.Stop()
	printed := len(output) > 0
	if b.Files {
		output = ending.File
	}
	failure := badEnding(ending, b.Limit)
	switch {
	case failure != nil:
	case b.Files && output == nil:
		failure = fail(BadFormat, fmt.Sprintf("The program wrote no %s.", b.names.OutputNames[0]))
	default:
		failure = check(output)
	}
	if failure != nil && len(output) == 0 {
		failure.Why = append(failure.Why, b.adviseOnStreams(failure.Verdict, ending, printed)...)
	}
	return finish(failure, ending, func() []Exhibit {
		return []Exhibit{{"Input", in.String()}, {"The program's output", judge.Decode(output)}, {"The right output", in.Answer()}}
	}), ctx.Err()
}

// adviseOnStreams is for a run with no output, which may have looked for its input in the wrong place.
func (b batch) adviseOnStreams(verdict Verdict, ending program.Ending, printed bool) []string {
	input, output := b.names.InputName, b.names.OutputNames[0]
	switch {
	case b.Files && ending.File != nil && verdict == BadFormat:
		return []string{output + " is empty. Close the file before the program ends."}
	case b.Files && ending.File == nil && (printed || verdict != TooSlow):
		return []string{fmt.Sprintf("With --files a program must read %s and write %s. Leave the flag out for one that uses the standard streams.", input, output)}
	case !b.Files && (verdict == BadFormat || verdict == Crashed && missesAFile(ending, input)):
		return []string{fmt.Sprintf("If the program reads %s and writes %s, judge it with --files.", input, output)}
	}
	return nil
}

// missesAFile also suspects a crash without a word, as C's is when it reads from a file that did not open.
func missesAFile(ending program.Ending, name string) bool {
	said := strings.ToLower(ending.Stderr)
	return said == "" || strings.Contains(said, strings.ToLower(name))
}

// mistaken gives a mistake its verdict.
func mistaken(m judge.Mistake, why ...string) *Failure {
	if m.Fault.Format() {
		return fail(BadFormat, why...)
	}
	return fail(Wrong, why...)
}

func extraLine(m judge.Mistake) *Failure {
	return mistaken(m, fmt.Sprintf("The answer is right, but line %d, %q, comes after it. Anything else belongs on standard error.", m.Line, m.Got))
}
