//go:build unix && !linux

package program

import (
	"syscall"
	"time"
)

// On macOS and the BSDs a family is its process group and no more, and time is the clock's.

func adoptOrphans(*syscall.SysProcAttr) {}

func sweepNowAndThen() {}

// Sweep has nothing to find on this system.
func Sweep() {}

func (*family) processorTime() (used time.Duration, known bool) { return 0, false }
