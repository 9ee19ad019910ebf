package confine

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"unsafe"

	"golang.org/x/sys/unix"
)

// Watch notes what a program is refused, which the kernel tells nobody but the program.
// It only explains: whatever it lets through is still up to Landlock.
type Watch struct {
	listener, leader int
	reach            reach
	stopping         atomic.Bool
	done             chan struct{}
	refusals         []Refusal
}

// notice is the kernel's struct seccomp_notif, and reply its struct seccomp_notif_resp.
type (
	notice struct {
		id          uint64
		thread, _   uint32
		call, _     int32
		instruction uint64
		args        [6]uint64
	}
	reply struct {
		id    uint64
		value int64
		errno int32
		flags uint32
	}
)

func newWatch(listener, leader int, reach reach) *Watch {
	w := &Watch{listener: listener, leader: leader, reach: reach, done: make(chan struct{})}
	go w.serve()
	return w
}

// Stop lists the refusals in order, each once. Call it when the program has ended.
func (w *Watch) Stop() []Refusal {
	if w == nil {
		return nil
	}
	w.stopping.Store(true)
	<-w.done
	return w.refusals
}

func (w *Watch) serve() {
	defer close(w.done)
	defer unix.Close(w.listener) //nolint:errcheck // nothing is lost with it
	const milliseconds = 20
	for !w.stopping.Load() {
		waiting := []unix.PollFd{{Fd: int32(w.listener), Events: unix.POLLIN}}
		_, _ = unix.Poll(waiting, milliseconds) // after an interruption there are no events
		var n notice
		switch events := waiting[0].Revents; {
		case events&unix.POLLHUP != 0:
			return
		case events&unix.POLLIN != 0 && w.control(unix.SECCOMP_IOCTL_NOTIF_RECV, unsafe.Pointer(&n)):
			answer := reply{id: n.id, errno: -int32(unix.EPERM)}
			if w.examine(n) {
				answer = reply{id: n.id, flags: unix.SECCOMP_USER_NOTIF_FLAG_CONTINUE}
			}
			w.control(unix.SECCOMP_IOCTL_NOTIF_SEND, unsafe.Pointer(&answer))
		}
	}
}

// control fails if the caller has been killed or interrupted meanwhile.
func (w *Watch) control(request uintptr, data unsafe.Pointer) (ok bool) {
	_, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(w.listener), request, uintptr(data))
	return errno == 0
}

// examine notes a call if it is going to fail, and reports whether an unwatched run's filter would let it pass.
func (w *Watch) examine(n notice) (passes bool) {
	name := processor.SyscallNumbers[int(n.call)]
	if call, found := openCalls[name]; found {
		flags := n.args[call.path+1]
		if flags&(unix.O_WRONLY|unix.O_RDWR|unix.O_CREAT) != 0 {
			call.act = Writing
		}
		if flags&unix.O_PATH == 0 {
			w.examineFile(n, call)
		}
		return true
	}
	if call, found := guardedCalls[name]; found {
		w.examineFile(n, call)
		return true
	}
	if call, found := unguardedCalls[name]; found {
		w.examineFile(n, call)
		return false
	}
	if slices.Contains(signalCalls, name) {
		if !w.isOwn(int(int32(n.args[0]))) {
			w.note(Refusal{Act: Signalling})
		}
		return scopesSignals()
	}
	// The C library tries a local socket whenever it looks up a user.
	if name == "socket" && n.args[0] != unix.AF_UNIX {
		w.note(Refusal{Act: Networking})
	}
	return false
}

// isOwn takes a process as kill does, where 0 is the caller's group and a negative number another.
func (w *Watch) isOwn(target int) bool {
	if target <= 0 {
		return target == 0 || target == -w.leader
	}
	group, err := unix.Getpgid(target)
	return err != nil || group == w.leader
}

func (w *Watch) examineFile(n notice, call fileCall) {
	path, err := n.path(call.path)
	if err != nil {
		return
	}
	// The kernel's links, such as /dev/stdin, would lead to the judge's own files from here.
	links := []string{"/proc/self", "/proc/thread-self", "/dev/fd", "/dev/stdin", "/dev/stdout", "/dev/stderr"}
	if withinAny(path, links) {
		return
	}
	target, err := filepath.EvalSymlinks(path)
	if errors.Is(err, os.ErrNotExist) && call.act == Writing {
		target, err = filepath.EvalSymlinks(filepath.Dir(path))
	}
	if err != nil || w.reach.mayWrite(target) || call.act != Writing && w.reach.mayRead(target) {
		return
	}
	w.note(Refusal{call.act, path})
}

func (w *Watch) note(refusal Refusal) {
	const most = 100
	if len(w.refusals) < most && !slices.Contains(w.refusals, refusal) {
		w.refusals = append(w.refusals, refusal)
	}
}

// path reads an argument from the caller's memory, and makes it absolute.
func (n notice) path(argument int) (string, error) {
	memory, err := os.Open(fmt.Sprintf("/proc/%d/mem", n.thread))
	if err != nil {
		return "", err
	}
	defer memory.Close() //nolint:errcheck // it was only read
	text := make([]byte, unix.PathMax)
	size, err := memory.ReadAt(text, int64(n.args[argument]))
	text, _, ended := bytes.Cut(text[:size], []byte{0})
	if !ended {
		return "", errors.Join(err, unix.ENAMETOOLONG)
	}
	if filepath.IsAbs(string(text)) {
		return filepath.Clean(string(text)), nil
	}
	start := fmt.Sprintf("/proc/%d/cwd", n.thread)
	if folder := int32(n.args[0]); argument == 1 && folder != unix.AT_FDCWD {
		start = fmt.Sprintf("/proc/%d/fd/%d", n.thread, folder)
	}
	start, err = os.Readlink(start)
	return filepath.Join(start, string(text)), err
}
