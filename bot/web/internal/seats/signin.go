package seats

import (
	"context"
	"crypto/rand"
	"maps"
	"slices"
	"strings"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/store"
)

// This file signs browsers in and out.

const (
	// PassLasts is how long a member has to take their seat on a new device.
	PassLasts = 10 * time.Minute
	// maxBrowsers is for one seat. A further one signs the oldest out.
	maxBrowsers = 8
	// hostMark starts a host's token, and the room's channel comes next. Neither gives any rights.
	hostMark = "host."
)

// Arrival is what somebody fills in at the door.
type Arrival struct {
	// Code is the room's, a pass or a personal code. Name is only for a new seat.
	Code, Name string
	// OwnDevice keeps the browser signed in after the lesson.
	OwnDevice bool
}

// pass lets a member in once, on any device.
type pass struct {
	member string
	until  time.Time
}

// Opens reports whether a code of any kind is for this room.
func (r *Registry) Opens(typed string) (opens bool, err error) {
	code := plainCode(typed)
	r.mu.Lock()
	_, isPass := r.passes[code]
	r.mu.Unlock()
	if isPass || r.Now().HasCode(code) {
		return true, nil
	}
	err = r.store.Read(context.Background(), func(tx *store.Tx) { _, opens = r.lineWith(tx, code) })
	return opens, err
}

// Join returns a browser's token. A pass and a personal code open a locked room too.
func (r *Registry) Join(a Arrival) (token string, err error) {
	code := plainCode(a.Code)
	token = rand.Text()
	return token, r.change(func(tx *store.Tx, l *List) error {
		member, err := r.admit(tx, l, code, a.Name)
		if err == nil {
			r.addBrowser(tx, member, token, a.OwnDevice)
		}
		return err
	})
}

// admit returns the ID of the member whose seat a code opens, or makes.
func (r *Registry) admit(tx *store.Tx, l *List, code, name string) (member string, err error) {
	p := r.passes[code]
	if _, seated := l.WithID(p.member); seated && time.Now().Before(p.until) {
		r.signOut(tx, p.member)
		tx.AfterCommit(func() { delete(r.passes, code) })
		return p.member, nil
	}
	if line, found := r.lineWith(tx, code); found {
		return r.seatOfLine(tx, l, line, name)
	}
	switch {
	case !l.HasCode(code):
		return "", ErrWrongCode
	case l.Locked:
		return "", ErrLocked
	}
	member = newMemberID()
	return member, r.seatNewcomer(tx, l, member, name)
}

func (r *Registry) seatNewcomer(tx *store.Tx, l *List, member, typedName string) error {
	if len(l.Pupils()) >= MaxPupils {
		return ErrFull
	}
	name, err := l.freeName(typedName, "")
	if err == nil {
		r.addSeat(tx, Seat{Member: chat.Member{ID: member, Name: name}})
	}
	return err
}

// IssuePass returns a code that moves a pupil's seat to whichever browser uses it first. It cancels their earlier one.
func (r *Registry) IssuePass(id string) (string, error) {
	if seat, found := r.Now().WithID(id); !found || seat.Host {
		return "", ErrNoSeat
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	maps.DeleteFunc(r.passes, func(_ string, p pass) bool { return p.member == id || time.Now().After(p.until) })
	code := newCode(privateCodeLength)
	r.passes[code] = pass{id, time.Now().Add(PassLasts)}
	return code, nil
}

// AdmitHost returns a token for one more browser of the host's. A host who has no nickname yet gets name.
func (r *Registry) AdmitHost(name string) (token string, err error) {
	if host := r.Now().Host(); host.Name == "" {
		err = r.change(func(tx *store.Tx, _ *List) error {
			store.SetName(tx, r.scope(), chat.Member{ID: host.ID, Name: name})
			return nil
		})
	}
	if err != nil {
		return "", err
	}
	token = hostMark + r.channel + "." + rand.Text()
	r.changeHostKeys(func(keys []string) []string {
		return append(keys[max(0, len(keys)+1-maxBrowsers):], digest(token))
	})
	return token, nil
}

// WasHosts reports whether a token was given to a host, and in which channel, so that they can be led back there.
func WasHosts(token string) (channel string, was bool) {
	rest, was := strings.CutPrefix(token, hostMark)
	channel, _, _ = strings.Cut(rest, ".")
	return channel, was
}

// Leave signs one browser out. The seat stays.
func (r *Registry) Leave(token string) error {
	if _, isHosts := WasHosts(token); !isHosts {
		return r.exec(`DELETE FROM browsers WHERE digest = ?`, digest(token))
	}
	r.changeHostKeys(func(keys []string) []string {
		return slices.DeleteFunc(keys, func(key string) bool { return key == digest(token) })
	})
	return nil
}

// Close signs everybody out of a room that has been erased.
func (r *Registry) Close() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.hostKeys = nil
	r.publish(List{Seats: []Seat{{Host: true}}})
}

func (r *Registry) changeHostKeys(edit func(keys []string) []string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.hostKeys = edit(r.hostKeys)
	r.publish(*r.Now())
}
