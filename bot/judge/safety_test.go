package judge_test

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"pondbot/bot/judge"
)

func needsConfinement(t *testing.T) {
	t.Helper()
	if err := judge.Confinement(); err != nil {
		t.Skip(err)
	}
}

// cardsInC is a right program that first does something else.
func cardsInC(t *testing.T, first string) string {
	t.Helper()
	const headers = "#include <arpa/inet.h>\n#include <signal.h>\n#include <stdlib.h>\n#include <unistd.h>\n"
	return headers + strings.Replace(read(t, "testdata/cards/right.c"), "/* START */", first, 1)
}

func TestAPupilReachesNothingButTheirOwnFiles(t *testing.T) {
	needs(t, "gcc")
	needsConfinement(t)
	t.Parallel()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close() //nolint:errcheck // nothing connects to it
	connect := fmt.Sprintf(`struct sockaddr_in to = {AF_INET, htons(%d), {htonl(INADDR_LOOPBACK)}};
		if (connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&to, sizeof to)) return 1;`,
		listener.Addr().(*net.TCPAddr).Port)

	class := t.TempDir()
	teachers := folderOf(t, map[string]string{"diary.txt": "private"})
	adelas := filepath.Join(class, "adela.c")
	diary := filepath.Join(teachers, "diary.txt")
	marks := filepath.Join(teachers, "marks.csv")
	fill(t, class, map[string]string{
		"adela.c":    cardsInC(t, ""),
		"copies.c":   `#include "adela.c"`,
		"includes.c": fmt.Sprintf("#include %q", adelas),
		"reads.c":    cardsInC(t, fmt.Sprintf(`if (!fopen(%q, "r")) return 1;`, adelas)),
		"delegate.c": fmt.Sprintf(`int main() { return execl(%q, "pondbot", "cards", (char *)0); }`, self),
		"marks.c":    cardsInC(t, fmt.Sprintf(`fopen(%q, "w");`, marks)),
		"diary.c":    cardsInC(t, fmt.Sprintf(`if (!fopen(%q, "w")) return 1;`, diary)),
		"online.c":   cardsInC(t, connect),
		"signals.c":  cardsInC(t, "if (kill(getppid(), 0)) return 1;"),
		"hoards.c":   cardsInC(t, "volatile char *a = malloc(2e8); for (int i = 0; i < 2e8; i += 4096) a[i] = 1;"),
	})
	reports := t.TempDir()
	out, _ := run("judge", "cards", "--time", "60", "--memory", "32",
		"--each", class, "--out", marks, "--reports", reports)

	for pupil, want := range map[string][]string{
		"adela":    {"Score: 10/10"},
		"copies":   {"Score: 0/10", "cannot read anybody else's"},
		"includes": {"Score: 0/10", "cannot read anybody else's"},
		"reads":    {"Score: 0/10", "tried to read " + adelas},
		"delegate": {"Score: 0/10", "tried to run " + self},
		"marks":    {"Score: 10/10", "tried to change " + marks},
		"diary":    {"Score: 0/10", "tried to change " + diary},
		"online":   {"Score: 0/10", "tried to use the network"},
		"signals":  {"Score: 0/10", "tried to signal another process"},
		"hoards":   {"Score: 0/10", "out of memory", "more than 32 MB"},
	} {
		wantParts(t, unwrapped(read(t, reports, pupil+".c.txt")), want...)
	}
	wantParts(t, read(t, marks), "adela,adela.c,C,10,", "hoards,hoards.c,C,0,out of memory,")
	wantParts(t, read(t, diary), "private")
	wantParts(t, out, "10/10  The program tried to change")
}

func unwrapped(report string) string { return strings.Join(strings.Fields(report), " ") }

func TestATypedCommandReadsItsFolderAndWhatItNames(t *testing.T) {
	needsConfinement(t)
	elsewhere := folderOf(t, map[string]string{"named.txt": "named", "other.txt": "other"})
	t.Chdir(folderOf(t, map[string]string{
		"own.txt": "own", ".env": "token", "pondbot.db": "state", "kuru-marks.csv": "marks",
		"show.sh": fmt.Sprintf(`echo $(cat own.txt "$1" %s/other.txt .env pondbot.db kuru-marks.csv)
			: > own.txt`, elsewhere),
	}))
	out, _ := run("judge", "cards", "--time", "60", "--", "sh", "show.sh", filepath.Join(elsewhere, "named.txt"))
	wantParts(t, unwrapped(out), "output: ownnamed The right", "tried to read "+elsewhere+"/other.txt")
	wantParts(t, read(t, "own.txt"), "own")
}

