package session

import (
	"errors"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
)

// The caps on open games.
const (
	MaxChannelGames = 1_000
	MaxGames        = 200_000
)

const (
	maxRecords = 2_000_000
	// Large records, such as pasted puzzles, stop at maxBytes, which leaves room for games.
	largeRecord = 8 << 10
	maxBytes    = 256 << 20
)

// The errors of a write that would pass a cap.
var (
	ErrChannelFull = errors.New("too many open games in this channel")
	ErrFull        = errors.New("the store is full")
)

// record is immutable once stored. One with no data stands for a deletion.
type record struct {
	key      string
	data     []byte
	owner    string
	until    int64 // Unix seconds; 0 is for ever
	openGame bool
}

func (r record) expired(now int64) bool { return r.until != 0 && r.until <= now }

type channel struct {
	mu sync.Mutex
	// records is sorted by key: smaller than a map, and a prefix is one run.
	records []record
	games   int
	// dropped tells whoever waited for the lock that the channel has left the store.
	dropped bool
}

// usage is what all channels hold together.
type usage struct {
	games, records, bytes atomic.Int64
}

func (ch *channel) search(key string) (int, bool) {
	return slices.BinarySearchFunc(ch.records, key, func(r record, key string) int {
		return strings.Compare(r.key, key)
	})
}

// set stores or deletes r, and returns the record that undoes that.
func (ch *channel) set(r record, u *usage) (before record) {
	before = record{key: r.key}
	i, found := ch.search(r.key)
	if found {
		before = ch.records[i]
	}
	switch {
	case found && r.data == nil:
		ch.records = slices.Delete(ch.records, i, i+1)
	case found:
		ch.records[i] = r
	case r.data != nil:
		ch.records = slices.Insert(ch.records, i, r)
	}
	ch.count(before, -1, u)
	ch.count(r, +1, u)
	return before
}

func (ch *channel) count(r record, sign int, u *usage) {
	if r.data == nil {
		return
	}
	u.records.Add(int64(sign))
	u.bytes.Add(int64(sign * len(r.data)))
	if r.openGame {
		ch.games += sign
		u.games.Add(int64(sign))
	}
}

// admit checks the caps. They only ever refuse something new, never a move in a game.
func (ch *channel) admit(r record, u *usage) error {
	if _, found := ch.search(r.key); found {
		return nil
	}
	switch {
	case r.openGame && ch.games >= MaxChannelGames:
		return ErrChannelFull
	case r.openGame && u.games.Load() >= MaxGames,
		u.records.Load() >= maxRecords,
		len(r.data) > largeRecord && u.bytes.Load() >= maxBytes:
		return ErrFull
	}
	return nil
}
