package program_test

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"pondbot/bot/judge/internal/program"
)

const (
	// ample is a limit that no test reaches, and the longest that a misbehaving pupil lives if it is not stopped.
	ample = time.Minute
	brief = 50 * time.Millisecond
)

// pupils are what this test binary does when it is run with one's name.
var pupils = map[string]func(){
	"echo":  func() { _, _ = io.Copy(os.Stdout, os.Stdin) },
	"sleep": func() { time.Sleep(ample) },
	"spin": func() {
		for start := time.Now(); time.Since(start) < ample; { //nolint:revive // it only burns time
		}
	},
	"crash": func() {
		fmt.Fprint(os.Stderr, "first", strings.Repeat(".", 3*program.MaxOutput), "last")
		os.Exit(3)
	},
	"flood":      func() { flood(os.Stdout) },
	"flood-file": func() { file, _ := os.Create("KURU.OUT"); flood(file) },
	"withhold": func() {
		_, _ = bufio.NewReader(os.Stdin).ReadString('\n')
		fmt.Print("1 1 2 2")
	},
	"copy-file": func() {
		text, _ := os.ReadFile("kuru.in")
		_ = os.WriteFile("Kuru.out", text, 0o600)
	},
	"settings": func() { fmt.Print(os.Getenv("DISCORD_TOKEN"), os.Getenv("PYTHONUNBUFFERED"), os.Getenv("LANGUAGE")) },
}

func flood(out io.Writer) {
	_, _ = out.Write(make([]byte, 4*program.MaxOutput))
	time.Sleep(ample)
}

var self, _ = os.Executable()

func TestMain(m *testing.M) {
	if pupil := pupils[os.Args[len(os.Args)-1]]; pupil != nil {
		pupil()
		os.Exit(0)
	}
	_ = os.Setenv("GORACE", "atexit_sleep_ms=0") // the race detector would hold each pupil for a second
	os.Exit(m.Run())
}

func limitsOf(limit time.Duration) program.Limits {
	return program.Limits{Time: limit, Memory: 512 << 20, Disk: 8 << 20}
}

func open(t testing.TB, command program.Command) *program.Runner {
	t.Helper()
	runner, err := command.Open()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(runner.Close)
	return runner
}

func start(ctx context.Context, t *testing.T, pupil string, limit time.Duration, files *program.Files) program.Run {
	t.Helper()
	command := program.Command{Args: []string{self, pupil}, Limits: limitsOf(limit)}
	run, err := open(t, command).Start(ctx, files)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func finish(run program.Run) (string, program.Ending) {
	output, _ := io.ReadAll(run)
	return string(output), run.Stop()
}

func TestInputLargerThanAPipeComesBack(t *testing.T) {
	t.Parallel()
	run, text := start(t.Context(), t, "echo", ample, nil), strings.Repeat("1 2\n", 100_000)
	run.Send(text)
	run.CloseInput()
	if output, ending := finish(run); output != text || ending.Crash != "" || ending.Excess != 0 {
		t.Errorf("%d bytes of %d, and %+v", len(output), len(text), ending)
	}
}

func TestACrashKeepsBothEndsOfItsMessage(t *testing.T) {
	t.Parallel()
	_, ending := finish(start(t.Context(), t, "crash", ample, nil))
	said := ending.Stderr
	hasBothEnds := strings.HasPrefix(said, "first") && strings.HasSuffix(said, "last")
	if ending.Crash != "exit status 3" || ending.Excess != 0 || len(said) > 5000 || !hasBothEnds {
		t.Errorf("%q, with %d bytes", ending.Crash, len(said))
	}
}

func TestAProgramThatNeverEndsIsStopped(t *testing.T) {
	t.Parallel()
	for _, pupil := range []string{"sleep", "spin"} {
		run := start(t.Context(), t, pupil, brief, nil)
		run.Send(strings.Repeat("unread\n", 100_000))
		run.CloseInput()
		if _, ending := finish(run); ending.Excess != program.OverTime || ending.Crash != "" {
			t.Errorf("%s: %+v", pupil, ending)
		}
	}
}

func TestWithheldOutputComesToLight(t *testing.T) {
	t.Parallel()
	output, ending := finish(start(t.Context(), t, "withhold", time.Second, nil))
	if output != "" || ending.Excess != program.OverTime || ending.Withheld != "1 1 2 2" {
		t.Errorf("%q, and %+v", output, ending)
	}
}

var kuruFiles = &program.Files{InputName: "KURU.IN", Input: "1 2\n", OutputNames: []string{"OTHER.OUT", "KURU.OUT"}}

func TestAFloodIsStopped(t *testing.T) {
	t.Parallel()
	for pupil, files := range map[string]*program.Files{"flood": nil, "flood-file": kuruFiles} {
		output, ending := finish(start(t.Context(), t, pupil, ample, files))
		if kept := len(output) + len(ending.File); ending.Excess != program.OverOutput || kept > 2*program.MaxOutput {
			t.Errorf("%s: the excess is %v, with %d bytes kept", pupil, ending.Excess, kept)
		}
	}
}

func TestFilesHaveAnyLetterCaseAndLeaveNothingBehind(t *testing.T) {
	scratch := t.TempDir()
	t.Setenv("TMPDIR", scratch)
	_, ending := finish(start(t.Context(), t, "copy-file", ample, kuruFiles))
	left, _ := filepath.Glob(filepath.Join(scratch, "*", "*"))
	if string(ending.File) != kuruFiles.Input || len(left) > 0 {
		t.Errorf("%+v, leaving %v", ending, left)
	}
}

func TestTheBotsTokenIsKeptFromPupils(t *testing.T) {
	t.Setenv("DISCORD_TOKEN", "secret")
	t.Setenv("PYTHONUNBUFFERED", "1")
	t.Setenv("LANGUAGE", "sk")
	if output, _ := finish(start(t.Context(), t, "settings", ample, nil)); output != "sk" {
		t.Errorf("the program saw %q", output)
	}
}

func TestAnInterruptEndsARun(t *testing.T) {
	t.Parallel()
	ctx, interrupt := context.WithCancel(t.Context())
	run := start(ctx, t, "sleep", ample, nil)
	interrupt()
	if _, err := io.ReadAll(run); !errors.Is(err, context.Canceled) || run.Stop().Excess != 0 {
		t.Errorf("got %v", err)
	}
}

func TestAMissingProgramIsNoVerdict(t *testing.T) {
	if _, err := (program.Command{Args: []string{"no-such-program"}}).Open(); !errors.Is(err, exec.ErrNotFound) {
		t.Errorf("got %v", err)
	}
}
