package gateway

import (
	"context"
	"encoding/json"
	"net/http"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"pondbot/bot/discord/internal/rest"
)

const (
	// reserve is the part of the day's identifies that is never spent.
	reserve = 5
	// ScarceIdentifies is the number below which those that are left are spread over the rest of the day.
	ScarceIdentifies = 50
)

// gate lets shards identify no faster and no more often than Discord allows.
type gate struct {
	*Gateway

	queueMu sync.Mutex
	// queues has an entry for each of Discord's rate limits: the end of the last turn taken.
	queues []chan struct{}

	adviceMu     sync.Mutex
	advice       discordgo.GatewayBotResponse
	advised      time.Time
	lastIdentify time.Time
}

// turn is a place in the queue to identify.
type turn struct {
	gate        *gate
	ahead, over chan struct{}
}

func (g *gate) queue(shard int) *turn {
	g.queueMu.Lock()
	defer g.queueMu.Unlock()
	last := &g.queues[shard%len(g.queues)]
	next := &turn{gate: g, ahead: *last, over: make(chan struct{})}
	*last = next.over
	return next
}

// await returns once the shard may identify.
func (t *turn) await(ctx context.Context) error {
	if t.ahead != nil {
		select {
		case <-t.ahead:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return t.gate.spend(ctx)
}

// finish starts the gap that must follow an identify.
func (t *turn) finish() {
	time.AfterFunc(t.gate.Timing.IdentifyGap, func() { close(t.over) })
}

// spend takes one identify from the day's allowance, waiting for one if it has to.
// Discord's own figure is used, as other processes and earlier runs have spent some too.
func (g *gate) spend(ctx context.Context) error {
	g.adviceMu.Lock()
	defer g.adviceMu.Unlock()
	for {
		if time.Since(g.advised) >= g.Timing.IdentifyGap {
			if err := g.refresh(ctx); err != nil {
				return err
			}
		}
		limit := &g.advice.SessionStartLimit
		wait := ration(*limit, time.Since(g.lastIdentify))
		if wait <= 0 {
			limit.Remaining--
			g.lastIdentify = time.Now()
			return nil
		}
		g.Log.Warn("few of today's connections to Discord are left; waiting",
			"left", limit.Remaining, "wait", wait.Round(time.Second))
		if err := rest.Sleep(ctx, max(wait, g.Timing.IdentifyGap)); err != nil {
			return err
		}
	}
}

// ration returns how long to wait before an identify, given the time since the last.
func ration(limit discordgo.SessionInformation, idle time.Duration) time.Duration {
	untilReset := time.Duration(limit.ResetAfter) * time.Millisecond
	switch {
	case limit.Remaining <= reserve:
		return untilReset
	case limit.Remaining < ScarceIdentifies:
		return untilReset/time.Duration(limit.Remaining-reserve) - idle
	default:
		return 0
	}
}

// refresh asks Discord for its advice until it answers, or refuses the token.
func (g *gate) refresh(ctx context.Context) error {
	pauses := rest.NewBackOff(g.Timing.FirstPause, g.Timing.LongestPause)
	for {
		err := g.ask(ctx)
		failure := rest.Failure(err)
		switch {
		case err == nil || ctx.Err() != nil:
			return ctx.Err()
		case failure.Status == http.StatusUnauthorized:
			return errToken
		}
		wait := max(pauses.NextBackOff(), failure.RetryAfter)
		g.Log.Warn("cannot reach Discord; trying again", "error", err, "wait", wait.Round(time.Millisecond))
		if err := rest.Sleep(ctx, wait); err != nil {
			return err
		}
	}
}

func (g *gate) ask(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, g.Timing.Handshake)
	defer cancel()
	body, err := g.Client.Do(ctx, rest.Call{Method: http.MethodGet, Path: "gateway/bot"})
	if err != nil {
		return err
	}
	g.advised = time.Now()
	return json.Unmarshal(body, &g.advice)
}
