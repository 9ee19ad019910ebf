// Package roster knows who has a seat in the room, and what opens each seat.
package roster

import (
	"cmp"
	"crypto/rand"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"pondbot/commands/chat"
)

const (
	// MaxPupils leaves out the host.
	MaxPupils = 300
	// PassLasts is how long a pupil has to take their seat on a new device.
	PassLasts       = 10 * time.Minute
	maxHostBrowsers = 8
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

// Settings say where a roster is kept. With no Path it is in memory only.
type Settings struct {
	Path, Key string
	Log       *slog.Logger
}

// Roster is safe for concurrent use. Reading it never waits for the disk.
type Roster struct {
	log        *slog.Logger
	hostSecret string
	list       atomic.Pointer[List]

	mu     sync.Mutex
	file   *file
	passes map[string]pass
}

// pass lets a member in once, on any device.
type pass struct {
	member string
	until  time.Time
}

// Open reads the seats that were kept. The host's browsers are signed out, so that a restart revokes a leaked link.
func Open(settings Settings) (*Roster, error) {
	file, list, err := load(settings.Path, settings.Key)
	if err != nil {
		return nil, err
	}
	if list == nil {
		host := Seat{Member: chat.Member{ID: newMemberID()}, Host: true}
		list = &List{Room: newCode(joinCodeLength), Code: newCode(joinCodeLength), Seats: []Seat{host}}
	}
	list.Seats[0].Keys = nil
	r := &Roster{log: settings.Log, hostSecret: rand.Text(), file: file, passes: map[string]pass{}}
	r.list.Store(list)
	return r, file.save(list)
}

// Now returns the roster as it stands.
func (r *Roster) Now() *List { return r.list.Load() }

// HostSecret makes its holder the host, until the process ends.
func (r *Roster) HostSecret() string { return r.hostSecret }

// change edits a copy of the list. A full disk stops no lesson, so the change stands even if it cannot be saved.
func (r *Roster) change(edit func(*List) error) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	list := *r.Now()
	list.Seats = slices.Clone(list.Seats)
	if err := edit(&list); err != nil {
		return err
	}
	if err := r.file.save(&list); err != nil {
		r.log.Error("the seats will not survive a restart", "error", err)
	}
	r.list.Store(&list)
	return nil
}

func (r *Roster) changeSeat(id string, edit func(l *List, at int) error) error {
	return r.change(func(l *List) error {
		at := slices.IndexFunc(l.Seats, func(s Seat) bool { return s.ID == id })
		if at < 0 {
			return ErrNoSeat
		}
		return edit(l, at)
	})
}

// AdmitHost returns a token for one more browser of the host's. A host who has no nickname yet gets name.
func (r *Roster) AdmitHost(secret, name string) (token string, err error) {
	if digest(secret) != digest(r.hostSecret) {
		return "", ErrWrongCode
	}
	token = rand.Text()
	return token, r.change(func(l *List) error {
		keys := l.Host().Keys
		l.Seats[0].Name = cmp.Or(l.Host().Name, name)
		l.Seats[0].Keys = slices.Concat(keys[max(0, len(keys)+1-maxHostBrowsers):], []string{digest(token)})
		return nil
	})
}

// Join takes the room's code with a nickname, or else a pass, which opens a locked room too. It returns a browser's token.
func (r *Roster) Join(code, name string) (token string, err error) {
	code, token = plainCode(code), rand.Text()
	keys := []string{digest(token)}
	return token, r.change(func(l *List) error {
		if p, issued := r.passes[code]; issued && time.Now().Before(p.until) {
			delete(r.passes, code)
			if at := slices.IndexFunc(l.Seats, func(s Seat) bool { return s.ID == p.member }); at >= 0 {
				l.Seats[at].Keys = keys
				return nil
			}
		}
		switch {
		case digest(code) != digest(l.Code):
			return ErrWrongCode
		case l.Locked:
			return ErrLocked
		case len(l.Pupils()) >= MaxPupils:
			return ErrFull
		}
		name, err := l.freeName(name, "")
		l.Seats = append(l.Seats, Seat{Member: chat.Member{ID: newMemberID(), Name: name}, Keys: keys})
		return err
	})
}

// IssuePass returns a code that moves a pupil's seat to whichever browser uses it first. It cancels their earlier one.
func (r *Roster) IssuePass(id string) (string, error) {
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
func (r *Roster) Leave(id, token string) error {
	return r.changeSeat(id, func(l *List, at int) error {
		l.Seats[at].Keys = slices.DeleteFunc(slices.Clone(l.Seats[at].Keys), func(key string) bool { return key == digest(token) })
		return nil
	})
}

// Rename returns the nickname as it was tidied.
func (r *Roster) Rename(id, typed string) (name string, err error) {
	err = r.changeSeat(id, func(l *List, at int) (err error) {
		name, err = l.freeName(typed, id)
		l.Seats[at].Name = name
		return err
	})
	return name, err
}

// Remove gives up a pupil's seat for good.
func (r *Roster) Remove(id string) error {
	return r.changeSeat(id, func(l *List, at int) error {
		if l.Seats[at].Host {
			return ErrNoSeat
		}
		l.Seats = slices.Delete(l.Seats, at, at+1)
		return nil
	})
}

// Lock keeps newcomers out, or lets them in again.
func (r *Roster) Lock(locked bool) error {
	return r.change(func(l *List) error {
		l.Locked = locked
		return nil
	})
}

// ChangeCode makes the join code that has got about useless.
func (r *Roster) ChangeCode() error {
	return r.change(func(l *List) error {
		l.Code = newCode(joinCodeLength)
		return nil
	})
}
