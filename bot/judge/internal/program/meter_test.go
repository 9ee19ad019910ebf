package program

import (
	"testing"
	"time"
)

func TestTheClockDoesNotCountComputingTwice(t *testing.T) {
	for computed, isWaiting := range map[time.Duration]bool{1400 * time.Millisecond: false, 10 * time.Millisecond: true} {
		m := meter{idle: 1500 * time.Millisecond, asleep: true, byTheClock: true}
		m.settle(computed)
		if m.took() != 1500*time.Millisecond || m.waiting() != isWaiting {
			t.Errorf("with %v computed it took %v, and waiting is %v", computed, m.took(), m.waiting())
		}
	}
}
