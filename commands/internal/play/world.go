package play

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"pondbot/commands/internal/history"
	"pondbot/engine/session"
)

// World is what all calls share. Handlers reach it only through their Call.
type World struct {
	store   *session.Store
	pools   pools
	uploads uploads
	started time.Time
	// jobAdded is set when the job table has something new.
	jobAdded atomic.Bool

	mu sync.Mutex
	// channels spares each request a query.
	channels map[string]history.Channel
}

// NewWorld returns a world that keeps its state in store.
func NewWorld(store *session.Store) *World {
	return &World{
		store: store, pools: newPools(runtime.GOMAXPROCS(0)), uploads: uploads{queue: newQueue(maxHeavyJobs), bytes: semaphore.NewWeighted(largeUploadBytes)},
		started: time.Now(), channels: map[string]history.Channel{},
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

// WakeScheduler has the scheduler look at the job table.
func (w *World) WakeScheduler() { w.jobAdded.Store(true) }

// TakeWakeUp reports whether that was asked for since its last call.
func (w *World) TakeWakeUp() bool { return w.jobAdded.Swap(false) }

// Sweep empties the cache of channels, so that it holds only those in use.
func (w *World) Sweep() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.channels = map[string]history.Channel{}
}
