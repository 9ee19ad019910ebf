package session

import (
	"errors"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"pondbot/engine/internal/statefile"
)

// The caps on open games.
const (
	MaxChannelGames = 1_000
	MaxGames        = 200_000
)

// The errors of a write that would pass a cap.
var (
	ErrChannelFull = errors.New("too many open games in this channel")
	ErrFull        = errors.New("the store is full")
)

// record is immutable once stored.
type record = statefile.Record

func expired(r record, now int64) bool { return r.Until != 0 && r.Until <= now }

type channel struct {
	id string
	mu sync.Mutex
	// records is sorted by Key: smaller than a map, and a prefix is one run.
	records []record
	games   int
	// dropped tells whoever waited for the lock that the channel has left the store.
	dropped bool
}

// usage is what all channels hold together.
type usage struct {
	games  atomic.Int64
	owners owners
}

func (ch *channel) search(key string) (int, bool) {
	return slices.BinarySearchFunc(ch.records, key, func(r record, key string) int {
		return strings.Compare(r.Key, key)
	})
}

// set stores or deletes r, and returns the record that undoes that.
func (ch *channel) set(r record, u *usage) (before record) {
	before = record{Key: r.Key}
	i, found := ch.search(r.Key)
	if found {
		before = ch.records[i]
	}
	switch {
	case found && r.Data == nil:
		ch.records = slices.Delete(ch.records, i, i+1)
	case found:
		ch.records[i] = r
	case r.Data != nil:
		ch.records = slices.Insert(ch.records, i, r)
	}
	if before.Owner != r.Owner {
		u.owners.add(before.Owner, ch.id, -1)
		u.owners.add(r.Owner, ch.id, +1)
	}
	ch.count(before, -1, u)
	ch.count(r, +1, u)
	return before
}

func (ch *channel) count(r record, sign int, u *usage) {
	if r.OpenGame {
		ch.games += sign
		u.games.Add(int64(sign))
	}
}

// admit checks the caps. They only ever refuse a new game, never a move.
func (ch *channel) admit(r record, u *usage) error {
	if _, found := ch.search(r.Key); found {
		return nil
	}
	switch {
	case r.OpenGame && ch.games >= MaxChannelGames:
		return ErrChannelFull
	case r.OpenGame && u.games.Load() >= MaxGames:
		return ErrFull
	}
	return nil
}
