package confine

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// acts are what this test binary does to a target, when it is run as a pupil's program.
var acts = map[string]func(target string) error{
	"read":     func(path string) error { _, err := os.ReadFile(path); return err },
	"list":     func(path string) error { _, err := os.ReadDir(path); return err },
	"write":    func(path string) error { return os.WriteFile(path, []byte("3"), 0o600) },
	"remove":   os.Remove,
	"rename":   func(path string) error { return os.Rename(path, path+".old") },
	"link":     func(path string) error { return os.Link(path, "linked") },
	"chmod":    func(path string) error { return os.Chmod(path, 0o400) },
	"truncate": func(path string) error { return os.Truncate(path, 0) },
	"empty":    func(path string) error { _, err := os.OpenFile(path, os.O_RDONLY|os.O_TRUNC, 0); return err },
	"run":      func(path string) error { return exec.Command(path).Run() },
	"tcp":      func(address string) error { _, err := net.Dial("tcp", address); return err },
	"udp":      func(address string) error { _, err := net.Dial("udp", address); return err },
	"unix":     func(path string) error { _, err := net.Dial("unix", path); return err },
	"detach":   func(string) error { return startDetached() },
	"signal": func(process string) error {
		pid, _ := strconv.Atoi(process)
		return syscall.Kill(pid, 0) // it only asks whether a signal would arrive
	},
}

func startDetached() error {
	child := exec.Command("true")
	child.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	return child.Run()
}

const statusRefused = 7

func TestMain(m *testing.M) {
	if len(os.Args) != 3 || acts[os.Args[1]] == nil {
		os.Exit(m.Run())
	}
	if acts[os.Args[1]](os.Args[2]) != nil {
		os.Exit(statusRefused)
	}
}

// school is a folder with a pupil's own file and a teacher's, and sockets that belong to the test.
type school struct {
	folder, own, marks, tool string
	tcp, udp, unix           string
}

