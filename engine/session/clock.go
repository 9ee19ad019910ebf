package session

import (
	"sync"
	"time"

	"pondbot/engine/internal/statefile"
)

const (
	// trustedLeap is the furthest that the system's clock may jump, as over a restart, and be believed at once.
	trustedLeap = time.Hour
	// probation is how long the bot must run with a clock that jumped further, before it is believed.
	probation = 12 * time.Hour
	// saveEvery is well within trustedLeap, so that a crash casts no doubt.
	saveEvery = 10 * time.Minute
)

// clock is the time by which things are deleted. A long stop cannot be told from a
// clock that is set wrongly, so after either it runs on from where it was.
type clock struct {
	mu sync.Mutex
	// trusted is by the wall clock alone, and read is when it was worked out.
	trusted, read, saved time.Time
	doubted              time.Duration
}

func (c *clock) load(sql *SQL) {
	if seconds := sql.Meta(statefile.ClockMeta); seconds != 0 {
		c.trusted, c.doubted = time.Unix(seconds, 0), time.Duration(sql.Meta(statefile.DoubtMeta))*time.Second
	}
}

// Now is the time by which to delete: the system's, unless that has leapt ahead and not yet been believed.
func (s *Store) Now() time.Time {
	c, now := &s.clock, time.Now()
	c.mu.Lock()
	defer c.mu.Unlock()
	running := now.Sub(c.read)
	c.trusted, c.read, c.doubted = c.trusted.Add(running), now, c.doubted+running
	if now.Sub(c.trusted) <= trustedLeap || c.doubted >= probation {
		c.trusted, c.doubted = now.Round(0), 0
	}
	return c.trusted
}

// saveClock writes the clock down, unless that was done within the given time.
func (s *Store) saveClock(within time.Duration) {
	trusted, c := s.Now(), &s.clock
	c.mu.Lock()
	defer c.mu.Unlock()
	if s.file == nil || !s.file.Durable() || time.Since(c.saved) < within {
		return
	}
	doubted := c.doubted
	c.saved = time.Now()
	s.Write(func(sql *SQL) {
		sql.SetMeta(statefile.ClockMeta, trusted.Unix())
		sql.SetMeta(statefile.DoubtMeta, int64(doubted/time.Second))
	})
}
