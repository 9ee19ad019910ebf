//go:build unix && !linux

package program

import (
	"os"
	"syscall"
)

// On macOS and the BSDs a family is its process group and no more, its time is the clock's, and its memory is
// not measured.

const timedByTheClock = true

func adoptOrphans(*syscall.SysProcAttr) {}

func sweepNowAndThen() {}

// Sweep has nothing to find on this system.
func Sweep() {}

// usage shows every program as asleep, so that every glance counts against it.
func (*family) usage() (now usage, alive bool) { return now, true }

func peakMemory(*os.ProcessState) int64 { return 0 }