func newSchool(t *testing.T) school {
	t.Helper()
	if err := Available(); err != nil {
		t.Skip(err)
	}
	folder, err := os.MkdirTemp("", "school") // a socket's path must be short
	must(t, err)
	t.Cleanup(func() { must(t, os.RemoveAll(folder)) })
	s := school{
		folder: folder,
		own:    filepath.Join(folder, "own.py"),
		marks:  filepath.Join(folder, "marks.csv"),
		tool:   filepath.Join(folder, "tool"),
		unix:   filepath.Join(folder, "socket"),
	}
	for _, file := range []string{s.own, s.marks, s.tool} {
		must(t, os.WriteFile(file, []byte("#!/bin/sh\n"), 0o700))
	}
	tcp, tcpErr := net.Listen("tcp", "127.0.0.1:0")
	udp, udpErr := net.ListenPacket("udp", "127.0.0.1:0")
	unix, unixErr := net.Listen("unix", s.unix)
	must(t, errors.Join(tcpErr, udpErr, unixErr))
	t.Cleanup(func() { must(t, errors.Join(tcp.Close(), udp.Close(), unix.Close())) })
	s.tcp = tcp.Addr().String()
	s.udp = udp.LocalAddr().String()
	return s
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// attempt has a program do an act. With no view it is trusted.
func attempt(t *testing.T, view *View, watched bool, act, target string) (done bool, refusals []Refusal) {
	t.Helper()
	self, err := os.Executable()
	must(t, err)
	scratch := t.TempDir()
	var cell *Cell
	if view != nil {
		cell, err = NewCell(View{Read: append(view.Read, self), Hide: view.Hide}, scratch)
		must(t, err)
		defer cell.Close()
	}
	cmd := exec.Command(self, act, target)
	cmd.Dir = scratch
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	options := Options{Scratch: scratch, Stack: 8 << 20, FileSize: 1 << 20, Processor: time.Minute, Watch: watched}
	watch, err := cell.Start(cmd, options)
	must(t, err)
	err = cmd.Wait()
	if err != nil && cmd.ProcessState.ExitCode() != statusRefused {
		t.Fatalf("%s %s: %v", act, target, err)
	}
	return err == nil, watch.Stop()
}

type offence struct {
	act, target string
	// named is how a Watch reports it, if it does.
	named Refusal
}

func (s school) offences() []offence {
	judge := strconv.Itoa(os.Getpid())
	return []offence{
		{"read", s.marks, Refusal{Reading, s.marks}},
		{"list", s.folder, Refusal{Reading, s.folder}},
		{"read", "/proc/" + judge + "/cmdline", Refusal{Reading, "/proc/" + judge + "/cmdline"}},
		{"run", s.tool, Refusal{Running, s.tool}},
		{"write", s.marks, Refusal{Writing, s.marks}},
		{"write", s.own, Refusal{Writing, s.own}},
		{"write", s.marks + ".new", Refusal{Writing, s.marks + ".new"}},
		{"truncate", s.own, Refusal{Writing, s.own}},
		{"empty", s.own, Refusal{}},
		{"link", s.marks, Refusal{}},
		{"chmod", s.marks, Refusal{Writing, s.marks}},
		{"rename", s.marks, Refusal{Writing, s.marks}},
		{"remove", s.own, Refusal{Writing, s.own}},
		{"tcp", s.tcp, Refusal{Act: Networking}},
		{"udp", s.udp, Refusal{Act: Networking}},
		{"unix", s.unix, Refusal{}},
		{"signal", judge, Refusal{Act: Signalling}},
		{"detach", "", Refusal{}},
	}
}

func TestEveryOffenceIsRefusedAndNamed(t *testing.T) {
	actual := landlockVersion
	defer func() { landlockVersion = actual }()
	for _, version := range []int{actual(), 1} {
		t.Run(fmt.Sprint("Landlock ", version), func(t *testing.T) {
			s := newSchool(t)
			landlockVersion = func() int { return version }
			view := &View{Read: []string{s.own}}
			for _, o := range s.offences() {
				done, _ := attempt(t, view, false, o.act, o.target)
				doneWatched, refusals := attempt(t, view, true, o.act, o.target)
				if done || doneWatched {
					t.Errorf("%s %s works: %v unwatched, %v watched", o.act, o.target, done, doneWatched)
				}
				if o.named != (Refusal{}) && !slices.Contains(refusals, o.named) {
					t.Errorf("%s %s is reported as %v", o.act, o.target, refusals)
				}
			}
		})
	}
}

// This shows that it is the confinement that stops them.
func TestEveryOffenceWorksForATrustedProgram(t *testing.T) {
	for _, o := range newSchool(t).offences() {
		if done, _ := attempt(t, nil, false, o.act, o.target); !done {
			t.Errorf("%s %s fails", o.act, o.target)
		}
	}
}

func TestAViewLeavesOutWhatIsHiddenInIt(t *testing.T) {
	s := newSchool(t)
	link := filepath.Join(s.folder, "link")
	must(t, os.Symlink(s.marks, link))
	view := &View{Read: []string{s.folder}, Hide: []string{s.marks}}
	for _, c := range []struct {
		act, target string
		works       bool
	}{
		{"read", s.own, true},
		{"run", s.tool, true},
		{"list", s.folder, true},
		{"write", "in-the-scratch-folder", true},
		{"read", s.marks, false},
		{"read", link, false},
	} {
		if done, _ := attempt(t, view, false, c.act, c.target); done != c.works {
			t.Errorf("%s %s: works is %v", c.act, c.target, done)
		}
	}
}

func TestAToolchainInAHomeFolderIsReadableButNotTheHome(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	for _, folder := range []string{"lib", ".pyenv/versions/3.12/lib"} {
		must(t, os.MkdirAll(filepath.Join(home, folder), 0o700))
	}
	for tool, want := range map[string]string{
		".pyenv/versions/3.12/bin/python3": "~/.pyenv/versions/3.12",
		".pyenv/shims/python3":             "~/.pyenv ~/.tool-versions",
		".local/bin/python3":               "~/.local/lib",
		"bin/python3":                      "",
	} {
		besides := Toolchain(filepath.Join(home, tool))[1:]
		if got := strings.ReplaceAll(strings.Join(besides, " "), home, "~"); got != want {
			t.Errorf("%s: got %q, want %q", tool, got, want)
		}
	}
}
