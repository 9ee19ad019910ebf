//go:build unix && !linux

package program

import (
	"syscall"
)

// On macOS and the BSDs a family is its process group and no more, and time is the clock's.

func adoptOrphans(*syscall.SysProcAttr) {}

func sweepNowAndThen() {}

// Sweep has nothing to find on this system.
func Sweep() {}

func (*family) activity() (now activity, known bool) { return now, false }
