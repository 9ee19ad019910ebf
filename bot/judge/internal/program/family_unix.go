//go:build unix

package program

import (
	"os/exec"
	"sync"
	"syscall"
)

// family is a command and all that it starts: a session of their own, which also keeps them from the terminal.
type family struct {
	leader int
	mu     sync.Mutex
	buried bool
}

var (
	// living holds the leaders that have not been buried.
	living sync.Map
	// births is held for writing by whoever must not see a leader before it is in living.
	births sync.RWMutex
)

func startFamily(cmd *exec.Cmd, start func() error) (*family, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	adoptOrphans(cmd.SysProcAttr)
	births.RLock()
	defer births.RUnlock()
	if err := start(); err != nil {
		return nil, err
	}
	living.Store(cmd.Process.Pid, true)
	return &family{leader: cmd.Process.Pid}, nil
}

// kill does nothing after bury, when the number may be somebody else's.
func (f *family) kill() {
	f.mu.Lock()
	defer f.mu.Unlock()
	if !f.buried {
		_ = syscall.Kill(-f.leader, syscall.SIGKILL) // it fails if all have ended
	}
}

// bury kills what the leader, which has been waited for, left behind.
func (f *family) bury() {
	f.kill()
	f.mu.Lock()
	f.buried = true
	f.mu.Unlock()
	living.Delete(f.leader)
	sweepNowAndThen()
}
