package play

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strconv"
	"time"

	"pondbot/commands/chat"
	"pondbot/engine/session"
)

// Notes keeps what a reply's buttons need and their IDs cannot hold, such as a
// pasted puzzle. Its value names the shelf. A note belongs to the member who
// made it and is erased with them, so it names nobody else.
type Notes[T any] string

// keptNotes is how many notes of a kind a member has in a channel.
const keptNotes = 10

func (n Notes[T]) shelf() session.Shelf[T] { return session.Shelf[T]("note-" + n) }

// Keep stores a note, in place of the caller's oldest if need be, and returns
// an ID of up to 40 characters. It fails with session.ErrFull when there is no room.
func (n Notes[T]) Keep(c *Call, note T) (string, error) {
	// Other people's notes may be pinned to this ID, so it must not hold the member's.
	own := Alias(c.Member, string(n)) + "-"
	id := own + strconv.FormatInt(time.Now().UnixMilli(), 36) + NewID()
	return id, c.Update(func(tx *session.Tx) error {
		if ids := n.shelf().IDs(tx, own); len(ids) >= keptNotes {
			n.shelf().Delete(tx, ids[0])
		}
		return n.shelf().Put(tx, id, note, n.terms(c))
	})
}

// Find returns a note, or refuses because it has expired.
func (n Notes[T]) Find(c *Call, id string) (note T, err error) {
	var found bool
	c.Visit(func(tx *session.Tx) { note, found = n.shelf().Get(tx, id) })
	if !found {
		return note, c.Refuse("general.note_gone")
	}
	return note, nil
}

// Pin stores the caller's one note on a subject, such as their prediction for a deal.
func (n Notes[T]) Pin(c *Call, subject string, note T) error {
	return c.Update(func(tx *session.Tx) error {
		return n.shelf().Put(tx, subject+"/"+c.Member.ID, note, n.terms(c))
	})
}

// Pinned returns everybody's notes on a subject.
func (n Notes[T]) Pinned(c *Call, subject string) (notes []T) {
	c.Visit(func(tx *session.Tx) { notes = slices.Collect(n.shelf().All(tx, subject+"/")) })
	return notes
}

func (Notes[T]) terms(c *Call) session.Terms {
	return session.Terms{Until: time.Now().Add(IdleLimit), Owner: c.Member.ID}
}

// Alias stands in for a member's ID where that must not be stored. It differs for each purpose.
func Alias(member chat.Member, purpose string) string {
	sum := sha256.Sum256([]byte(purpose + "/" + member.ID))
	return hex.EncodeToString(sum[:6])
}
