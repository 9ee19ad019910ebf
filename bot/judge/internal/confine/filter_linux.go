package confine

import (
	"encoding/binary"
	"maps"
	"slices"
	"strings"
	"sync"

	seccomp "github.com/elastic/go-seccomp-bpf"
	"github.com/elastic/go-seccomp-bpf/arch"
	"golang.org/x/net/bpf"
	"golang.org/x/sys/unix"
)

// harmlessCalls touch only the process itself, what it has open, or files that Landlock guards. Any call that this file
// does not name fails as if the kernel had none such, which the C library and the runtimes are ready for.
const harmlessCalls = `
	read write readv writev pread64 pwrite64 preadv pwritev preadv2 pwritev2 lseek sendfile copy_file_range splice
	close close_range dup dup2 dup3 pipe pipe2 flock fsync fdatasync ftruncate fadvise64 getdents getdents64
	stat lstat fstat newfstatat fstatat statx statfs fstatfs access faccessat faccessat2 readlink readlinkat
	getcwd chdir fchdir umask
	poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait epoll_pwait2 eventfd eventfd2
	sendto recvfrom sendmsg recvmsg shutdown getsockname getpeername getsockopt
	brk mmap munmap mremap mprotect madvise msync mincore membarrier
	fork vfork wait4 waitid exit exit_group
	futex set_robust_list set_tid_address rseq arch_prctl prctl sched_yield sched_getaffinity sched_getparam
	sched_getscheduler sched_get_priority_min sched_get_priority_max getcpu getpriority
	rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigpending rt_sigtimedwait sigaltstack restart_syscall
	pause alarm setitimer getitimer timer_create timer_settime timer_gettime timer_delete timerfd_create timerfd_settime
	nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday time times
	getpid getppid gettid getpgrp getpgid getsid getuid geteuid getgid getegid getresuid getresgid getgroups
	setuid setgid setresuid setresgid capget getrlimit setrlimit getrusage sysinfo uname getrandom`

// fileCall says where a system call has the path that it acts on.
type fileCall struct {
	act Act
	// path is an argument's index. If it is 1, the argument before it is the folder that the path starts from.
	path int
}

// guardedCalls are left to Landlock.
var guardedCalls = map[string]fileCall{
	"execve": {Running, 0}, "execveat": {Running, 1}, "creat": {Writing, 0},
	"mkdir": {Writing, 0}, "mkdirat": {Writing, 1}, "rmdir": {Writing, 0},
	"unlink": {Writing, 0}, "unlinkat": {Writing, 1},
	"rename": {Writing, 0}, "renameat": {Writing, 1}, "renameat2": {Writing, 1},
}

// openCalls are left to Landlock too. Their flags follow the path.
var openCalls = map[string]fileCall{"open": {Reading, 0}, "openat": {Reading, 1}}

// unguardedCalls change a file in ways that Landlock does not see, so they are refused everywhere.
var unguardedCalls = map[string]fileCall{
	"chmod": {Writing, 0}, "fchmodat": {Writing, 1}, "truncate": {Writing, 0}, "utimensat": {Writing, 1},
	"chown": {Writing, 0}, "lchown": {Writing, 0}, "fchownat": {Writing, 1},
}

var signalCalls = []string{"kill", "tkill", "tgkill"}

// processor is nil where Available says that there is no confinement.
var processor, _ = arch.GetInfo("")

func failWith(errno unix.Errno) seccomp.Action { return seccomp.ActionErrno | seccomp.Action(errno) }

// filterFor makes the seccomp program for a process that leads its group.
func filterFor(leader int, watched bool) (string, error) {
	if scopesSignals() && !watched {
		return usualFilter()
	}
	return assemble(rules(leader, watched))
}

var usualFilter = sync.OnceValues(func() (string, error) { return assemble(rules(0, false)) })

