// Package seats knows who has a seat in the room, and what opens each seat.
package seats

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"

	"pondbot/commands/chat"
	"pondbot/commands/store"
)

// MaxPupils leaves out the host.
const MaxPupils = 300

// Why somebody is not let in, or a change is not made.
var (
	ErrWrongCode = errors.New("no such code")
	ErrLocked    = errors.New("the room is locked")
	ErrFull      = errors.New("the room is full")
	ErrBadName   = errors.New("not a nickname")
	ErrNeedsName = errors.New("the first time needs a nickname")
	ErrNameTaken = errors.New("the nickname is taken")
	ErrNoSeat    = errors.New("no such seat")
)

// Registry is safe for concurrent use. Reading it never waits for the disk, and a change is refused unless it is saved.
type Registry struct {
	store   *store.Store
	channel string
	list    atomic.Pointer[List]

	mu     sync.Mutex
	passes map[string]pass
	// hostKeys are not stored, so that a restart revokes a leaked link.
	hostKeys []string

	uses uses
}

// Open reads a channel's seats, or makes a room of it.
func Open(kept *store.Store, channel string) (*Registry, error) {
	r := &Registry{store: kept, channel: channel, passes: map[string]pass{}}
	return r, r.Reload()
}

// Channels lists those that are rooms, the oldest first.
func Channels(kept *store.Store) (channels []string, err error) {
	err = kept.Read(context.Background(), func(tx *store.Tx) {
		channels = store.Column[string](tx.Query(`SELECT channel FROM rooms ORDER BY number`))
	})
	return channels, err
}

// Reload is for when the bot has erased a member. It writes nothing unless the room has no host.
func (r *Registry) Reload() error {
	return r.change(func(*store.Tx, *List) error { return nil })
}

// Now returns the seats as they stand.
func (r *Registry) Now() *List { return r.list.Load() }

func (r *Registry) change(edit func(*store.Tx, *List) error) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	var changed *List
	err := r.store.Write(context.Background(), func(tx *store.Tx) error {
		err := edit(tx, r.load(tx))
		r.furnish(tx)
		changed = r.load(tx)
		return err
	})
	if err != nil {
		return err
	}
	if before := r.Now(); before != nil && before.Host().ID != changed.Host().ID {
		r.hostKeys = nil
	}
	r.publish(*changed)
	return nil
}

func (r *Registry) publish(list List) {
	list.Seats = slices.Clone(list.Seats)
	list.Seats[0].Keys = slices.Clone(r.hostKeys)
	r.list.Store(&list)
}

// Rename changes a member's name in every record too, as those hold only their ID.
func (r *Registry) Rename(id, typed string) error {
	return r.change(func(tx *store.Tx, l *List) error {
		if _, seated := l.WithID(id); !seated {
			return ErrNoSeat
		}
		name, err := l.freeName(typed, id)
		store.SetName(tx, r.scope(), chat.Member{ID: id, Name: name})
		return err
	})
}

// Remove gives up pupils' seats and personal codes, and with each whatever alongside deletes. It needs one at least.
func (r *Registry) Remove(ids []string, alongside func(*store.Tx, chat.Member) error) error {
	return r.change(func(tx *store.Tx, l *List) error {
		err := ErrNoSeat
		for _, seat := range l.Pupils() {
			if slices.Contains(ids, seat.ID) {
				err = nil
				tx.Exec(`DELETE FROM seats WHERE room = ? AND member = ?`, r.channel, seat.ID)
				tx.Exec(`UPDATE roster SET code = NULL WHERE member = ?`, seat.ID)
				tx.Fail(alongside(tx, seat.Member))
			}
		}
		return err
	})
}

// Lock keeps newcomers out, or lets them in again.
func (r *Registry) Lock(locked bool) error {
	return r.exec(`UPDATE rooms SET locked = ? WHERE channel = ?`, locked, r.channel)
}

// ChangeCode makes the join code that has got about useless.
func (r *Registry) ChangeCode() error {
	return r.exec(`UPDATE rooms SET code = ? WHERE channel = ?`, newCode(joinCodeLength), r.channel)
}

func (r *Registry) exec(statement string, args ...any) error {
	return r.change(func(tx *store.Tx, _ *List) error {
		tx.Exec(statement, args...)
		return nil
	})
}
