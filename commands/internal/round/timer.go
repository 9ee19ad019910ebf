package round

import (
	"time"

	"pondbot/commands/internal/play"
	"pondbot/commands/internal/scheduler"
	"pondbot/commands/store"
)

// This file runs an open round's clock.

// pulseEvery is how often a short round notes that it can be played. It bounds the extra time that a fault gives.
const pulseEvery = 5 * time.Second

func (r Round) nextLook() time.Time {
	if pulse := time.Now().Add(pulseEvery); r.Clock.isShort() && pulse.Before(r.Clock.Deadline()) {
		return pulse
	}
	return r.Clock.Deadline()
}

// resume is for somebody who can reach the round. It sets a short round's clock going, and reports whether it stood.
func (r *Round) resume(c *play.Call) bool {
	now := time.Now()
	stood := r.Unreachable || r.Clock.Seen.Before(c.RunningSince()) || r.Clock.Seen.After(now)
	if r.Closed || !r.Clock.isShort() || !stood {
		return false
	}
	// If Seen is in the future, this takes back time that a wrong clock gave.
	r.Clock.Paused += now.Sub(r.Clock.Seen)
	r.Clock.Seen = now
	r.Unreachable = false
	return true
}

// runClock closes a round at its deadline. A short round's clock stands while nobody can play.
func runClock(c *play.Call, id string, reachable bool) (again time.Time, err error) {
	err = c.Records.Write(func(tx *store.Tx) error {
		r, found := findRound(tx, c.Channel, id)
		if !found || r.Closed {
			return scheduler.ErrGone
		}
		// So long a silence means that the machine slept, or that its clock was changed.
		silent := time.Now().Round(0).Sub(r.Clock.Seen) > time.Minute
		if r.Clock.isShort() && !r.Unreachable && (!reachable || silent) {
			r.Unreachable = true
			r.save(tx)
		}
		if !reachable {
			again = time.Now().Add(time.Minute)
			return nil
		}
		if r.resume(c) {
			r.saveChangedCard(c, tx)
		}
		if !time.Now().Before(r.Clock.Deadline()) {
			r.close(c, tx)
			return nil
		}
		r.Clock.Seen = time.Now()
		r.save(tx)
		again = r.nextLook()
		return nil
	})
	return again, err
}
