// Package session holds each channel's state in memory, with locking, expiry,
// caps and an optional recovery copy on disk.
//
// Values are held encoded. A reader therefore owns what it gets and can work on
// it outside any lock, and a failed change leaves nothing half done.
package session

import (
	"context"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"
)

// Store is safe for concurrent use. Channels never wait for each other.
type Store struct {
	mu       sync.RWMutex
	channels map[string]*channel
	// peak is the most channels that the map has held.
	peak int

	usage   usage
	journal *journal // nil without a recovery copy
}

// NewStore returns a store that lives in memory only.
func NewStore() *Store {
	return &Store{channels: map[string]*channel{}}
}

// Open returns a store with a recovery copy at path, holding whatever the copy
// held. A damaged, newer or locked file is an error and is left untouched.
func Open(path string, log *slog.Logger) (*Store, error) {
	s := NewStore()
	f, err := openFile(path, s.restore)
	if err != nil {
		return nil, err
	}
	s.journal = startJournal(f, s.snapshot, log)
	return s, nil
}

// Update runs change with the channel locked. Its writes take effect together,
// and only if it returns nil. They reach the disk by the end of the next Flush.
func (s *Store) Update(channelID string, change func(*Tx) error) error {
	ch := s.lock(channelID)
	defer s.unlock(channelID, ch)

	tx := Tx{channel: ch, usage: &s.usage, now: time.Now().Unix()}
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
	if s.journal != nil && len(tx.edits) > 0 {
		s.journal.add(channelID, tx.edits)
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

// Sweep frees what has expired. Readers stop seeing it before that.
func (s *Store) Sweep() {
	for _, id := range s.Channels() {
		s.Visit(id, func(tx *Tx) {
			tx.deleteWhere(func(r record) bool { return r.expired(tx.now) })
		})
	}
	// A Go map never shrinks, so a busy night would otherwise stay on the heap.
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.channels) < s.peak/2 {
		s.channels, s.peak = maps.Collect(maps.All(s.channels)), len(s.channels)
	}
}

// OpenGames counts the records kept with Terms.OpenGame.
func (s *Store) OpenGames() int { return int(s.usage.games.Load()) }

// Flush waits until every update so far is on disk, or writing it has failed.
func (s *Store) Flush(ctx context.Context) {
	if s.journal != nil {
		s.journal.flush(ctx)
	}
}

// Scrub waits while the recovery copy is written afresh, so that nothing deleted
// lingers in it. Other updates do not wait, and the work goes on if ctx ends.
func (s *Store) Scrub(ctx context.Context) {
	if s.journal != nil {
		s.journal.scrub(ctx)
	}
}

// Durable reports whether what is stored now would survive a restart.
func (s *Store) Durable() bool { return s.journal != nil && s.journal.err() == nil }

// Err says why the recovery copy is out of date, or is nil. Play goes on either way.
func (s *Store) Err() error {
	if s.journal == nil {
		return nil
	}
	return s.journal.err()
}

// Close writes what is pending and releases the recovery copy.
func (s *Store) Close() error {
	if s.journal == nil {
		return nil
	}
	return s.journal.close()
}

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
		s.channels[id] = &channel{}
		s.peak = max(s.peak, len(s.channels))
	}
	return s.channels[id]
}

func (s *Store) restore(channelID string, r record) {
	if !r.expired(time.Now().Unix()) {
		s.find(channelID).set(r, &s.usage)
	}
}

// snapshot yields every live record, holding no lock while the caller writes.
func (s *Store) snapshot(yield func(change) bool) {
	channels := s.Channels()
	slices.Sort(channels) // bbolt is fastest when keys arrive in order
	for _, id := range channels {
		var records []record
		s.Visit(id, func(tx *Tx) { records = slices.Collect(tx.live("")) })
		for _, r := range records {
			if !yield(change{id, r}) {
				return
			}
		}
	}
}
