//go:build !linux

package confine

import (
	"errors"
	"os/exec"
)

var errNotLinux = errors.New("that takes Linux")

// Available says why programs cannot be confined here.
func Available() error { return errNotLinux }

// Cell is always nil on this system.
type Cell struct{}

// NewCell fails on this system.
func NewCell(View, string) (*Cell, error) { return nil, errNotLinux }

// Close has nothing to release.
func (*Cell) Close() {}

// Start starts a command as it is.
func (*Cell) Start(cmd *exec.Cmd, _ Options) (*Watch, error) { return nil, cmd.Start() }

// Watch is always nil on this system.
type Watch struct{}

// Stop has nothing to report.
func (*Watch) Stop() []Refusal { return nil }
