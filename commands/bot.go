// Package commands is what the bot does and says: a Request in, a Reply out.
package commands

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/roundcmd"
	"pondbot/engine/session"
)

const sweepEvery = time.Minute

// Settings configure a Bot. The zero value plays in memory and logs nothing.
type Settings struct {
	// StateFile is the path of the recovery copy.
	StateFile string
	Log       *slog.Logger
	// Unhurried lifts the limit on each user's rate, for scripts at the prompt.
	Unhurried bool
	// Seed makes the same requests get the same replies. With 0, nobody can predict them.
	Seed uint64
}

// Bot answers requests. It is safe for concurrent use.
type Bot struct {
	settings Settings
	world    *play.World
	desk     *roundcmd.Desk
	router   router
	rates    rates
	requests atomic.Uint64
}

// Status is what an operator wants to know.
type Status struct {
	OpenGames int
	// Storage says why the recovery copy is out of date, or is nil.
	Storage error
}

// Open returns a bot with every game that the recovery copy holds.
func Open(settings Settings) (*Bot, error) {
	if settings.Log == nil {
		settings.Log = slog.New(slog.DiscardHandler)
	}
	store := session.NewStore()
	if settings.StateFile != "" {
		var err error
		if store, err = session.Open(settings.StateFile, settings.Log); err != nil {
			return nil, err
		}
	}
	b := &Bot{settings: settings, world: play.NewWorld(store)}
	b.desk = roundcmd.NewDesk(games, b.world, settings.Log)
	b.desk.Resume()
	b.router = newRouter(allRoutes(b.desk))
	return b, nil
}

// Run keeps time until ctx ends: it closes rounds, updates their cards and frees idle games.
func (b *Bot) Run(ctx context.Context, courier chat.Courier) {
	var rounds sync.WaitGroup
	rounds.Go(func() { b.desk.Run(ctx, courier) })
	defer rounds.Wait()

	sweep := time.NewTicker(sweepEvery)
	defer sweep.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-sweep.C:
			b.world.Store.Sweep()
			b.rates.sweep()
		}
	}
}

// Status reports the bot's state.
func (b *Bot) Status() Status {
	return Status{OpenGames: b.world.Store.OpenGames(), Storage: b.world.Store.Err()}
}

// Close releases the recovery copy.
func (b *Bot) Close() error { return b.world.Store.Close() }

func (b *Bot) newRand() *rand.Rand {
	if b.settings.Seed == 0 {
		return rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	}
	return rand.New(rand.NewPCG(b.settings.Seed, b.requests.Add(1)))
}
