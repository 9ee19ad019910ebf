// Package seats knows who has a seat in the room, and what opens each seat.
package seats

import (
	"context"
	"crypto/rand"
	"errors"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/store"
)

const (
	// MaxPupils leaves out the host.
	MaxPupils = 300
	// PassLasts is how long a pupil has to take their seat on a new device.
	PassLasts       = 10 * time.Minute
	maxHostBrowsers = 8
	// hostMark starts a host's token. It gives no rights.
	hostMark = "host."
)

// Why somebody is not let in, or a change is not made.
var (
	ErrWrongCode = errors.New("no such code")
	ErrLocked    = errors.New("the room is locked")
	ErrFull      = errors.New("the room is full")
	ErrBadName   = errors.New("not a nickname")
	ErrNameTaken = errors.New("the nickname is taken")
	ErrNoSeat    = errors.New("no such seat")
)

// Registry is safe for concurrent use. Reading it never waits for the disk, and a change is refused unless it is saved.
type Registry struct {
	store      *store.Store
	channel    string
	hostSecret string
	list       atomic.Pointer[List]

	mu     sync.Mutex
	passes map[string]pass
	// hostKeys are not stored, so that a restart revokes a leaked link.
	hostKeys []string
}

// pass lets a member in once, on any device.
type pass struct {
	member string
	until  time.Time
}

// Open reads a channel's seats, or makes a room of it.
func Open(kept *store.Store, channel string) (*Registry, error) {
	r := &Registry{store: kept, channel: channel, hostSecret: rand.Text(), passes: map[string]pass{}}
	return r, r.Reload()
}

// Reload is for when the bot has erased a member. It writes nothing unless the room has no host.
func (r *Registry) Reload() error {
	return r.change(func(*store.Tx, *List) error { return nil })
}

// Now returns the seats as they stand.
func (r *Registry) Now() *List { return r.list.Load() }

// HostSecret makes its holder the host, until the process ends.
func (r *Registry) HostSecret() string { return r.hostSecret }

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

func (r *Registry) changeHostKeys(edit func(keys []string) []string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.hostKeys = edit(r.hostKeys)
	r.publish(*r.Now())
}

// AdmitHost returns a token for one more browser of the host's. A host who has no nickname yet gets name.
func (r *Registry) AdmitHost(secret, name string) (token string, err error) {
	if digest(secret) != digest(r.hostSecret) {
		return "", ErrWrongCode
	}
	if host := r.Now().Host(); host.Name == "" {
		err = r.change(func(tx *store.Tx, _ *List) error {
			store.SetName(tx, r.scope(), chat.Member{ID: host.ID, Name: name})
			return nil
		})
	}
	if err != nil {
		return "", err
	}
	token = hostMark + rand.Text()
	r.changeHostKeys(func(keys []string) []string {
		return append(keys[max(0, len(keys)+1-maxHostBrowsers):], digest(token))
	})
	return token, nil
}

// Join takes the room's code with a nickname, or else a pass, which opens a locked room too.
// It returns a browser's token.
func (r *Registry) Join(code, name string) (token string, err error) {
	code = plainCode(code)
	token = rand.Text()
	return token, r.change(func(tx *store.Tx, l *List) error {
		p := r.passes[code]
		if _, seated := l.WithID(p.member); seated && time.Now().Before(p.until) {
			r.moveSeat(tx, p.member, token)
			tx.AfterCommit(func() { delete(r.passes, code) })
			return nil
		}
		switch {
		case !l.HasCode(code):
			return ErrWrongCode
		case l.Locked:
			return ErrLocked
		case len(l.Pupils()) >= MaxPupils:
			return ErrFull
		}
		name, err := l.freeName(name, "")
		if err != nil {
			return err
		}
		newcomer := chat.Member{ID: newMemberID(), Name: name}
		r.addSeat(tx, Seat{Member: newcomer})
		r.moveSeat(tx, newcomer.ID, token)
		return nil
	})
}

// IssuePass returns a code that moves a pupil's seat to whichever browser uses it first. It cancels their earlier one.
func (r *Registry) IssuePass(id string) (string, error) {
	if seat, found := r.Now().WithID(id); !found || seat.Host {
		return "", ErrNoSeat
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	maps.DeleteFunc(r.passes, func(_ string, p pass) bool { return p.member == id || time.Now().After(p.until) })
	code := newCode(passLength)
	r.passes[code] = pass{id, time.Now().Add(PassLasts)}
	return code, nil
}

// Leave signs one browser out. The seat stays.
func (r *Registry) Leave(token string) error {
	r.changeHostKeys(func(keys []string) []string {
		return slices.DeleteFunc(keys, func(key string) bool { return key == digest(token) })
	})
	return r.exec(`DELETE FROM browsers WHERE digest = ?`, digest(token))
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

// Remove gives up pupils' seats for good, and with each whatever alongside deletes. It needs one seat at least.
func (r *Registry) Remove(ids []string, alongside func(*store.Tx, chat.Member) error) error {
	return r.change(func(tx *store.Tx, l *List) error {
		err := ErrNoSeat
		for _, seat := range l.Pupils() {
			if slices.Contains(ids, seat.ID) {
				err = nil
				tx.Exec(`DELETE FROM seats WHERE room = ? AND member = ?`, r.channel, seat.ID)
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
