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

// family is a command and all that it starts: a job object, which ends them even if the judge is killed.
type family struct {
	leader *os.Process
	mu     sync.Mutex
	job    windows.Handle // zero once buried
}

func startFamily(cmd *exec.Cmd) (*family, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	// The second flag spares the teacher a dialog for every crash.
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err == nil {
		cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
		err = cmd.Start()
	}
	if err != nil {
		_ = windows.CloseHandle(job)
		return nil, err
	}
	// This fails for a program that has already ended. A child started before it escapes the job.
	_ = cmd.Process.WithHandle(func(handle uintptr) { _ = windows.AssignProcessToJobObject(job, windows.Handle(handle)) })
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

func (f *family) activity() (now activity, known bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	var accounts struct { // JOBOBJECT_BASIC_ACCOUNTING_INFORMATION
		user, kernel int64 // in units of 100 ns
		_            [2]int64
		_            [4]uint32
	}
	if f.job == 0 {
		return now, true
	}
	err := windows.QueryInformationJobObject(f.job, windows.JobObjectBasicAccountingInformation, uintptr(unsafe.Pointer(&accounts)), uint32(unsafe.Sizeof(accounts)), nil)
	return activity{used: time.Duration(accounts.user+accounts.kernel) * 100}, err == nil
}
