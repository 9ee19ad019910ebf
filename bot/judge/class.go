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
	"pondbot/bot/judge/internal/submission"
)

const withoutConfinement = `Pupils' programs cannot be confined here, as %v.
They would run with your rights, so none has been run. You can:

- On Windows, use WSL. Run "wsl --install" once, and then inside it, with a Linux build of pondbot:
    sudo apt update && sudo apt install python3 g++ fp-compiler default-jdk-headless
    ./pondbot judge %[2]s --each FOLDER
- On macOS or an older Linux, use a container, with a Linux build of pondbot in this folder:
    docker run --rm -it -v "$PWD:/work" -w /work debian:stable
    apt update && apt install python3 g++ fp-compiler default-jdk-headless
    ./pondbot judge %[2]s --each FOLDER
  If it cannot confine there either, add --trust. Programs then reach the network and all of this folder.
- If you have read all the code, add --trust.

`

// judgeClass goes on past a pupil whom it cannot judge, and fails only once the rest have their marks.
func (s *session) judgeClass(ctx context.Context) (fullMarks bool, err error) {
	marksFile := cmp.Or(s.MarksFile, s.Game+"-marks.csv")
	class, err := submission.Open(s.Each, marksFile, s.Reports)
	if err != nil {
		return false, err
	}
	defer class.Close()
	if reason := confinement(); reason != nil && !s.Trust {
		fmt.Fprintf(s.Err, withoutConfinement, reason, s.Game)
		return false, errors.New("programs cannot be confined here; use WSL, a container or --trust")
	}
	for _, name := range class.PassedOver {
		fmt.Fprintln(s.Err, s.say("class.passed_over", printable(name)))
	}
	sheet, err := newMarkSheet(marksFile, s.Semicolons)
	if err != nil {
		return false, err
	}
	defer func() { err = errors.Join(err, sheet.close()) }()

	fmt.Fprintf(s.Out, "%s\n\n", s.say("report.seed", s.seed))
	hidden := []string{s.Each, marksFile, s.Reports}
	builder := &build.Builder{Trusted: s.Trust, Hidden: hidden, UsesFiles: s.Files, Limits: s.limits}
	var full, unjudged int
	for _, pupil := range class.Pupils {
		m := s.mark(ctx, builder, pupil)
		if ctx.Err() != nil {
			return false, ctx.Err()
		}
		if err := errors.Join(sheet.add(m), s.saveReport(m)); err != nil {
			return false, err
		}
		s.announce(m)
		if !m.judged {
			unjudged++
		} else if m.report.Score() == grade.Sets {
			full++
		}
	}

	fmt.Fprintln(s.Out)
	everybody := len(class.Pupils)
	if unjudged > 0 {
		fmt.Fprintln(s.Out, s.say("class.without_score", unjudged, everybody))
		err = fmt.Errorf("no mark for %d of the %d pupils", unjudged, everybody)
	}
	// Scripts read this line, so it is always in English.
	fmt.Fprintf(s.Out, "Full marks: %d of %d. The marks are in %s\n", full, everybody, marksFile)
	return full == everybody, err
}

func (s *session) announce(m mark) {
	score := "-"
	if m.judged {
		score = fmt.Sprintf("%d/%d", m.report.Score(), grade.Sets)
	}
	remark := cmp.Or(m.summary, m.report.Refused)[s.tongue]
	line := fmt.Sprintf("%-24s %5s  %s", printable(m.pupil), score, shorten(printable(remark), width))
	fmt.Fprintln(s.Out, strings.TrimSpace(line))
}

// saveReport lays the reports out as the class was. A zip's names are untrusted, so none can lead out of the folder.
func (s *session) saveReport(m mark) error {
	if s.Reports == "" {
		return nil
	}
	if err := os.MkdirAll(s.Reports, 0o777); err != nil {
		return err
	}
	folder, err := os.OpenRoot(s.Reports)
	if err != nil {
		return err
	}
	defer folder.Close() //nolint:errcheck // the file has been closed
	save := func(name string) error {
		if err := folder.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			return err
		}
		return folder.WriteFile(name+".txt", []byte(m.details), 0o666)
	}
	if save(m.file) == nil {
		return nil
	}
	// One pupil's impossible file name must not stop the class.
	return save(shorten(strings.Trim(fmt.Sprintf("%q", m.pupil), `"`), 50))
}
