package round

import "time"

const (
	// maxLength is how long a round stays open at most, unless it has a due date.
	maxLength = 14 * 24 * time.Hour
	// maxUntilDue is how long after its start a round may be due: a school term.
	maxUntilDue = 26 * 7 * 24 * time.Hour
	// maxShort is the longest round that people sit through, and that a restart must not shorten.
	maxShort = 2 * time.Hour
)

// Clock is a round's time.
type Clock struct {
	Opened time.Time `json:"opened"`
	// Length is 0 for an untimed round, which stays open until Due or else for maxLength.
	Length time.Duration `json:"length,omitempty"`
	Due    time.Time     `json:"due,omitzero"`
	// Paused is the time given back because the bot was down.
	Paused time.Duration `json:"paused,omitempty"`
	// Seen is the last moment at which the bot is known to have been up.
	Seen time.Time `json:"seen"`
}

// startClock returns the clock of a round that opens now.
func startClock(now time.Time, length time.Duration) Clock {
	return Clock{Opened: now, Length: length, Seen: now}
}

// isTimed reports whether the host set a length, so that time breaks ties.
func (c Clock) isTimed() bool { return c.Length > 0 }

// isShort reports whether the round gets back the time in which nobody can play.
func (c Clock) isShort() bool { return c.isTimed() && c.Length <= maxShort }

// Deadline is when the round closes by itself.
func (c Clock) Deadline() time.Time {
	switch {
	case c.isTimed():
		return c.Opened.Add(c.Length + c.Paused)
	case !c.Due.IsZero():
		return c.Due
	}
	return c.Opened.Add(maxLength)
}

// latestDeadline is as far as setDeadline should go.
func (c Clock) latestDeadline() time.Time {
	if c.isTimed() {
		return c.Opened.Add(maxLength)
	}
	return c.Opened.Add(maxUntilDue)
}

// setDeadline takes a moment that is still to come. A timed round stays timed, and any other becomes due then.
func (c *Clock) setDeadline(deadline time.Time) {
	if c.isTimed() {
		c.Length = c.elapsed(deadline)
	} else {
		c.Due = deadline
	}
}

// elapsed is the playing time so far.
func (c Clock) elapsed(now time.Time) time.Duration { return now.Sub(c.Opened) - c.Paused }