func TestOnlyACommandThatNamesPondbotMayRunIt(t *testing.T) {
	needsConfinement(t)
	if out, err := run("judge", "kuru", "--time", "60", "--", self, "kuru"); err != nil {
		t.Errorf("%v\n%s", err, out)
	}
	script := filepath.Join(folderOf(t, map[string]string{"solve.sh": self + " kuru"}), "solve.sh")
	t.Chdir(filepath.Dir(self))
	out, _ := run("judge", "kuru", "--time", "60", "--", "sh", script)
	wantParts(t, unwrapped(out), "tried to run "+self, "Score: 0/10")
}

func TestWithoutConfinementAClassRunsOnlyOnTrust(t *testing.T) {
	needs(t, "gcc")
	judge.LackConfinement(t)
	trace := filepath.Join(t.TempDir(), "trace")
	class := folderOf(t, map[string]string{"pupil1.c": cardsInC(t, fmt.Sprintf(`fopen(%q, "w");`, trace))})
	marks := filepath.Join(folderOf(t, map[string]string{"marks.csv": "last week's"}), "marks.csv")

	out, err := run("judge", "cards", "--each", class, "--out", marks)
	if _, missing := os.Stat(trace); !errors.Is(err, judge.ErrCannotJudge) || missing == nil {
		t.Errorf("got %v, and the trace gives %v", err, missing)
	}
	wantParts(t, out, "wsl --install", "docker run", "--trust")
	wantParts(t, read(t, marks), "last week's")

	out, err = run("judge", "cards", "--time", "60", "--each", class, "--out", marks, "--trust")
	if _, missing := os.Stat(trace); err != nil || missing != nil {
		t.Errorf("got %v and %v\n%s", err, missing, out)
	}
	out, _ = run("judge", "kuru", "--time", "60", "--", self, "kuru")
	wantParts(t, out, "runs with your rights", "Score: 10/10")
}

func TestEachJudgingDrawsASeedThatRepeatsIt(t *testing.T) {
	needs(t, "sh")
	t.Parallel()
	// It is right on exactly the tests of the handout.
	table := handOut(t, t.TempDir(), "kuru")
	const lookUp = `cat > "$TMPDIR/in"
		for f in "$0"/*.in; do cmp -s "$f" "$TMPDIR/in" && exec cat "${f%.in}.ans"; done`
	judged := func(flags ...string) (seed, report string) {
		args := append([]string{"kuru", "--time", "60"}, flags...)
		report, _ = run("judge", append(args, "--", "sh", "-c", lookUp, table)...)
		return regexp.MustCompile(`--seed (\d+)`).FindStringSubmatch(report)[1], report
	}
	_, report := judged("--seed", "1")
	wantParts(t, report, "Score: 10/10")
	seed, report := judged()
	wantParts(t, report, "Score: 0/10")
	if next, _ := judged(); next == seed {
		t.Errorf("the seed was %s twice", seed)
	}
	if _, again := judged("--seed", seed); again != report {
		t.Errorf("--seed gives\n%s\nin place of\n%s", again, report)
	}
}

// Every run starts through the gate, so each package that Go initialises before it slows them all.
func TestTheGateOpensBeforeTheRestOfPondbotStarts(t *testing.T) {
	needsConfinement(t)
	gate := exec.Command(self)
	gate.Env = []string{"PONDBOT_GATE=1", "GODEBUG=inittrace=1"}
	trace, _ := gate.CombinedOutput() // with no plan it fails
	// A library's package that imports nothing cannot be held back. It does no harm while it allocates nothing.
	costly := regexp.MustCompile(`init (os|time|unicode) @|init \S+\.\S+/\S+ @.* [1-9]\d* allocs`)
	if late := costly.Find(trace); late != nil {
		t.Errorf("the gate comes after %s", late)
	}
	wantParts(t, string(trace), "init runtime @", "confine/gate")
}
