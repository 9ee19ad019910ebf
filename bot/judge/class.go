package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"pondbot/bot/judge/internal/build"
	"pondbot/bot/judge/internal/grade"
)

// mark is how one submission did.
type mark struct {
	submission
	// report has no sets if the program does not compile, or was not judged.
	report grade.Report
	// judged is false if the fault is not the pupil's.
	judged bool
	// summary is one line about what went wrong first, and details is the whole report.
	summary, details string
}

// judgeClass goes on past a submission that it cannot judge, and fails only once the rest have their marks.
func (s *session) judgeClass(ctx context.Context) (fullMarks bool, err error) {
	submissions, others, err := findSubmissions(s.Each)
	if err != nil {
		return false, err
	}
	for _, name := range others {
		fmt.Fprintln(s.Err, "Passed over:", printable(name))
	}
	marksFile := cmp.Or(s.MarksFile, s.Game+"-marks.csv")
	sheet, err := newMarkSheet(marksFile, s.Semicolons)
	if err != nil {
		return false, err
	}
	defer func() { err = errors.Join(err, sheet.close()) }()

	full, unjudged := 0, 0
	for _, submission := range submissions {
		m := s.mark(ctx, submission)
		if err := cmp.Or(ctx.Err(), s.saveReport(m)); err != nil {
			return false, err
		}
		if err := sheet.add(m); err != nil {
			return false, err
		}
		score := fmt.Sprintf("%2d/%d", m.report.Score(), grade.Sets)
		if !m.judged {
			score = "-"
			unjudged++
		} else if m.report.Score() == grade.Sets {
			full++
		}
		fmt.Fprintln(s.Out, strings.TrimSpace(fmt.Sprintf("%-24s %5s  %s", printable(m.file), score, shorten(printable(m.summary), width))))
	}
	fmt.Fprintf(s.Out, "\nFull marks: %d of %d. The marks are in %s\n", full, len(submissions), marksFile)
	if unjudged > 0 {
		return false, fmt.Errorf("no mark for %d of the %d programs", unjudged, len(submissions))
	}
	return full == len(submissions), nil
}

func (s *session) mark(ctx context.Context, submission submission) mark {
	report, err := s.buildAndGrade(ctx, submission)
	m := mark{submission: submission, report: report, judged: true}
	refusal, refused := errors.AsType[*build.CompileError](err)
	switch {
	case refused:
		m.summary = "does not compile: " + firstError(refusal.Messages)
		m.details = fmt.Sprintf("The program does not compile:\n%s\nScore: 0/%d\n", quote(refusal.Messages), grade.Sets)
	case err != nil:
		m.report, m.judged, m.summary = grade.Report{}, false, "not judged: "+err.Error()
		m.details = printable(m.summary) + "\n"
	case report.Failure != nil:
		m.summary, m.details = fmt.Sprintf("%s: %s", report.Failure.Verdict, report.Failure.Why[0]), s.describe(report)
	default:
		m.details = s.describe(report)
	}
	return m
}

func (s *session) buildAndGrade(ctx context.Context, submission submission) (grade.Report, error) {
	folder, err := os.MkdirTemp("", "pondbot-build-")
	if err != nil {
		return grade.Report{}, err
	}
	defer os.RemoveAll(folder) //nolint:errcheck // a folder that stays is in the system's temporary one
	command, err := submission.language.Build(ctx, filepath.Join(s.Each, submission.file), folder)
	if err != nil {
		return grade.Report{}, err
	}
	return s.grade(ctx, submission.file, command, folder)
}

func firstError(messages string) string {
	lines := strings.Split(strings.TrimSpace(messages), "\n")
	for _, line := range lines {
		if lower := strings.ToLower(line); strings.Contains(lower, "error") || strings.Contains(lower, "fatal") {
			return strings.TrimSpace(line)
		}
	}
	return lines[min(1, len(lines)-1)] // Go names the package first
}

func (s *session) saveReport(m mark) error {
	if s.Reports == "" {
		return nil
	}
	path := filepath.Join(s.Reports, m.file+".txt")
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return os.WriteFile(path, []byte(m.details), 0o666)
}
