package seats

import (
	"context"
	"sync"
	"time"

	"pondbot/commands/store"
)

// This file signs shared devices out when the lesson is over: when the host says so, or nobody has used them for long.

const (
	// pupilIdles is how long a shared device may lie unused with a pupil's marks on it.
	pupilIdles = 30 * time.Minute
	// guestIdles is for a seat that is in no class, and so has no marks to lose and no code to come back by.
	guestIdles = 6 * time.Hour
	sweepEvery = time.Minute
)

// uses has when browsers were last used, by their digests, until the next sweep stores that.
type uses struct {
	mu       sync.Mutex
	unstored map[string]time.Time
	swept    time.Time
}

// NoteUse keeps a shared device signed in for longer.
func (r *Registry) NoteUse(token string) {
	r.uses.mu.Lock()
	defer r.uses.mu.Unlock()
	if r.uses.unstored == nil {
		r.uses.unstored = map[string]time.Time{}
	}
	r.uses.unstored[digest(token)] = time.Now()
}

// SignOutIdle does its work once a minute at most, so it may be called before every request.
// The first one after a laptop has slept then finds its browser signed out.
func (r *Registry) SignOutIdle() error {
	r.uses.mu.Lock()
	defer r.uses.mu.Unlock()
	now := time.Now().Round(0) // by the wall clock, as the other one stands still in sleep
	if now.Sub(r.uses.swept).Abs() < sweepEvery {
		return nil
	}
	r.uses.swept = now
	if err := r.storeUses(); err != nil {
		return err
	}
	var idle []string
	err := r.store.Read(context.Background(), func(tx *store.Tx) {
		const query = `SELECT digest FROM browsers JOIN seats ON seats.number = seat WHERE room = ?
			AND abs(? - used) > iif(member IN (SELECT member FROM roster), ?, ?)`
		found := tx.Query(query, r.channel, now, pupilIdles.Milliseconds(), guestIdles.Milliseconds())
		idle = store.Column[string](found)
	})
	if err != nil || idle == nil {
		return err
	}
	return r.exec(`DELETE FROM browsers WHERE digest IN (SELECT value FROM json_each(?))`, store.JSON(idle))
}

func (r *Registry) storeUses() error {
	if len(r.uses.unstored) == 0 {
		return nil
	}
	return r.store.Write(context.Background(), func(tx *store.Tx) error {
		for key, when := range r.uses.unstored {
			tx.Exec(`UPDATE browsers SET used = ? WHERE digest = ? AND used IS NOT NULL`, when, key)
		}
		tx.AfterCommit(func() { clear(r.uses.unstored) })
		return nil
	})
}

// EndLesson signs every shared device out.
func (r *Registry) EndLesson() error {
	return r.exec(`DELETE FROM browsers WHERE used IS NOT NULL AND seat IN (SELECT number FROM seats WHERE room = ?)`,
		r.channel)
}
