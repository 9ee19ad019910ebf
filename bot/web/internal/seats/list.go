package seats

import (
	"slices"

	"pondbot/commands/chat"
)

// List is the seats at one moment. It never changes, so readers need no lock.
type List struct {
	// Cookie is the same for all of a state file's rooms, and tells their cookie from another file's.
	Cookie string
	Code   string
	Locked bool
	// Seats starts with the host's.
	Seats []Seat
}

// Seat is one member's place in the room.
type Seat struct {
	chat.Member
	Host bool
	// Keys are digests of the tokens that open the seat.
	Keys []string
}

// HasCode reports whether something typed is the room's join code.
func (l *List) HasCode(typed string) bool { return digest(plainCode(typed)) == digest(l.Code) }

// Host returns the host's seat.
func (l *List) Host() Seat { return l.Seats[0] }

// Pupils returns every other seat, in order of arrival.
func (l *List) Pupils() []Seat { return l.Seats[1:] }

// Holding finds the seat that a browser's token opens.
func (l *List) Holding(token string) (Seat, bool) {
	key := digest(token)
	return l.find(func(s Seat) bool { return slices.Contains(s.Keys, key) })
}

// WithID finds a member's seat.
func (l *List) WithID(id string) (Seat, bool) {
	return l.find(func(s Seat) bool { return s.ID == id })
}

// Named finds the seat whose nickname reads the same as name.
func (l *List) Named(name string) (Seat, bool) {
	// A room from before look-alikes were refused may have two.
	if seat, found := l.find(func(s Seat) bool { return s.Name == name }); found {
		return seat, true
	}
	wanted := likeness(name)
	return l.find(func(s Seat) bool { return likeness(s.Name) == wanted })
}

func (l *List) find(matches func(Seat) bool) (Seat, bool) {
	if i := slices.IndexFunc(l.Seats, matches); i >= 0 {
		return l.Seats[i], true
	}
	return Seat{}, false
}

// freeName tidies a nickname that nobody but its owner has.
func (l *List) freeName(typed, owner string) (string, error) {
	name, err := nickname(typed)
	if err != nil {
		return "", err
	}
	if holder, taken := l.Named(name); taken && holder.ID != owner {
		return "", ErrNameTaken
	}
	return name, nil
}
