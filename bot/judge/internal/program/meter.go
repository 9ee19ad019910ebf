package program

import "time"

const (
	// glance is how often a run is looked at.
	glance = 20 * time.Millisecond
	// graceGlances are the glances in each turn at which a program may be asleep for free. On a busy machine it sleeps
	// while its input or its output is still on the way through the judge.
	graceGlances = 5
	// A run is given up after patience times its limit by the clock, but no sooner than after leastPatience.
	patience      = 50
	leastPatience = time.Minute
)

// usage is what a look at a family shows. What a system cannot tell is zero.
type usage struct {
	computed time.Duration
	// busy is true if one of its threads has a processor, or is in the queue for one or for the disk.
	busy    bool
	memory  int64
	threads int
}

// meter counts a run's time as an idle machine would: what it has computed, and the glances at which it was asleep.
// So neither other work on the machine nor a judge that is late adds to it.
type meter struct {
	limits         Limits
	glances        *time.Ticker
	started, last  time.Time
	computed, idle time.Duration
	asleep         bool
	// grace is what is left of this turn's graceGlances.
	grace int
	// byTheClock is true where a look cannot tell whether a program computes.
	byTheClock bool
}

func newMeter(limits Limits) *meter {
	now := time.Now()
	m := &meter{limits: limits, glances: time.NewTicker(glance), started: now, last: now, byTheClock: timedByTheClock}
	m.startTurn()
	return m
}

// startTurn is for whenever the judge gives a program something to answer.
func (m *meter) startTurn() { m.grace = graceGlances }

// record takes a look at a program that has not ended.
func (m *meter) record(now usage) {
	m.computed = max(m.computed, now.computed)
	m.asleep = !now.busy
	if m.asleep && m.grace > 0 {
		m.grace--
	} else if m.asleep {
		m.idle += min(time.Since(m.last), glance+glance/2)
	}
	m.last = time.Now()
}

// settle takes all that a program has computed, which is known once it has ended.
func (m *meter) settle(computed time.Duration) {
	m.computed = max(m.computed, computed)
	if m.byTheClock {
		// Every glance has been counted as idle, also those at which it computed.
		m.idle = max(0, m.idle-computed)
		m.asleep = false
	}
}

func (m *meter) took() time.Duration { return m.computed + m.idle }

func (m *meter) outOfTime() bool { return m.took() > m.limits.Time }

// waiting tells a program that is stuck on its input from one that computes.
func (m *meter) waiting() bool { return m.asleep || m.idle > m.computed }

func (m *meter) starved() bool {
	return time.Since(m.started) > max(patience*m.limits.Time, leastPatience)
}
