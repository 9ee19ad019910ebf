package program

import (
	"os"
	"sync"
	"syscall"
	"time"

	"github.com/prometheus/procfs"
	"golang.org/x/sys/unix"
	"golang.org/x/time/rate"
)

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
		for _, process := range processes() {
			if _, running := living.Load(process.Session); process.PPID == os.Getpid() && process.Session != ownSession && !running {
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

func (f *family) activity() (now activity, known bool) {
	const tick = 10 * time.Millisecond
	all := processes()
	for _, process := range all {
		if process.Session == f.leader {
			now.runnable = now.runnable || process.State == "R" || process.State == "D"
			now.used += tick * (time.Duration(process.UTime+process.STime) + time.Duration(process.CUTime+process.CSTime))
		}
	}
	return now, len(all) > 0
}

// processes is empty where there is no /proc.
func processes() []procfs.ProcStat {
	all, _ := procfs.AllProcs()
	var stats []procfs.ProcStat
	for _, process := range all {
		if stat, err := process.Stat(); err == nil {
			stats = append(stats, stat)
		}
	}
	return stats
}
