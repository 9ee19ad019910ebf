package gate

import (
	"runtime"
	"syscall"
	"unsafe"
)

// The kernel's constants that package syscall lacks.
const (
	sysLandlockRestrictSelf = 446
	prSetNoNewPrivs         = 38
	seccompSetModeFilter    = 1
	seccompFlagNewListener  = 1 << 3
	capabilityVersion3      = 0x20080522
	capDACReadSearch        = 1 << 2
)

// sysSeccomp lacks the processors on which the judge does not confine.
var sysSeccomp = map[string]uintptr{"amd64": 317, "arm64": 277}

// Go runs init on the main thread. Confinement holds for that thread, and exec ends all others.
func init() {
	if _, isGate := syscall.Getenv(Marker); !isGate {
		return
	}
	syscall.CloseOnExec(Socket)
	plan := decode(receive())
	if err := plan.apply(); err != nil {
		giveUp(CannotConfine, err)
	}
	if plan.Path == "" {
		syscall.Exit(0)
	}
	giveUp(CannotStart, syscall.Exec(plan.Path, plan.Args, plan.Env))
}

func receive() (all []byte) {
	piece := make([]byte, 16<<10)
	for {
		n, err := syscall.Read(Socket, piece)
		if err == syscall.EINTR {
			continue
		}
		if n <= 0 {
			return all
		}
		all = append(all, piece[:n]...)
	}
}

func giveUp(answer byte, err error) {
	_, _ = syscall.Write(Socket, append([]byte{answer}, err.Error()...)) // there is nobody else to tell
	syscall.Exit(1)
}

func (p Plan) apply() error {
	for _, limit := range p.Limits {
		if err := limit.apply(); err != nil {
			return err
		}
	}
	if p.Filter == "" {
		return nil
	}
	if _, _, errno := syscall.RawSyscall6(syscall.SYS_PRCTL, prSetNoNewPrivs, 1, 0, 0, 0, 0); errno != 0 {
		return errno
	}
	if err := dropCapabilities(); err != nil {
		return err
	}
	for i := range p.Rulesets {
		ruleset := Socket + 1 + i
		syscall.CloseOnExec(ruleset)
		if _, _, errno := syscall.RawSyscall(sysLandlockRestrictSelf, uintptr(ruleset), 0, 0); errno != 0 {
			return errno
		}
	}
	return p.loadFilter()
}

// apply keeps to the hard limit that the judge was given, which only root could raise.
func (l Limit) apply() error {
	var given syscall.Rlimit
	if err := syscall.Getrlimit(l.Resource, &given); err != nil {
		return err
	}
	most := min(uint64(l.Most), given.Max)
	return syscall.Setrlimit(l.Resource, &syscall.Rlimit{Cur: most, Max: most})
}

// dropCapabilities leaves root only its right to read, so that it can still reach a program in a user's folder.
// Landlock says what is readable all the same.
func dropCapabilities() error {
	header := struct{ version, pid uint32 }{version: capabilityVersion3}
	var sets [2]struct{ effective, permitted, inheritable uint32 }
	_, _, errno := syscall.RawSyscall(syscall.SYS_CAPGET,
		uintptr(unsafe.Pointer(&header)), uintptr(unsafe.Pointer(&sets)), 0)
	if errno != 0 {
		return errno
	}
	kept := sets[0].permitted & capDACReadSearch
	clear(sets[:])
	sets[0].effective, sets[0].permitted = kept, kept
	_, _, errno = syscall.RawSyscall(syscall.SYS_CAPSET,
		uintptr(unsafe.Pointer(&header)), uintptr(unsafe.Pointer(&sets)), 0)
	if errno != 0 {
		return errno
	}
	return nil
}

func (p Plan) loadFilter() error {
	instructions := []byte(p.Filter)
	filter := syscall.SockFprog{
		Len:    uint16(len(instructions) / syscall.SizeofSockFilter),
		Filter: (*syscall.SockFilter)(unsafe.Pointer(&instructions[0])),
	}
	var flags uintptr
	if p.Listen {
		flags = seccompFlagNewListener
	}
	listener, _, errno := syscall.RawSyscall(sysSeccomp[runtime.GOARCH],
		seccompSetModeFilter, flags, uintptr(unsafe.Pointer(&filter)))
	if errno != 0 {
		return errno
	}
	if p.Listen {
		return syscall.Sendmsg(Socket, []byte{Listening}, syscall.UnixRights(int(listener)), nil, 0)
	}
	return nil
}
