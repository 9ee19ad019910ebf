package program_test

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"syscall"
	"testing"

	"pondbot/bot/judge/internal/program"
)

// children are the ways to leave one child behind.
var children = map[string]func(*exec.Cmd){
	"child": func(child *exec.Cmd) { child.Stdout = os.Stdout },
	"own-group": func(child *exec.Cmd) {
		child.Stdout = os.Stdout
		child.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	},
	"own-session": func(child *exec.Cmd) {
		child.Stdout = os.Stdout
		child.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	},
	"quiet-daemon": func(child *exec.Cmd) { child.SysProcAttr = &syscall.SysProcAttr{Setsid: true} },
}

func init() {
	for name, detach := range children {
		pupils[name] = func() {
			child := exec.Command(self, "sleep")
			detach(child)
			if child.Start() == nil {
				fmt.Println(child.Process.Pid)
			}
			pupils["echo"]()
		}
	}
}

func TestNoChildOutlivesItsRun(t *testing.T) {
	t.Parallel()
	for name := range children {
		for _, endsByItself := range []bool{true, false} {
			run, child := start(t.Context(), t, name, ample, nil), 0
			if _, err := fmt.Fscanln(run, &child); err != nil {
				t.Fatal(err)
			}
			if endsByItself {
				run.CloseInput()
				_, _ = io.ReadAll(run)
			}
			if ending := run.Stop(); ending.Excess != 0 || ending.Crash != "" {
				t.Errorf("%s: the child was held against its parent", name)
			}
			program.Sweep()
			if err := syscall.Kill(child, 0); !errors.Is(err, syscall.ESRCH) {
				t.Errorf("%s: process %d is still there", name, child)
			}
		}
	}
}
