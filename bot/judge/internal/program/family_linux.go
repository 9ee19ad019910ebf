package program

import (
	"iter"
	"os"
	"slices"
	"sync"
	"syscall"
	"time"

	"github.com/prometheus/procfs"
	"golang.org/x/sys/unix"
	"golang.org/x/time/rate"
)

const timedByTheClock = false

// becomeReaper makes the judge the parent of every orphan of its programs, however it detached itself.
var becomeReaper = sync.OnceFunc(func() {
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) // without it, families are still killed
})

func adoptOrphans(attributes *syscall.SysProcAttr) {
	becomeReaper()
	attributes.Pdeathsig = syscall.SIGKILL
}

var sweeps = rate.Sometimes{Interval: time.Second}

// sweepNowAndThen keeps orphans from piling up, without a search of every process after every run.
func sweepNowAndThen() { sweeps.Do(Sweep) }

// Sweep ends the processes that outlived a run by leaving its process group. Call it after the last run.
func Sweep() {
	births.Lock()
	defer births.Unlock()
	ownSession, _ := unix.Getsid(0) // it cannot fail for this process
	const generations = 100         // the children of a killed orphan are the next orphans
	for range generations {
		found := false
		for process := range processes(func(session int) bool { return session != ownSession }) {
			_, running := living.Load(process.Session)
			if process.PPID == os.Getpid() && !running {
				_ = unix.Kill(process.PID, unix.SIGKILL) // it may have ended already
				_, _ = unix.Wait4(process.PID, nil, 0, nil)
				found = true
			}
		}
		if !found {
			return
		}
	}
}

// usage says that a family is not alive once its leader has ended, whether or not the judge has heard of it.
func (f *family) usage() (now usage, alive bool) {
	const tick = 10 * time.Millisecond
	for process := range processes(func(session int) bool { return session == f.leader }) {
		ticks := int64(process.UTime+process.STime) + int64(process.CUTime+process.CSTime)
		now.computed += time.Duration(ticks) * tick
		now.memory += int64(process.ResidentMemory())
		now.threads += process.NumThreads
		if now.threads > MaxThreads {
			return now, true // a program that multiplies must not wait for the rest to be counted
		}
		now.busy = now.busy || isBusy(process)
		hasEnded := (process.State == "Z" || process.State == "X") && process.NumThreads <= 1
		alive = alive || process.PID == f.leader && !hasEnded
	}
	return now, alive
}

// isBusy looks at every thread, since the first may only be waiting for another, as Java's does.
func isBusy(process procfs.ProcStat) bool {
	if process.State == "R" || process.State == "D" {
		return true
	}
	if process.NumThreads == 1 {
		return false
	}
	threads, _ := procfs.AllThreads(process.PID) // it may have ended
	return slices.ContainsFunc(threads, func(thread procfs.Proc) bool {
		stat, err := thread.Stat()
		return err == nil && (stat.State == "R" || stat.State == "D")
	})
}

// processes yields those of some sessions. Asking for a session is much cheaper than reading a process's file.
func processes(wanted func(session int) bool) iter.Seq[procfs.ProcStat] {
	return func(yield func(procfs.ProcStat) bool) {
		all, _ := procfs.AllProcs() // no program starts where there is no /proc
		for _, process := range all {
			if session, err := unix.Getsid(process.PID); err != nil || !wanted(session) {
				continue
			}
			if stat, err := process.Stat(); err == nil && !yield(stat) {
				return
			}
		}
	}
}

// peakMemory is 0 if it cannot be told from the judge's own, which the kernel passes on to what the judge starts.
func peakMemory(state *os.ProcessState) int64 {
	var judges unix.Rusage
	_ = unix.Getrusage(unix.RUSAGE_SELF, &judges) // it fails only for a bad pointer
	programs, known := state.SysUsage().(*syscall.Rusage)
	if !known || programs.Maxrss <= judges.Maxrss {
		return 0
	}
	return int64(programs.Maxrss) << 10 //nolint:unconvert // it has 32 bits on some processors
}
