package store

import (
	"context"
	"sync"
)

// mostEmptyReads bounds the memory of emptyReads, which starts afresh when it is full.
const mostEmptyReads = 10_000

// ReadUnlessEmpty is Read, for a check that every move makes and that seldom finds a row.
// If the queries have found no row under this key, and no Write has begun since, they are not run.
//
// So the key must stand for all that they ask, and only a Write may bring them a row: the passing of time must not,
// and they must not read the table boards.
func (s *Store) ReadUnlessEmpty(ctx context.Context, key string, queries func(*Tx)) error {
	isEmpty, epoch := s.empty.lookUp(key)
	if isEmpty {
		return nil
	}
	err := s.Read(ctx, func(tx *Tx) {
		queries(tx)
		isEmpty = !tx.FoundRows()
	})
	if err == nil && isEmpty {
		s.empty.add(key, epoch)
	}
	return err
}

// emptyReads has the keys of reads that have found no row since the last Write. During a Write it has none.
type emptyReads struct {
	mu      sync.Mutex
	keys    map[string]struct{}
	writing bool
	// epoch rises when a Write begins and when it ends, so a read that overlapped one is known.
	epoch int64
}

func (e *emptyReads) lookUp(key string) (isEmpty bool, epoch int64) {
	e.mu.Lock()
	defer e.mu.Unlock()
	_, isEmpty = e.keys[key]
	return isEmpty, e.epoch
}

// add takes the epoch from before the read began.
func (e *emptyReads) add(key string, epoch int64) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.writing || epoch != e.epoch {
		return
	}
	if e.keys == nil || len(e.keys) == mostEmptyReads {
		e.keys = map[string]struct{}{}
	}
	e.keys[key] = struct{}{}
}

func (e *emptyReads) setWriting(writing bool) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.keys = nil
	e.writing = writing
	e.epoch++
}
