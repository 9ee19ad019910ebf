package program

import (
	"testing"
	"time"
)

func TestSleepCountsOnlyOnceTheJudgeHasHadTimeToPassOnATurn(t *testing.T) {
	m := newMeter(Limits{Time: time.Second})
	defer m.glances.Stop()
	lateGlance := func() {
		m.last = m.last.Add(-time.Second)
		m.record(usage{})
	}
	for range 1000 {
		m.startTurn()
		lateGlance()
		lateGlance()
	}
	if m.took() != 0 {
		t.Errorf("a long game with a late judge took %v", m.took())
	}
	for range 50 {
		lateGlance()
	}
	if !m.outOfTime() || !m.waiting() {
		t.Errorf("a turn that never came took %v", m.took())
	}
}

func TestTheClockDoesNotCountComputingTwice(t *testing.T) {
	waits := map[time.Duration]bool{1400 * time.Millisecond: false, 10 * time.Millisecond: true}
	for computed, isWaiting := range waits {
		m := meter{idle: 1500 * time.Millisecond, asleep: true, byTheClock: true}
		m.settle(computed)
		if m.took() != 1500*time.Millisecond || m.waiting() != isWaiting {
			t.Errorf("with %v computed it took %v, and waiting is %v", computed, m.took(), m.waiting())
		}
	}
}