// rules are tried in order. A Watch is told of what may be refused, and then does as the filter would have.
func rules(leader int, watched bool) []seccomp.SyscallGroup {
	pass, refuse := seccomp.ActionAllow, failWith(unix.EPERM)
	if watched {
		pass, refuse = seccomp.ActionUserNotify, seccomp.ActionUserNotify
	}
	all := []seccomp.SyscallGroup{
		always(seccomp.ActionAllow, strings.Fields(harmlessCalls)...),
		always(pass, slices.Sorted(maps.Keys(guardedCalls))...),
		opening(pass, "open"),
		opening(pass, "openat"),
		// In a user namespace a program would be root, and could reach much more of the kernel.
		when(seccomp.ActionAllow, "clone",
			seccomp.ArgumentConditions{{Argument: 0, Operation: seccomp.BitsNotSet, Value: unix.CLONE_NEWUSER}}),
		// Other commands and requests can have a signal sent, or change a file's attributes.
		withArgument("fcntl", 1, unix.F_DUPFD, unix.F_DUPFD_CLOEXEC, unix.F_GETFD, unix.F_SETFD, unix.F_GETFL,
			unix.F_SETFL, unix.F_GETLK, unix.F_SETLK, unix.F_SETLKW),
		withArgument("ioctl", 1, unix.TIOCINQ, fionbio, fioclex, fionclex),
		always(failWith(unix.ENOTTY), "ioctl"),
		// It could take disk without a file growing. Linkers do without it, but only after this error.
		always(failWith(unix.EOPNOTSUPP), "fallocate"),
		// Process 0 is the caller.
		withArgument("prlimit64", 0, 0),
		// A pair of streams cannot be pointed at another socket, as a pair for datagrams can.
		withArgument("socketpair", 1, unix.SOCK_STREAM, unix.SOCK_STREAM|unix.SOCK_CLOEXEC,
			unix.SOCK_STREAM|unix.SOCK_CLOEXEC|unix.SOCK_NONBLOCK),
		always(refuse, append(slices.Sorted(maps.Keys(unguardedCalls)), "socket")...),
		// With no way out of the process group, one signal ends all that a program has started.
		always(failWith(unix.EPERM), "setsid", "setpgid", "fchmod", "fchown"),
	}
	if scopesSignals() {
		return append(all, always(pass, signalCalls...))
	}
	for _, call := range signalCalls {
		all = append(all, withArgument(call, 0, uint64(leader)))
	}
	return append(all, always(refuse, signalCalls...))
}

// The requests for ioctl that package unix lacks.
const (
	fionbio  = 0x5421
	fionclex = 0x5450
	fioclex  = 0x5451
)

func always(action seccomp.Action, calls ...string) seccomp.SyscallGroup {
	return seccomp.SyscallGroup{Action: action, Names: slices.DeleteFunc(slices.Clone(calls), isUnknown)}
}

// isUnknown is true of the old calls that ARM64 never had.
func isUnknown(call string) bool {
	_, known := processor.SyscallNames[call]
	return !known
}

// when matches a call that meets all the conditions of any one case.
func when(action seccomp.Action, call string, cases ...seccomp.ArgumentConditions) seccomp.SyscallGroup {
	group := seccomp.SyscallGroup{Action: action}
	if isUnknown(call) {
		return group
	}
	for _, conditions := range cases {
		named := seccomp.NameWithConditions{Name: call, Conditions: conditions}
		group.NamesWithCondtions = append(group.NamesWithCondtions, named)
	}
	return group
}

// withArgument allows a call if one argument has any of some values.
func withArgument(call string, argument uint32, values ...uint64) seccomp.SyscallGroup {
	var cases []seccomp.ArgumentConditions
	for _, value := range values {
		cases = append(cases, seccomp.ArgumentConditions{{Argument: argument, Operation: seccomp.Equal, Value: value}})
	}
	return when(seccomp.ActionAllow, call, cases...)
}

// opening leaves out a call that would empty a file without opening it for writing, which Landlock takes for reading.
func opening(action seccomp.Action, call string) seccomp.SyscallGroup {
	flags := uint32(openCalls[call].path + 1)
	with := func(flag uint64) seccomp.Condition {
		return seccomp.Condition{Argument: flags, Operation: seccomp.BitsSet, Value: flag}
	}
	without := func(flag uint64) seccomp.Condition {
		return seccomp.Condition{Argument: flags, Operation: seccomp.BitsNotSet, Value: flag}
	}
	return when(action, call,
		seccomp.ArgumentConditions{without(unix.O_TRUNC)},
		seccomp.ArgumentConditions{with(unix.O_WRONLY), without(unix.O_RDWR)},
		seccomp.ArgumentConditions{with(unix.O_RDWR), without(unix.O_WRONLY)},
	)
}

// assemble makes a program of each rule, and joins them. In one program, the library would go on from a condition that
// failed with the argument in place of the call's number, and so could match another call's rule.
func assemble(rules []seccomp.SyscallGroup) (string, error) {
	// The kernel tries a new program on every call's number, to cache the answers, which costs a short run far more
	// than it saves. It gives up on a program that looks at an argument, so that is the first thing that this one does.
	const firstArgument = 16
	program := []bpf.Instruction{bpf.LoadAbsolute{Off: firstArgument, Size: 4}}
	for _, rule := range rules {
		policy := seccomp.Policy{DefaultAction: seccomp.ActionKillProcess, Syscalls: []seccomp.SyscallGroup{rule}}
		part, err := policy.Assemble()
		if err != nil {
			return "", err
		}
		// Without its last instruction, the default action, a part runs on into the next.
		program = append(program, part[:len(part)-1]...)
	}
	raw, err := bpf.Assemble(append(program, bpf.RetConstant{Val: uint32(failWith(unix.ENOSYS))}))
	if err != nil {
		return "", err
	}
	encoded, err := binary.Append(nil, binary.NativeEndian, raw)
	return string(encoded), err
}
