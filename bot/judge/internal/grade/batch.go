package grade

import (
	"context"
	"fmt"
	"io"
	"strings"

	"pondbot/bot/judge/internal/program"
	"pondbot/bot/judge/internal/words"
	"pondbot/engine/judge"
)

// batchInput is the input of a game with one right output.
type batchInput interface {
	fmt.Stringer
	Answer() string
}

// checker returns nil for a right output.
type checker func(output []byte) *Failure

// batch runs a program that reads all of an input and writes an answer.
type batch struct {
	Options
	// names are the contest's files.
	names program.Files
}

// try checks the output of a run that ended well.
func (b batch) try(ctx context.Context, p program.Program, in batchInput, check checker) (outcome, error) {
	var files *program.Files
	if b.Files {
		files = &program.Files{InputName: b.names.InputName, Input: in.String(), OutputNames: b.names.OutputNames}
	}
	run, err := p.Start(ctx, files)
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
	failure := badEnding(ending, b.Limits)
	switch {
	case failure != nil:
	case b.Files && output == nil:
		failure = fail(BadFormat, words.Say("run.no_file", b.names.OutputNames[0]))
	default:
		failure = check(output)
	}
	if failure != nil && len(output) == 0 {
		failure.Why = append(failure.Why, b.adviseOnStreams(failure.Verdict, ending, printed)...)
	}
	return finish(ctx, failure, ending, func() []Exhibit {
		return []Exhibit{
			{words.Say("report.input"), words.Plain(in.String())},
			{words.Say("report.output"), words.Plain(judge.Decode(output))},
			{words.Say("report.right_output"), words.Plain(in.Answer())},
		}
	})
}

// adviseOnStreams is for a run with no output, which may have looked for its input in the wrong place.
func (b batch) adviseOnStreams(verdict Verdict, ending program.Ending, printed bool) []words.Text {
	input, output := b.names.InputName, b.names.OutputNames[0]
	switch {
	case ending.Excess != 0 && ending.Excess != program.OverTime:
		return nil
	case b.Files && ending.File != nil && verdict == BadFormat:
		return []words.Text{words.Say("run.empty_file", output)}
	case b.Files && ending.File == nil && (printed || verdict != TooSlow):
		return []words.Text{words.Say("run.wants_streams", input, output)}
	case !b.Files && (verdict == BadFormat || verdict == Crashed && missesAFile(ending, input)):
		return []words.Text{words.Say("run.wants_files", input, output)}
	}
	return nil
}

// missesAFile also suspects a crash without a word, as C's is when it reads from a file that did not open.
func missesAFile(ending program.Ending, name string) bool {
	said := strings.ToLower(ending.Stderr)
	return said == "" || strings.Contains(said, strings.ToLower(name))
}

// mistaken gives a mistake its verdict.
func mistaken(m judge.Mistake, why words.Text) *Failure {
	if m.Fault.Format() {
		return fail(BadFormat, why)
	}
	return fail(Wrong, why)
}

func extraLine(m judge.Mistake) *Failure {
	return mistaken(m, words.Say("run.extra_line", m.Line, quoted(m.Got)))
}
