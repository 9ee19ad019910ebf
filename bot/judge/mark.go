package judge

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"pondbot/bot/judge/internal/build"
	"pondbot/bot/judge/internal/grade"
	"pondbot/bot/judge/internal/source"
	"pondbot/bot/judge/internal/submission"
	"pondbot/bot/judge/internal/words"
)

// mark is how one pupil did.
type mark struct {
	pupil string
	// file is where their program starts, or else their folder, inside the class.
	file     string
	language source.Language
	// report has no sets if the program does not compile, or was not judged.
	report grade.Report
	// judged is false if a score, even 0, might be unfair.
	judged bool
	// summary is one line about what went wrong first, and details is the whole report.
	summary words.Text
	details string
}

func (s *session) mark(ctx context.Context, builder *build.Builder, pupil *submission.Pupil) mark {
	m := mark{pupil: pupil.Name, file: pupil.Path}
	program, err := findProgram(pupil)
	if err == nil {
		m.file = program.Entry.Path
		m.language = program.Entry.Language
		m.details = s.introduce(program)
		m.report, err = s.buildAndGrade(ctx, builder, pupil.Name, program)
	}
	if refusal, refused := errors.AsType[*build.CompileError](err); refused {
		m.judged = true
		m.summary = words.Say("class.compile_summary", refusal.FirstError())
		m.details += s.say("class.compile_heading") + "\n" + s.quote(refusal.Messages[s.tongue]) + scoreLine(0)
		return m
	}
	if err != nil {
		m.summary = words.Say("class.not_judged", causeOf(err))
		m.details += printable(m.summary[s.tongue]) + "\n"
		return m
	}
	m.judged = true
	m.details += s.describe(m.report)
	if failure := m.report.Failure; failure != nil {
		m.summary = words.Join(": ", failure.Verdict.Words(), failure.Why[0])
	}
	return m
}

func findProgram(pupil *submission.Pupil) (source.Program, error) {
	files, err := pupil.Files()
	if err != nil {
		return source.Program{}, err
	}
	return source.Find(files)
}

func causeOf(err error) words.Text {
	if cause, worded := errors.AsType[words.Error](err); worded {
		return cause.Text
	}
	return words.Plain(err.Error())
}

// introduce says which of the pupil's files was taken for their program.
func (s *session) introduce(program source.Program) string {
	text := printable(s.say("class.program", program.Entry.Name)) + "\n"
	if len(program.Silent) > 0 {
		text += printable(s.say("class.read_nothing", source.Names(program.Silent))) + "\n"
	}
	return text
}

func (s *session) buildAndGrade(
	ctx context.Context, builder *build.Builder, label string, program source.Program,
) (grade.Report, error) {
	folder, err := os.MkdirTemp("", "pondbot-build-")
	if err != nil {
		return grade.Report{}, err
	}
	defer os.RemoveAll(folder) //nolint:errcheck // a folder that stays is in the system's temporary one
	command, err := builder.Build(ctx, program, folder)
	if err != nil {
		return grade.Report{}, err
	}
	report, err := s.grade(ctx, label, command)
	if err != nil {
		return grade.Report{}, err
	}
	if failure := report.Failure; failure != nil {
		// Python finds out only when it runs that a library is missing.
		if err := build.Lacks(failure.Stderr); err != nil && report.Score() == 0 {
			return grade.Report{}, err
		}
		failure.Stderr = strings.ReplaceAll(failure.Stderr, build.OwnFiles(folder)+string(filepath.Separator), "")
	}
	return report, nil
}
