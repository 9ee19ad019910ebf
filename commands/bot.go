// Package commands is what the bot does and says: a Request in, a Reply out.
package commands

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"sync"
	"sync/atomic"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/scheduler"
	"pondbot/commands/store"
)

// Settings configure a Bot. The zero value plays in memory and logs nothing.
type Settings struct {
	// StateFile is the path of the database.
	StateFile string
	// StateKey encrypts it.
	StateKey string
	// PrivacyURL is the operator's privacy policy, for /help to link.
	PrivacyURL string
	Log        *slog.Logger
	// NoRateLimit lifts the limit on each user's rate, for scripts at the prompt.
	NoRateLimit bool
	// Seed makes the same requests get the same replies. With 0, nobody can predict them.
	Seed uint64
}

// Bot answers requests. It is safe for concurrent use.
type Bot struct {
	settings Settings
	store    *store.Store
	world    *play.World
	jobs     *scheduler.Scheduler
	router   router
	rates    rates
	requests atomic.Uint64
}

// Status is what an operator wants to know.
type Status struct {
	OpenGames int
	// Storage says why the state file cannot be written, or is nil.
	Storage error
}

// Open returns a bot with all that the state file holds.
func Open(settings Settings) (*Bot, error) {
	if settings.Log == nil {
		settings.Log = slog.New(slog.DiscardHandler)
	}
	kept, err := store.Open(settings.storeOptions())
	if err != nil {
		return nil, err
	}
	b := &Bot{settings: settings, store: kept, world: play.NewWorld(kept)}
	b.router = newRouter(allRoutes(settings, b.answerAgain))
	if settings.Seed != 0 {
		b.world.NewRand = func() *rand.Rand { return rand.New(rand.NewPCG(settings.Seed, 0)) }
	}
	b.jobs, err = scheduler.New(allTasks(), kept, b.world, settings.Log)
	if err != nil {
		return nil, errors.Join(err, kept.Close())
	}
	return b, nil
}

// Run keeps time until ctx ends: it closes rounds, posts what is owed and frees idle games.
func (b *Bot) Run(ctx context.Context, courier chat.Courier) {
	var jobs sync.WaitGroup
	jobs.Go(func() { b.jobs.Run(ctx, courier) })
	b.keepHouse(ctx, courier)
	jobs.Wait()
}

// Status reports the bot's state.
func (b *Bot) Status() Status {
	return Status{OpenGames: b.store.Boards.Open(), Storage: b.store.Err()}
}

// Store is for a front end that keeps tables of its own.
func (b *Bot) Store() *store.Store { return b.store }

// Close releases the state file.
func (b *Bot) Close() error { return b.store.Close() }

// newRand is nil unless replies are to repeat.
func (b *Bot) newRand() *rand.Rand {
	if b.settings.Seed == 0 {
		return nil
	}
	return rand.New(rand.NewPCG(b.settings.Seed, b.requests.Add(1)))
}
