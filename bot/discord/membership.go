package discord

import (
	"context"
	"maps"
	"sync"
	"time"

	"pondbot/bot/discord/internal/app"
	"pondbot/bot/discord/internal/gateway"
	"pondbot/bot/discord/internal/rest"
)

// membership is the half of chat.Presence that tells which servers the bot has left.
// With no intents Discord sends no word of that, so it compares whole lists.
type membership struct {
	shards *gateway.Status

	mu sync.Mutex
	// seen has, by shard, when the bot was last known to be in each server.
	// A shard is there once it has had a whole list.
	seen map[int]map[string]time.Time
}

func newMembership(shards *gateway.Status) *membership {
	return &membership{shards: shards, seen: map[int]map[string]time.Time{}}
}

// Left reports that a server on this process's shards was missing from the latest list,
// and has not been heard from since.
func (m *membership) Left(server string) bool {
	shard, _ := m.shards.ShardOf(server)
	m.mu.Lock()
	defer m.mu.Unlock()
	servers, listed := m.seen[shard]
	_, member := servers[server]
	return server != "" && listed && !member
}

// confirm notes that the bot is in a server now.
func (m *membership) confirm(server string) {
	shard, _ := m.shards.ShardOf(server)
	m.mu.Lock()
	defer m.mu.Unlock()
	if servers, listed := m.seen[shard]; listed {
		servers[server] = time.Now()
	}
}

// replace takes a shard's whole list. A server that was heard from while the list was being made stays.
func (m *membership) replace(shard int, servers []string, begun time.Time) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.seen[shard] == nil {
		m.seen[shard] = map[string]time.Time{}
	}
	maps.DeleteFunc(m.seen[shard], func(_ string, seen time.Time) bool { return seen.Before(begun) })
	for _, server := range servers {
		m.seen[shard][server] = time.Now()
	}
}

// refresh asks Discord for all servers. A failure changes nothing.
func (m *membership) refresh(ctx context.Context, client *rest.Client) error {
	begun := time.Now()
	servers, err := app.Servers(ctx, client)
	if err != nil {
		return err
	}
	byShard := map[int][]string{}
	for _, server := range servers {
		shard, _ := m.shards.ShardOf(server.ID)
		byShard[shard] = append(byShard[shard], server.ID)
	}
	for _, shard := range m.shards.Held() {
		m.replace(shard, byShard[shard], begun)
	}
	return nil
}
