package session

import (
	"encoding/json"
	"fmt"
	"iter"
	"slices"
	"strings"
	"time"
)

// Tx is one locked channel. It is valid only inside Update or Visit.
type Tx struct {
	channel *channel
	usage   *usage
	now     int64
	edits   []edit
	// statements are committed with the edits.
	statements []func(*SQL)
}

type edit struct{ before, after record }

// Terms say how a value is kept.
type Terms struct {
	// Until is when the value expires. The zero time is never.
	Until time.Time
	// Owner is the member for whom EraseOwner deletes the value.
	Owner string
	// OpenGame counts the value toward the caps on games.
	OpenGame bool
}

// Shelf names the values of one type in every channel. The name and the type's
// JSON are part of the recovery copy's format.
type Shelf[T any] string

// Get returns a copy of the value.
func (s Shelf[T]) Get(tx *Tx, id string) (value T, found bool) {
	i, found := tx.channel.search(s.key(id))
	if !found || expired(tx.channel.records[i], tx.now) {
		return value, false
	}
	return s.decode(tx.channel.records[i]), true
}

// Put stores a copy of the value. It fails only for a new ID past a cap.
func (s Shelf[T]) Put(tx *Tx, id string, value T, terms Terms) error {
	data, err := json.Marshal(value)
	if err != nil {
		return fmt.Errorf("encoding %s: %w", s, err)
	}
	r := record{Key: s.key(id), Data: data, Owner: terms.Owner, OpenGame: terms.OpenGame}
	if !terms.Until.IsZero() {
		r.Until = terms.Until.Unix()
	}
	if err := tx.channel.admit(r, tx.usage); err != nil {
		return err
	}
	tx.set(r)
	return nil
}

// Delete removes the value, if there is one.
func (s Shelf[T]) Delete(tx *Tx, id string) {
	if _, found := tx.channel.search(s.key(id)); found {
		tx.set(record{Key: s.key(id)})
	}
}

// DeleteAll removes the values whose IDs start with prefix.
func (s Shelf[T]) DeleteAll(tx *Tx, prefix string) {
	for _, id := range slices.Backward(s.IDs(tx, prefix)) {
		s.Delete(tx, id)
	}
}

// IDs lists, in order, the IDs that start with prefix.
func (s Shelf[T]) IDs(tx *Tx, prefix string) []string {
	var ids []string
	for r := range tx.live(s.key(prefix)) {
		ids = append(ids, strings.TrimPrefix(r.Key, s.key("")))
	}
	return ids
}

// All returns the values whose IDs start with prefix, in the order of their IDs.
// They are those of this moment, and are best read after the channel is unlocked.
func (s Shelf[T]) All(tx *Tx, prefix string) iter.Seq[T] {
	records := slices.Collect(tx.live(s.key(prefix)))
	return func(yield func(T) bool) {
		for _, r := range records {
			if !yield(s.decode(r)) {
				return
			}
		}
	}
}

func (s Shelf[T]) key(id string) string { return string(s) + "/" + id }

func (s Shelf[T]) decode(r record) (value T) {
	if err := json.Unmarshal(r.Data, &value); err != nil {
		// Put wrote it and a checksum guards it, so the shelf's type must be wrong.
		panic(fmt.Errorf("decoding %s: %w", s, err))
	}
	return value
}

// Write adds statements to the update, to be committed with it or not at all. They run later,
// and perhaps more than once, so they take copies of what they need and return nothing.
func (tx *Tx) Write(statements func(*SQL)) { tx.statements = append(tx.statements, statements) }

// EraseOwner deletes everything that a member owns in the channel.
func (tx *Tx) EraseOwner(member string) {
	tx.deleteWhere(func(r record) bool { return r.Owner == member })
}

// EraseAll deletes everything in the channel.
func (tx *Tx) EraseAll() {
	tx.deleteWhere(func(record) bool { return true })
}

func (tx *Tx) deleteWhere(doomed func(record) bool) {
	// Going backward, a deletion moves only records that have been looked at.
	for _, r := range slices.Backward(tx.channel.records) {
		if doomed(r) {
			tx.set(record{Key: r.Key})
		}
	}
}

func (tx *Tx) live(prefix string) iter.Seq[record] {
	return func(yield func(record) bool) {
		start, _ := tx.channel.search(prefix)
		for _, r := range tx.channel.records[start:] {
			if !strings.HasPrefix(r.Key, prefix) || (!expired(r, tx.now) && !yield(r)) {
				return
			}
		}
	}
}

func (tx *Tx) set(r record) {
	tx.edits = append(tx.edits, edit{before: tx.channel.set(r, tx.usage), after: r})
}

func (tx *Tx) rollBack() {
	for _, e := range slices.Backward(tx.edits) {
		tx.channel.set(e.before, tx.usage)
	}
}
