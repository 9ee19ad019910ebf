// Package discord puts the commands on Discord. It alone knows about the gateway,
// the three seconds that an answer may take, deferring, and retries.
package discord

import (
	"context"
	"io"
	"log/slog"
	"net/http"
	"sync"
	"time"

	"pondbot/bot/discord/internal/gateway"
	"pondbot/bot/discord/internal/rest"
	"pondbot/bot/monitor"
	"pondbot/commands/chat"
	"pondbot/config"
)

// Bot is what answers. *commands.Bot is one.
type Bot interface {
	Plan(chat.Request) chat.Plan
	Handle(context.Context, chat.Request) chat.Reply
	Run(context.Context, chat.Courier)
}

// Options are what Serve needs. All are required.
type Options struct {
	Config   config.Config
	Bot      Bot
	Commands []chat.Command
	Monitor  *monitor.Monitor
	Log      *slog.Logger
	// Out gets the invite link.
	Out io.Writer
}

// timing holds the front end's waits, so that tests can shorten them.
type timing struct {
	gateway gateway.Timing
	// patience is how long a handler may take before Discord is asked for more time.
	// One that may open a form gets formPatience, as no form can follow a defer.
	patience, formPatience time.Duration
	// callback and delivery are how long the first answer and each later call are retried.
	callback, delivery time.Duration
	// At shutdown, handlers get drain to finish, and their replies then get flush to go out.
	drain, flush time.Duration
	// registration is the pause between attempts to register the commands.
	registration time.Duration
}

var defaultTiming = timing{
	gateway:  gateway.DefaultTiming,
	patience: 1500 * time.Millisecond, formPatience: 2300 * time.Millisecond,
	callback: 3 * time.Second, delivery: 30 * time.Second,
	drain: 3 * time.Second, flush: 1200 * time.Millisecond,
	registration: 15 * time.Second,
}

// Serve connects the bot to Discord until the context ends, then finishes the replies
// in flight within five seconds. An error means that Discord refuses the bot for good.
func Serve(ctx context.Context, options Options) error {
	return newServer(options, defaultTiming, rest.NewTransport()).serve(ctx)
}

type server struct {
	Options
	timing    timing
	client    *rest.Client
	downloads downloader
	courier   *courier
	flights   *flights
}

func newServer(options Options, timing timing, transport http.RoundTripper) *server {
	client := rest.NewClient(options.Config.Token, options.Config.APIURL, transport)
	return &server{
		Options: options, timing: timing, client: client,
		downloads: newDownloader(options.Config.APIURL, transport),
		courier:   newCourier(client, timing.delivery),
		flights:   newFlights(),
	}
}

func (s *server) serve(ctx context.Context) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var background sync.WaitGroup
	anyReady, firstShardReady := make(chan string, 1), make(chan string, 1)
	background.Go(func() { whenReady(ctx, anyReady, func(string) { s.Bot.Run(ctx, s.courier) }) })
	background.Go(func() { whenReady(ctx, firstShardReady, func(application string) { s.introduce(ctx, application) }) })
	background.Go(func() { s.courier.forgetOld(ctx) })
	background.Go(func() {
		<-ctx.Done()
		s.flights.land(s.timing.drain, s.timing.flush)
	})
	connections := gateway.Gateway{
		Client: s.client, ShardCount: s.Config.ShardCount, ShardIDs: s.Config.ShardIDs,
		Timing: s.timing.gateway, Log: s.Log, Monitor: s.Monitor,
		OnInteraction: s.accept,
		OnReady: func(shard int, application string) {
			offer(anyReady, application)
			if shard == 0 {
				offer(firstShardReady, application)
			}
		},
	}
	err := connections.Run(ctx)
	stop()
	background.Wait()
	return err
}

func whenReady(ctx context.Context, ready <-chan string, start func(application string)) {
	select {
	case application := <-ready:
		start(application)
	case <-ctx.Done():
	}
}

func offer(ready chan<- string, application string) {
	select {
	case ready <- application:
	default:
	}
}
