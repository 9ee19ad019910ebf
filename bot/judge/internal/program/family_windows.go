package program

import (
	"os"
	"os/exec"
	"sync"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

const timedByTheClock = false

// family is a command and all that it starts: a job object, which ends them even if the judge is killed.
type family struct {
	leader *os.Process
	mu     sync.Mutex
	job    windows.Handle // zero once buried
	// computed is what the last look showed.
	computed time.Duration
}

func startFamily(cmd *exec.Cmd, start func() error) (*family, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	// The second flag spares the teacher a dialog for every crash.
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
		windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err == nil {
		cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
		err = start()
	}
	if err != nil {
		_ = windows.CloseHandle(job)
		return nil, err
	}
	// This fails for a program that has already ended. A child started before it escapes the job.
	_ = cmd.Process.WithHandle(func(handle uintptr) {
		_ = windows.AssignProcessToJobObject(job, windows.Handle(handle))
	})
	return &family{leader: cmd.Process, job: job}, nil
}

// kill ends the leader, after which the family is buried.
func (f *family) kill() { _ = f.leader.Kill() }

// bury kills what the leader, which has been waited for, left behind.
func (f *family) bury() {
	f.mu.Lock()
	defer f.mu.Unlock()
	_ = windows.CloseHandle(f.job)
	f.job = 0
}

// Sweep has nothing to find on this system.
func Sweep() {}

// accounts is JOBOBJECT_BASIC_ACCOUNTING_INFORMATION.
type accounts struct {
	user, kernel int64 // in units of 100 ns
	_            [2]int64
	_            [4]uint32
}

// usage takes a family for busy if it has computed since the last look, as Windows does not show its queue.
func (f *family) usage() (now usage, alive bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.job == 0 {
		return now, false
	}
	var spent accounts
	// If this fails the program seems asleep, and its time is the clock's.
	_ = windows.QueryInformationJobObject(f.job, windows.JobObjectBasicAccountingInformation,
		uintptr(unsafe.Pointer(&spent)), uint32(unsafe.Sizeof(spent)), nil)
	now.computed = time.Duration(spent.user+spent.kernel) * 100
	now.busy = now.computed > f.computed
	f.computed = now.computed
	return now, true
}

func peakMemory(*os.ProcessState) int64 { return 0 }
