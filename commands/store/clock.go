package store

import (
	"context"
	"sync"
	"time"
)

const (
	// trustedLeap is the furthest that the system's clock may jump, as over a restart, and be believed at once.
	trustedLeap = time.Hour
	// probation is how long the bot must run, in one go or several, with a clock that jumped further.
	probation = 12 * time.Hour
)

// The rows of the table meta.
const (
	// trustedMeta is the latest time that is believed, in Unix seconds.
	trustedMeta = "clock"
	// doubtedMeta is for how many seconds of running the system's clock has been far ahead of that.
	doubtedMeta = "doubt"
	// vacuumedMeta is when the file was last rewritten, in Unix seconds, and erasedMeta is 1 after an Erase since.
	vacuumedMeta, erasedMeta = "vacuumed", "erased"
)

func meta(tx *Tx, name string) (value int64) {
	tx.Query(`SELECT value FROM meta WHERE name = ?`, name).First(&value)
	return value
}

func setMeta(tx *Tx, name string, value int64) {
	tx.Exec(`INSERT OR REPLACE INTO meta VALUES (?, ?)`, name, value)
}

// clock is the time by which things are deleted. A long stop cannot be told from a
// clock that is set wrongly, so after either it runs on from where it was.
type clock struct {
	mu sync.Mutex
	// trusted is by the wall clock alone, and read is when it was worked out.
	trusted, read time.Time
	doubted       time.Duration
}

func (c *clock) load(tx *Tx) {
	c.read = time.Now()
	c.trusted = c.read.Round(0)
	if seconds := meta(tx, trustedMeta); seconds != 0 {
		c.trusted = time.Unix(seconds, 0)
		c.doubted = time.Duration(meta(tx, doubtedMeta)) * time.Second
	}
}

func (c *clock) now() (trusted time.Time, doubted time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	now := time.Now()
	running := now.Sub(c.read)
	c.read = now
	c.trusted = c.trusted.Add(running)
	c.doubted += running
	if now.Sub(c.trusted) <= trustedLeap || c.doubted >= probation {
		c.trusted = now.Round(0)
		c.doubted = 0
	}
	return c.trusted, c.doubted
}

func (c *clock) save(tx *Tx) error {
	trusted, doubted := c.now()
	setMeta(tx, trustedMeta, trusted.Unix())
	setMeta(tx, doubtedMeta, int64(doubted/time.Second))
	return nil
}

// DeleteBefore is the time by which to delete: the system's, unless that has leapt ahead and is not yet believed.
// Deadlines go by the system's clock alone.
func (s *Store) DeleteBefore() time.Time {
	trusted, _ := s.clock.now()
	return trusted
}

// SaveClock is to be called well within each hour, so that a crash casts no doubt on the clock.
func (s *Store) SaveClock(ctx context.Context) error { return s.Write(ctx, s.clock.save) }

// DeleteExpired takes DeleteBefore. It deletes from every table that has the column until.
func DeleteExpired(tx *Tx, moment time.Time) {
	const expiring = `SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c
		WHERE t.type = 'table' AND c.name = 'until'`
	for _, table := range Column[string](tx.Query(expiring)) {
		tx.Exec(`DELETE FROM `+table+` WHERE until <= ?`, moment)
	}
}
