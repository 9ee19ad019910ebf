// Package round times and grades a group of players who each work on the same task.
package round

import "time"

const (
	// MaxLength is how long a round stays open at most.
	MaxLength = 14 * 24 * time.Hour
	// MaxShort is the longest round that people sit through, and that a restart must not shorten.
	MaxShort = 2 * time.Hour
)

// Clock is a round's time.
type Clock struct {
	Opened time.Time `json:"opened"`
	// Length is 0 for an untimed round, which stays open for MaxLength.
	Length time.Duration `json:"length,omitempty"`
	// Paused is the time given back because the bot was down.
	Paused time.Duration `json:"paused,omitempty"`
	// Seen is the last moment at which the bot is known to have been up.
	Seen time.Time `json:"seen"`
}

// StartClock returns the clock of a round that opens now.
func StartClock(now time.Time, length time.Duration) Clock {
	return Clock{Opened: now, Length: length, Seen: now}
}

// Timed reports whether the host set a length, so that time breaks ties.
func (c Clock) Timed() bool { return c.Length > 0 }

// Short reports whether Resume gives time back.
func (c Clock) Short() bool { return c.Timed() && c.Length <= MaxShort }

// Deadline is when the round closes by itself.
func (c Clock) Deadline() time.Time {
	if !c.Timed() {
		return c.Opened.Add(MaxLength)
	}
	return c.Opened.Add(c.Length + c.Paused)
}

// Elapsed is the playing time so far.
func (c Clock) Elapsed(now time.Time) time.Duration { return now.Sub(c.Opened) - c.Paused }

// Resume gives a short round back the time since it was last Seen.
func (c *Clock) Resume(now time.Time) {
	if c.Short() && now.After(c.Seen) {
		c.Paused += now.Sub(c.Seen)
		c.Seen = now
	}
}
