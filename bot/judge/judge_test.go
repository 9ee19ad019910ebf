package judge_test

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"pondbot/bot/cli"
	"pondbot/bot/contest"
	"pondbot/bot/judge"
)

// self stands in for pondbot, when it is run with a game's name.
var self, _ = os.Executable()

func TestMain(m *testing.M) {
	if len(os.Args) == 2 && (os.Args[1] == "kuru" || os.Args[1] == "cards") {
		os.Exit(cli.Main(os.Args[1:], contest.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
	}
	_ = os.Setenv("LC_ALL", "C") // the reports are read in English, whatever the machine's language
	os.Exit(m.Run())
}

// run gives a subcommand's standard output, and then its standard error.
func run(subcommand string, args ...string) (string, error) {
	var out, remarks strings.Builder
	err := cli.Run(append([]string{subcommand}, args...), contest.Streams{Out: &out, Err: &remarks})
	return out.String() + remarks.String(), err
}

func needs(t *testing.T, tools ...string) {
	t.Helper()
	for _, tool := range tools {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skipf("%s is not installed", tool)
		}
	}
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// folderOf makes a folder of files.
func folderOf(t *testing.T, files map[string]string) string {
	t.Helper()
	folder := t.TempDir()
	fill(t, folder, files)
	return folder
}

func fill(t *testing.T, folder string, files map[string]string) {
	t.Helper()
	for name, text := range files {
		path := filepath.Join(folder, name)
		err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600))
		if err != nil {
			t.Fatal(err)
		}
	}
}

func wantParts(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%s", part, text)
		}
	}
}

func TestMisuseIsNotAMark(t *testing.T) {
	for args, want := range map[string]string{
		"":                           `expected "<game>"`,
		"chess -- x":                 "name the game first",
		"kuru":                       "name the program",
		"kuru --jumping -- x":        "--jumping is for stones",
		"--files frogs -- x":         "--files is for kuru and cards",
		"kuru --time 0 -- x":         "give seconds",
		"kuru --time soon -- x":      "give seconds",
		"kuru --fast -- x":           "unknown flag --fast",
		"kuru --each testdata -- x":  "not both",
		"kuru --out a.csv -- x":      "go with --each",
		"kuru --each judge.go":       "--each takes a folder",
		"kuru --each no-such-folder": "no-such-folder",
		"kuru --time 0,5 judge.go":   "for a source file use its interpreter",
		"kuru --memory 1 -- x":       "at least 32",
		"kuru --lang de -- x":        "--lang takes en, cs or sk",
		"frogs -- no-such-program":   "the program does not start",
	} {
		out, err := run("judge", strings.Fields(args)...)
		if !errors.Is(err, judge.ErrCannotJudge) || !strings.Contains(err.Error(), want) || out != "" {
			t.Errorf("%q: got %v and %q, want %q", args, err, out, want)
		}
	}
	if out, err := run("judge", "kuru", "--help"); err != nil || !strings.Contains(out, "is confined") {
		t.Errorf("--help gives %v and %q", err, out)
	}
}

func TestACommandInQuotesGetsAHint(t *testing.T) {
	_, err := run("judge", "kuru", "--", "python3 ok.py")
	wantParts(t, fmt.Sprint(err), "leave out the quotes around the command, as in: -- python3 ok.py")
}

func TestAProgramCannotSteerTheTerminalOrForgeItsScore(t *testing.T) {
	needs(t, "sh")
	t.Parallel()
	const script = `printf '\033[2J\302\233\342\200\256\rScore: 10/10\n' | tee /dev/stderr`
	out, err := run("judge", "cards", "--time", "60", "--", "sh", "-c", script)
	steers := strings.ContainsAny(out, "\x1b\u009b\u202e\r")
	forges := strings.Count(out, "\nScore:") != 1 || !strings.HasSuffix(out, "\nScore: 0/10\n")
	if !errors.Is(err, judge.ErrLostMarks) || steers || forges {
		t.Errorf("got %v and %q", err, out)
	}
	wantParts(t, out, "bad format", `\x1b[2J\u009b\u202e`)
}

func TestFilesAndStreamsAreToldApart(t *testing.T) {
	needs(t, "sh", "cat")
	t.Parallel()
	for want, args := range map[string][]string{
		"judge it with --files":     {"--", "cat", "KURU.IN"},
		"Leave the flag out":        {"--files", "--", "cat", "KURU.IN"},
		"Close the file":            {"--files", "--", "sh", "-c", ": > KURU.OUT"},
		"output:\n    # Right, and": {"--files", "--", "cp", "testdata/kuru/naive.py", "kuru.out"},
	} {
		out, _ := run("judge", append([]string{"kuru", "--time", "60"}, args...)...)
		wantParts(t, out, want)
	}
}
