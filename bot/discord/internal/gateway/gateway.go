package gateway

import (
	"cmp"
	"context"
	"log/slog"
	"time"

	"golang.org/x/sync/errgroup"

	"pondbot/bot/discord/internal/rest"
	"pondbot/bot/monitor"
)

// Gateway describes the connections to keep.
type Gateway struct {
	Client *rest.Client
	// ShardCount is the number of shards in all processes; 0 takes Discord's advice.
	ShardCount int
	// ShardIDs are this process's shards in rising order; none means all.
	ShardIDs []int
	Timing   Timing
	Log      *slog.Logger
	Monitor  *monitor.Monitor
	// Status is kept up to date.
	Status *Status

	// OnReady and OnInteraction are called from a shard's reading loop and must not block.
	OnReady       func(Ready)
	OnInteraction func(payload []byte)
}

// Timing holds the gateway's waits.
type Timing struct {
	// Handshake is the time allowed from dialling to READY or RESUMED.
	Handshake time.Duration
	// Ack is how much longer than the heartbeat interval Discord may stay silent.
	Ack time.Duration
	// IdentifyGap separates two identifies that share a rate limit.
	IdentifyGap time.Duration
	// FirstPause grows to LongestPause while connections keep failing.
	FirstPause, LongestPause time.Duration
	// LongestIdentifyPause is what IdentifyGap grows to while identifies keep being wasted.
	LongestIdentifyPause time.Duration
	// Stable is how long a connection must last for earlier failures to be forgotten.
	Stable time.Duration
}

// DefaultTiming is back within 20 s of one fault, and spends under 300 identifies
// a day on a shard that is dropped every time.
var DefaultTiming = Timing{
	Handshake:            8 * time.Second,
	Ack:                  10 * time.Second,
	IdentifyGap:          5 * time.Second,
	FirstPause:           250 * time.Millisecond,
	LongestPause:         10 * time.Second,
	LongestIdentifyPause: 5 * time.Minute,
	Stable:               30 * time.Second,
}

// Run keeps the shards connected until the context ends, when it returns nil, or
// until Discord refuses the bot for good, when the error says what to fix.
func (g *Gateway) Run(ctx context.Context) error {
	err := g.run(ctx)
	if ctx.Err() != nil {
		return nil
	}
	return err
}

func (g *Gateway) run(ctx context.Context) error {
	gate := &gate{Gateway: g}
	if err := gate.refresh(ctx); err != nil {
		return err
	}
	count := cmp.Or(g.ShardCount, max(gate.advice.Shards, 1))
	ids := g.ShardIDs
	if len(ids) == 0 {
		for id := range count {
			ids = append(ids, id)
		}
	}
	g.Status.hold(count, ids)
	g.Monitor.ExpectShards(len(ids))
	gate.queues = make([]chan struct{}, max(gate.advice.SessionStartLimit.MaxConcurrency, 1))
	// Every turn is taken before any shard starts, so that they identify in order.
	turns := make([]*turn, len(ids))
	for i, id := range ids {
		turns[i] = gate.queue(id)
	}
	group, ctx := errgroup.WithContext(ctx)
	for i, id := range ids {
		group.Go(func() error { return newShard(g, gate, id, count).run(ctx, turns[i]) })
	}
	return group.Wait()
}
