package discord

import (
	"sync"
	"time"
)

// maxFading bounds a fading map. Losing an entry costs a slower route or a hint, never a game.
const maxFading = 4096

// fading is a bounded map whose entries expire. Its zero value is ready for concurrent use.
type fading[V any] struct {
	mu      sync.Mutex
	entries map[string]fadingEntry[V]
}

type fadingEntry[V any] struct {
	value  V
	expiry time.Time
}

func (f *fading[V]) put(key string, value V, expiry time.Time) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.entries == nil {
		f.entries = map[string]fadingEntry[V]{}
	}
	if _, known := f.entries[key]; !known && len(f.entries) >= maxFading {
		for victim := range f.entries {
			delete(f.entries, victim)
			break
		}
	}
	f.entries[key] = fadingEntry[V]{value, expiry}
}

func (f *fading[V]) get(key string) (V, bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.fresh(key)
}

// take is get, and removes the entry.
func (f *fading[V]) take(key string) (V, bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	defer delete(f.entries, key)
	return f.fresh(key)
}

func (f *fading[V]) fresh(key string) (value V, found bool) {
	if entry, known := f.entries[key]; known && time.Now().Before(entry.expiry) {
		return entry.value, true
	}
	return value, false
}

// sweep frees expired entries, and the map itself once it is empty, since a map never shrinks.
func (f *fading[V]) sweep() {
	f.mu.Lock()
	defer f.mu.Unlock()
	now := time.Now()
	for key, entry := range f.entries {
		if !now.Before(entry.expiry) {
			delete(f.entries, key)
		}
	}
	if len(f.entries) == 0 {
		f.entries = nil
	}
}
