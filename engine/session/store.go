// Package session holds each channel's state in memory, with locking, expiry,
// caps and an optional recovery copy on disk. That is an SQLite file, in which
// a caller may keep tables of its own and change them along with the state.
//
// Values are held encoded. A reader therefore owns what it gets and can work on
// it outside any lock, and a failed change leaves nothing half done.
package session

import (
	"maps"
	"slices"
	"sync"
	"time"

	"pondbot/engine/internal/statefile"
)

// Store is safe for concurrent use. Channels never wait for each other.
type Store struct {
	mu       sync.RWMutex
	channels map[string]*channel
	// peak is the most channels that the map has held.
	peak int

	usage usage
	clock clock
	file  *statefile.File // nil in a store from NewStore
}

// NewStore returns a store that lives in memory only.
func NewStore() *Store {
	s, now := &Store{channels: map[string]*channel{}}, time.Now()
	s.usage.owners.holdings = map[string][]holding{}
	s.clock.trusted, s.clock.read = now.Round(0), now
	return s
}

// Update runs change with the channel locked. Its writes take effect together,
// and only if it returns nil. They reach the disk by the end of the next Flush.
func (s *Store) Update(channelID string, change func(*Tx) error) error {
	return s.update(channelID, time.Now().Unix(), change)
}

// UpdateOwned runs change on each channel in which a member owns anything. It
// is for erasing, so it also sees values that have expired and not been freed.
func (s *Store) UpdateOwned(member string, change func(*Tx) error) error {
	for _, id := range s.usage.owners.channels(member) {
		if err := s.update(id, 0, change); err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) update(channelID string, now int64, change func(*Tx) error) error {
	ch := s.lock(channelID)
	defer s.unlock(channelID, ch)

	tx := Tx{channel: ch, usage: &s.usage, now: now}
	kept := false
	defer func() {
		if !kept {
			tx.rollBack()
		}
	}()
	if err := change(&tx); err != nil {
		return err
	}
	kept = true
	var changed []record
	if s.file != nil && s.file.Durable() {
		for _, e := range tx.edits {
			changed = append(changed, e.after)
		}
	}
	if len(changed)+len(tx.statements) > 0 {
		s.file.Queue(channelID, changed, tx.statements)
	}
	return nil
}

// Visit is Update for work that cannot fail.
func (s *Store) Visit(channelID string, visit func(*Tx)) {
	_ = s.Update(channelID, func(tx *Tx) error { visit(tx); return nil })
}

// Channels lists the channels that hold anything.
func (s *Store) Channels() []string {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return slices.Collect(maps.Keys(s.channels))
}

// Sweep frees what has expired by Now. Readers stop seeing it before that.
func (s *Store) Sweep() {
	s.saveClock(saveEvery)
	now := s.Now().Unix()
	for _, id := range s.Channels() {
		s.Visit(id, func(tx *Tx) {
			tx.deleteWhere(func(r record) bool { return expired(r, now) })
		})
	}
	// A Go map never shrinks, so a busy night would otherwise stay on the heap.
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.channels) < s.peak/2 {
		s.channels, s.peak = maps.Collect(maps.All(s.channels)), len(s.channels)
		s.usage.owners.shrink()
	}
}

// OpenGames counts the records kept with Terms.OpenGame.
func (s *Store) OpenGames() int { return int(s.usage.games.Load()) }

func (s *Store) lock(id string) *channel {
	for {
		ch := s.find(id)
		ch.mu.Lock()
		if !ch.dropped {
			return ch
		}
		ch.mu.Unlock()
	}
}

func (s *Store) unlock(id string, ch *channel) {
	defer ch.mu.Unlock()
	if len(ch.records) == 0 {
		ch.dropped = true
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.channels, id)
	}
}

func (s *Store) find(id string) *channel {
	s.mu.RLock()
	ch := s.channels[id]
	s.mu.RUnlock()
	if ch != nil {
		return ch
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.channels[id] == nil {
		s.channels[id] = &channel{id: id}
		s.peak = max(s.peak, len(s.channels))
	}
	return s.channels[id]
}
