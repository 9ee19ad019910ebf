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
type expiring[V any] struct {
	capacity     int
	mu           sync.Mutex
	newer, older map[string]expiringEntry[V]
}

type expiringEntry[V any] struct {
	value  V
	expiry time.Time
}

func newExpiring[V any](capacity int) *expiring[V] { return &expiring[V]{capacity: capacity} }

func (e *expiring[V]) put(key string, value V, expiry time.Time) {
	e.update(key, expiry, func(V) V { return value })
}

// update replaces a value, or the zero value, in one step, and reports whether there was one.
func (e *expiring[V]) update(key string, expiry time.Time, change func(V) V) (existed bool) {
	e.mu.Lock()
	defer e.mu.Unlock()
	value, existed := e.fresh(key)
	if len(e.newer) >= e.capacity {
		e.newer, e.older = nil, e.newer
	}
	if e.newer == nil {
		e.newer = map[string]expiringEntry[V]{}
	}
	delete(e.older, key)
	e.newer[key] = expiringEntry[V]{change(value), expiry}
	return existed
}

func (e *expiring[V]) get(key string) (V, bool) {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.fresh(key)
}

// take is get, and removes the entry.
func (e *expiring[V]) take(key string) (V, bool) {
	e.mu.Lock()
	defer e.mu.Unlock()
	value, found := e.fresh(key)
	delete(e.newer, key)
	delete(e.older, key)
	return value, found
}

func (e *expiring[V]) fresh(key string) (value V, found bool) {
	entry, known := e.newer[key]
	if !known {
		entry, known = e.older[key]
	}
	if known && time.Now().Before(entry.expiry) {
		return entry.value, true
	}
	return value, false
}

// sweep frees expired entries, and a generation itself once it is empty, since a map never shrinks.
func (e *expiring[V]) sweep() {
	e.mu.Lock()
	defer e.mu.Unlock()
	now := time.Now()
	for _, generation := range []*map[string]expiringEntry[V]{&e.newer, &e.older} {
		maps.DeleteFunc(*generation, func(_ string, entry expiringEntry[V]) bool { return !now.Before(entry.expiry) })
		if len(*generation) == 0 {
			*generation = nil
		}
	}
}
