package play

import (
	"context"
	"math/rand/v2"
	"runtime"
	"sync"
	"time"

	"pondbot/commands/internal/history"
	"pondbot/engine/session"
)

// World is what all calls share. Handlers reach it only through their Call.
type World struct {
	store   *session.Store
	pools   *pools
	started time.Time
	// JobAdded is signalled when the job table has something new.
	JobAdded chan struct{}
	// NewRand gives each call its Rand.
	NewRand func() *rand.Rand

	mu sync.Mutex
	// These spare each request a query.
	channels map[string]history.Channel
	settings map[history.Community]history.Settings
}

// NewWorld returns a world that keeps its state in store.
func NewWorld(store *session.Store) *World {
	return &World{
		store: store, pools: newPools(runtime.GOMAXPROCS(0)),
		started: time.Now(), JobAdded: make(chan struct{}, 1),
		NewRand:  func() *rand.Rand { return rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())) },
		channels: map[string]history.Channel{}, settings: map[history.Community]history.Settings{},
	}
}

// channel returns a channel's settings, and records its server if the request names one.
func (w *World) channel(ctx context.Context, id, server string) history.Channel {
	w.mu.Lock()
	channel, cached := w.channels[id]
	w.mu.Unlock()
	if !cached && w.store.Read(ctx, func(sql *session.SQL) { channel = history.FindChannel(sql, id) }) != nil {
		return channel
	}
	now := time.Now()
	outdated := server != "" && (channel.Server != server || now.Sub(channel.Used).Abs() > 24*time.Hour)
	if cached && !outdated {
		return channel
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if newer, found := w.channels[id]; found {
		channel = newer
	}
	if outdated {
		channel.Server, channel.Used = server, now
		w.store.Write(func(sql *session.SQL) { history.NoteUse(sql, id, server, now) })
	}
	w.channels[id] = channel
	return channel
}

func (w *World) settingsOf(ctx context.Context, server history.Community) history.Settings {
	w.mu.Lock()
	settings, cached := w.settings[server]
	w.mu.Unlock()
	if cached || w.store.Read(ctx, func(sql *session.SQL) { settings = history.FindSettings(sql, server) }) != nil {
		return settings
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if _, changed := w.settings[server]; !changed {
		w.settings[server] = settings
	}
	return w.settings[server]
}

// WakeScheduler signals JobAdded.
func (w *World) WakeScheduler() {
	select {
	case w.JobAdded <- struct{}{}:
	default:
	}
}

// Sweep empties the caches, so that they hold only what is in use.
func (w *World) Sweep() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.channels, w.settings = map[string]history.Channel{}, map[history.Community]history.Settings{}
}
