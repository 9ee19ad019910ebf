package confine

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"sync"
	"time"

	"golang.org/x/sys/unix"

	"pondbot/bot/judge/internal/confine/gate"
)

// Available says why programs cannot be confined here, or is nil. It finds out by trying.
func Available() error { return available() }

var available = sync.OnceValue(func() error {
	if runtime.GOARCH != "amd64" && runtime.GOARCH != "arm64" {
		return errors.New("that takes an x86-64 or ARM64 processor")
	}
	if landlockVersion() < 1 {
		return errors.New("that takes Linux 5.13 or later with Landlock turned on")
	}
	cell, err := NewCell(View{}, os.TempDir())
	if err != nil {
		return err
	}
	defer cell.Close()
	var trial exec.Cmd
	if _, err := cell.Start(&trial, Options{Scratch: os.TempDir(), Stack: 1 << 23, FileSize: 1 << 20}); err != nil {
		return err
	}
	return trial.Wait()
})

// Cell confines the runs of one program. It is safe for concurrent use.
// A nil Cell starts a program that is trusted, and only gives it its stack.
type Cell struct {
	reach reach
	// ruleset is made once, as it may have a rule for every file in /usr/bin.
	ruleset *os.File
}

// NewCell takes the folder that will hold each run's scratch folder.
func NewCell(view View, scratches string) (*Cell, error) {
	reach := view.resolve()
	ruleset, err := reach.ruleset(scratches)
	if err != nil {
		return nil, err
	}
	return &Cell{reach, ruleset}, nil
}

// Close does not free programs that still run.
func (c *Cell) Close() {
	if c != nil {
		_ = c.ruleset.Close() // nothing was written to it
	}
}

// Start takes the place of cmd.Start, for a command that will lead a process group. The Watch is nil unless asked for.
func (c *Cell) Start(cmd *exec.Cmd, options Options) (*Watch, error) {
	ends, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_STREAM|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	socket := ends[0]
	defer unix.Close(socket) //nolint:errcheck // the answer has been read
	plan := gate.Plan{Path: cmd.Path, Args: cmd.Args, Env: cmd.Environ(), Limits: c.limits(options)}
	if err := c.startGate(cmd, ends[1], options.Scratch); err != nil {
		return nil, err
	}
	var watch *Watch
	if c != nil {
		plan.Rulesets = len(cmd.ExtraFiles) - 1
		plan.Listen = options.Watch
		plan.Filter, err = filterFor(cmd.Process.Pid, options.Watch)
	}
	if err == nil {
		watch, err = instruct(socket, plan, func(listener int) *Watch {
			return newWatch(listener, cmd.Process.Pid, c.reach.withScratch(options.Scratch))
		})
	}
	if err != nil {
		_ = cmd.Process.Kill() // it may have ended already
		_ = cmd.Wait()         // err says more than its status
		watch.Stop()
		return nil, err
	}
	return watch, nil
}

// startGate starts pondbot in place of the command, and closes the gate's end of the socket.
func (c *Cell) startGate(cmd *exec.Cmd, socket int, scratch string) error {
	gatesEnd := os.NewFile(uintptr(socket), "gate")
	defer gatesEnd.Close() //nolint:errcheck // the gate has its own copy
	cmd.ExtraFiles = []*os.File{gatesEnd}
	if c != nil {
		writing, err := c.reach.withScratch(scratch).writingRuleset()
		if err != nil {
			return err
		}
		defer writing.Close() //nolint:errcheck // the gate has its own copy
		cmd.ExtraFiles = append(cmd.ExtraFiles, c.ruleset, writing)
	}
	cmd.Path = "/proc/self/exe"
	cmd.Args = []string{"pondbot"}
	cmd.Env = []string{gate.Marker + "=1", "GOMAXPROCS=1"}
	return cmd.Start()
}

func (c *Cell) limits(options Options) []gate.Limit {
	limits := []gate.Limit{{Resource: unix.RLIMIT_STACK, Most: options.Stack}}
	if c == nil {
		return limits
	}
	// The kernel counts all of a user's threads against this limit, and none of root's. So it is only a brake, until
	// whoever runs the program sees how many it has started.
	const spareThreads = 1024
	var system unix.Sysinfo_t
	_ = unix.Sysinfo(&system) // it fails only for a bad pointer
	return append(limits,
		gate.Limit{Resource: unix.RLIMIT_NPROC, Most: int64(system.Procs) + spareThreads},
		gate.Limit{Resource: unix.RLIMIT_FSIZE, Most: options.FileSize},
		gate.Limit{Resource: unix.RLIMIT_CPU, Most: int64(options.Processor/time.Second) + 2},
		gate.Limit{Resource: unix.RLIMIT_NOFILE, Most: 256},
		gate.Limit{Resource: unix.RLIMIT_CORE, Most: 0},
	)
}

// instruct sends a gate its plan, and waits until it has become the program.
func instruct(socket int, plan gate.Plan, listen func(listener int) *Watch) (watch *Watch, err error) {
	for unsent := plan.Encode(); len(unsent) > 0; {
		n, err := unix.SendmsgN(socket, unsent, nil, nil, unix.MSG_NOSIGNAL)
		if err != nil && !errors.Is(err, unix.EINTR) {
			return nil, err
		}
		unsent = unsent[n:]
	}
	if err := unix.Shutdown(socket, unix.SHUT_WR); err != nil {
		return nil, err
	}
	for {
		answer, descriptors, err := hear(socket)
		switch {
		case errors.Is(err, io.EOF):
			return watch, nil
		case errors.Is(err, unix.EINTR):
		case err != nil:
			return watch, err
		case answer[0] == gate.Listening && len(descriptors) == 1:
			watch = listen(descriptors[0])
		case answer[0] == gate.CannotStart:
			return watch, fmt.Errorf("%s: %s", plan.Path, answer[1:])
		default:
			return watch, fmt.Errorf("the system refuses to confine it: %s", answer[1:])
		}
	}
}

func hear(socket int) (answer []byte, descriptors []int, err error) {
	answer = make([]byte, 256)
	control := make([]byte, unix.CmsgSpace(4))
	n, controlSize, _, _, err := unix.Recvmsg(socket, answer, control, unix.MSG_CMSG_CLOEXEC)
	if err != nil {
		return nil, nil, err
	}
	if n == 0 {
		return nil, nil, io.EOF
	}
	messages, err := unix.ParseSocketControlMessage(control[:controlSize])
	if len(messages) > 0 {
		descriptors, err = unix.ParseUnixRights(&messages[0])
	}
	return answer[:n], descriptors, err
}
