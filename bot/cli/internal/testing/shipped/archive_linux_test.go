//go:build release

package shipped

import (
	"debug/elf"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestTheArchiveHasItsChecksumAndItsVersion(t *testing.T) {
	c := newComputer(t)
	verify := exec.Command("sha256sum", "--check", "SHA256SUMS")
	verify.Dir = downloads
	if output, err := verify.CombinedOutput(); err != nil || string(output) != release+".tar.gz: OK\n" {
		t.Errorf("%v: %s", err, output)
	}
	c.succeeds("pondbot "+version+" ", "version")
}

func TestTheBinaryNeedsNoLibrary(t *testing.T) {
	c := newComputer(t)
	binary, err := elf.Open(filepath.Join(unpacked, "pondbot"))
	c.check(err)
	defer binary.Close() //nolint:errcheck // it was only read
	if libraries, err := binary.ImportedLibraries(); err != nil || len(libraries) > 0 {
		t.Errorf("it needs %q: %v", libraries, err)
	}
}

func TestTheArchiveHasWhatItsReadmeLinksTo(t *testing.T) {
	c := newComputer(t)
	files := []string{"CHANGELOG.md", ".env.example", "licences/go/LICENSE"}
	links := regexp.MustCompile(`(?:\]\(|src=")([^:#)"]+)[#)"]`)
	for _, link := range links.FindAllStringSubmatch(c.read(unpacked, "README.md"), -1) {
		files = append(files, link[1])
	}
	for _, file := range files {
		if _, err := os.Stat(filepath.Join(unpacked, file)); err != nil {
			t.Error(err)
		}
	}
	c.check(filepath.WalkDir(filepath.Join(unpacked, "licences"), func(path string, _ os.DirEntry, err error) error {
		if inside, notFolder := os.ReadDir(path); notFolder == nil && len(inside) == 0 {
			t.Errorf("no licence was found for %s", path)
		}
		return err
	}))
}

func TestARoomRunsAndItsBackupRunsToo(t *testing.T) {
	c := newComputer(t)
	room := c.start(c.command("web", "--listen=127.0.0.1:0"))
	c.becomeHost(room.await(room.log, hostsLink))
	c.succeeds("pondbot-web.db as copy.db", "backup", "copy.db")
	room.stop()

	restored := c.start(c.command("web", "--listen=127.0.0.1:0", "--state=copy.db"))
	c.becomeHost(restored.await(restored.log, hostsLink))
	restored.stop()
}

func TestTheJudgeHandsOutATaskAndMarksAClass(t *testing.T) {
	const python = "/usr/bin/python3"
	if _, err := os.Stat(python); err != nil {
		t.Skip(err)
	}
	c := newComputer(t)
	c.check(os.Symlink(python, filepath.Join(c.programs, "python3")))
	c.succeeds("", "tests", "cards", "--out", "handout")
	if task := c.read(c.folder, "handout", "task.en.md"); !strings.Contains(task, "cards") {
		t.Errorf("the task is %q", task)
	}

	pupil := filepath.Join(c.folder, "class", "pupil1")
	c.check(os.MkdirAll(pupil, 0o700))
	for _, name := range []string{"main.py", "logic.py"} {
		source := c.read(checkout, "bot/judge/testdata/cards", name)
		c.check(os.WriteFile(filepath.Join(pupil, name), []byte(source), 0o600))
	}
	args := []string{"judge", "cards", "--time=60", "--each=class"}
	if output, _ := c.command(args...).CombinedOutput(); strings.Contains(string(output), "--trust") {
		t.Log("this system cannot confine programs")
		args = append(args, "--trust")
	}
	c.succeeds("Full marks: 1 of 1", args...)
}
