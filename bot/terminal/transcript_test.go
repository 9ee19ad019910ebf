package terminal_test

import (
	"bytes"
	"flag"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"pondbot/bot/terminal"
	"pondbot/commands"
)

var update = flag.Bool("update", false, "write the transcripts again from their typed lines")

// A transcript is what the prompt prints. Its lines of the form "name> typed" are
// the input; "# a comment" and "# wait 5m", which moves a fake clock, go between them.
var (
	typedLine   = regexp.MustCompile(`^(?:[^\s>]+)>(?: (.*))?$`)
	missedLabel = regexp.MustCompile(`(?m)^There is no button \[.*`)
	savedPath   = regexp.MustCompile(`Saved .*pondbot-\d+.\d+-`)
)

func TestMain(m *testing.M) {
	time.Local = time.UTC
	os.Exit(m.Run())
}

func TestTranscripts(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	t.Setenv("LC_ALL", "C")
	paths, err := filepath.Glob("testdata/*.txt")
	if err != nil || len(paths) == 0 {
		t.Fatal("no transcripts", err)
	}
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txt"), func(t *testing.T) {
			t.Parallel()
			synctest.Test(t, func(t *testing.T) { checkTranscript(t, path) })
		})
	}
}

func checkTranscript(t *testing.T, path string) {
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	bot, err := commands.Open(commands.Settings{NoRateLimit: true, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	defer bot.Close() //nolint:errcheck // it has no file
	script := &script{t: t, lines: strings.Split(string(want), "\n")}
	if err := terminal.Run(t.Context(), bot, script, script); err != nil {
		t.Fatal(err)
	}
	got := savedPath.ReplaceAllString(script.printed.String(), "Saved ")
	if strings.Contains(got, commands.Phrase("en", "general.sorry")) {
		t.Error("a handler failed")
	}
	if missed := missedLabel.FindString(got); missed != "" {
		t.Error(missed)
	}
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if diff := cmp.Diff(string(want), got); diff != "" {
		t.Errorf("%s differs; if that is right, run with -update (-want +got):\n%s", path, diff)
	}
}

// script types a transcript's lines one at a time, and records what is printed.
type script struct {
	t     *testing.T
	lines []string

	mu      sync.Mutex
	printed bytes.Buffer
}

func (s *script) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.printed.Write(p)
}

func (s *script) Read(p []byte) (int, error) {
	for len(s.lines) > 0 {
		line := s.lines[0]
		s.lines = s.lines[1:]
		if typed := typedLine.FindStringSubmatch(line); typed != nil {
			return copy(p, typed[1]+"\n"), nil
		}
		if strings.HasPrefix(line, "# ") {
			_, _ = s.Write([]byte(line + "\n"))
		}
		if span, waits := strings.CutPrefix(line, "# wait "); waits {
			duration, err := time.ParseDuration(span)
			if err != nil {
				s.t.Error(err)
			}
			time.Sleep(duration)
			synctest.Wait()
		}
	}
	return 0, io.EOF
}
