package discord

import (
	"maps"
	"sync"
	"time"
)

// expiring is a map whose entries expire. It is safe for concurrent use.
//
// It keeps the latest capacity entries that were put, and at most twice as many:
// when the newer of its two generations is full, the older is dropped.
// A cache library's list and heap would cost every reply several times the time and memory.
type expiring[K comparable, V any] struct {
	capacity int
	created  time.Time

	mu           sync.Mutex
	newer, older generation[K, V]
}

type generation[K comparable, V any] map[K]expiringEntry[V]

type expiringEntry[V any] struct {
	value V
	// expiry counts from when the map was created, which takes a third of the room of a time.Time.
	expiry time.Duration
}

func newExpiring[K comparable, V any](capacity int) *expiring[K, V] {
	return &expiring[K, V]{capacity: capacity, created: time.Now()}
}

// put reports whether the key had a value already.
func (e *expiring[K, V]) put(key K, value V, expiry time.Time) (existed bool) {
	return e.update(key, expiry, func(V) V { return value })
}

// update replaces a value, or the zero value, in one step, and reports whether there was one.
func (e *expiring[K, V]) update(key K, expiry time.Time, change func(V) V) (existed bool) {
	e.mu.Lock()
	defer e.mu.Unlock()
	value, existed := e.fresh(key)
	if len(e.newer) >= e.capacity {
		e.older = e.newer
		e.newer = nil
	}
	if e.newer == nil {
		e.newer = generation[K, V]{}
	}
	delete(e.older, key)
	e.newer[key] = expiringEntry[V]{change(value), expiry.Sub(e.created)}
	return existed
}

func (e *expiring[K, V]) get(key K) (V, bool) {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.fresh(key)
}

// take is get, and removes the entry.
func (e *expiring[K, V]) take(key K) (V, bool) {
	e.mu.Lock()
	defer e.mu.Unlock()
	value, found := e.fresh(key)
	delete(e.newer, key)
	delete(e.older, key)
	return value, found
}

func (e *expiring[K, V]) fresh(key K) (value V, found bool) {
	entry, known := e.newer[key]
	if !known {
		entry, known = e.older[key]
	}
	if known && time.Since(e.created) < entry.expiry {
		return entry.value, true
	}
	return value, false
}

// sweep frees expired entries.
func (e *expiring[K, V]) sweep() {
	e.mu.Lock()
	defer e.mu.Unlock()
	now := time.Since(e.created)
	e.newer = e.newer.swept(now)
	e.older = e.older.swept(now)
}

// swept gives up the map itself once it is empty, since a map never shrinks.
func (g generation[K, V]) swept(now time.Duration) generation[K, V] {
	maps.DeleteFunc(g, func(_ K, entry expiringEntry[V]) bool { return entry.expiry <= now })
	if len(g) == 0 {
		return nil
	}
	return g
}
