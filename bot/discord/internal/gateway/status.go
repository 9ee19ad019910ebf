package gateway

import (
	"maps"
	"slices"
	"strconv"
	"sync"
)

// Status tells which shards this process holds, and which of them are connected.
// It is safe for concurrent use, and holds none until the Gateway runs.
type Status struct {
	mu        sync.Mutex
	count     int
	connected map[int]bool // has every shard that is held
}

func (s *Status) hold(count int, shards []int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.count = count
	s.connected = map[int]bool{}
	for _, shard := range shards {
		s.connected[shard] = false
	}
}

func (s *Status) set(shard int, connected bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.connected[shard] = connected
}

// ShardOf returns the shard that gets a server's events, and whether this process holds it.
// DMs, with no server, go to shard 0.
func (s *Status) ShardOf(server string) (shard int, held bool) {
	id, _ := strconv.ParseUint(server, 10, 64)
	s.mu.Lock()
	defer s.mu.Unlock()
	shard = int(id >> 22 % uint64(max(s.count, 1)))
	_, held = s.connected[shard]
	return shard, held
}

// Serves reports whether a server's shard is held and connected.
func (s *Status) Serves(server string) bool {
	shard, _ := s.ShardOf(server)
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.connected[shard]
}

// Held lists this process's shards.
func (s *Status) Held() []int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Sorted(maps.Keys(s.connected))
}

// HoldsAll reports whether no other process has a shard.
func (s *Status) HoldsAll() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.connected) == s.count
}

// AllConnected reports whether shards are held, and every one of them is connected.
func (s *Status) AllConnected() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, connected := range s.connected {
		if !connected {
			return false
		}
	}
	return len(s.connected) > 0
}
