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

// Options are what Serve needs. All but Pieces are required.
type Options struct {
	Config   config.Config
	Bot      Bot
	Commands []chat.Command
	// Pieces become the application's emojis.
	Pieces  []chat.Piece
	Monitor *monitor.Monitor
	Log     *slog.Logger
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
	// Those that did not go out get report to say so.
	drain, flush, report time.Duration
	// registration is the pause between attempts to register the commands.
	registration time.Duration
	// serverList is the time between two fetches of the bot's servers.
	serverList time.Duration
	// assets is the least time between two checks of the application's emojis,
	// and emojiUpload that between two uploads.
	assets, emojiUpload time.Duration
}

var defaultTiming = timing{
	gateway:  gateway.DefaultTiming,
	patience: 1500 * time.Millisecond, formPatience: 2300 * time.Millisecond,
	callback: 3 * time.Second, delivery: 30 * time.Second,
	drain: 3 * time.Second, flush: 1200 * time.Millisecond, report: 300 * time.Millisecond,
	registration: 15 * time.Second, serverList: 24 * time.Hour,
	assets: 15 * time.Second, emojiUpload: 200 * time.Millisecond,
}

// Serve connects the bot to Discord until the context ends, then finishes the replies
// in flight within five seconds. An error means that Discord refuses the bot for good.
func Serve(ctx context.Context, options Options) error {
	return newServer(options, defaultTiming, rest.NewTransport()).serve(ctx)
}

type server struct {
	Options
	timing     timing
	client     *rest.Client
	renderer   *renderer
	downloads  downloader
	courier    *courier
	inFlight   *inFlight
	played     *expiring[uint64, struct{}] // by interaction
	shards     *gateway.Status
	reach      *reach
	membership *membership
}

// presentCourier is what the bot is given: a chat.Courier that is also a chat.Presence.
type presentCourier struct {
	*courier
	*reach
	*membership
}

var _ chat.Presence = presentCourier{}

func newServer(options Options, timing timing, transport http.RoundTripper) *server {
	client := rest.NewClient(options.Config.Token, options.Config.APIURL, transport, func(pause rest.Pause) {
		options.Monitor.CallsPaused(pause.Cause, pause.Until)
		wait := time.Until(pause.Until).Round(time.Millisecond)
		options.Log.Warn("all calls to Discord must wait", "cause", pause.Cause, "wait", wait)
	})
	shards := new(gateway.Status)
	renderer := newRenderer(options.Log)
	return &server{
		Options: options, timing: timing, client: client, shards: shards, renderer: renderer,
		downloads:  newDownloader(options.Config.APIURL, transport),
		courier:    newCourier(client, renderer, timing.delivery, options.Log),
		inFlight:   newInFlight(),
		played:     newExpiring[uint64, struct{}](playedMemory),
		reach:      newReach(client, shards, timing.callback),
		membership: newMembership(shards),
	}
}

func (s *server) serve(ctx context.Context) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var background sync.WaitGroup
	anyReady := make(chan string, 1)
	firstShardReady := make(chan string, 1)
	background.Go(func() {
		whenReady(ctx, anyReady, func(application string) {
			background.Go(func() { s.keepAssets(ctx, application) })
			s.Bot.Run(ctx, presentCourier{s.courier, s.reach, s.membership})
		})
	})
	background.Go(func() {
		whenReady(ctx, firstShardReady, func(application string) { s.introduce(ctx, application) })
	})
	background.Go(func() { s.forgetOld(ctx) })
	background.Go(func() { s.listServers(ctx) })
	background.Go(func() { s.reach.lookUpChannels(ctx) })
	background.Go(func() {
		<-ctx.Done()
		s.inFlight.shutDown(s.timing.drain, s.timing.flush, s.timing.report)
	})
	connections := gateway.Gateway{
		Client: s.client, ShardCount: s.Config.ShardCount, ShardIDs: s.Config.ShardIDs,
		Timing: s.timing.gateway, Log: s.Log, Monitor: s.Monitor, Status: s.shards,
		OnInteraction: s.accept,
		OnReady: func(ready gateway.Ready) {
			if ready.Servers != nil {
				s.membership.replace(ready.Shard, ready.Servers, time.Now())
			}
			offer(anyReady, ready.Application)
			if ready.Shard == 0 {
				offer(firstShardReady, ready.Application)
			}
		},
	}
	err := connections.Run(ctx)
	stop()
	background.Wait()
	return err
}

// forgetOld frees what has expired, until the context ends.
func (s *server) forgetOld(ctx context.Context) {
	for rest.Sleep(ctx, time.Minute) == nil {
		s.courier.sweep()
		s.played.sweep()
		s.reach.homes.sweep()
	}
}

// listServers keeps the membership fresh in a session that lasts for days, until the context ends.
func (s *server) listServers(ctx context.Context) {
	for rest.Sleep(ctx, s.timing.serverList) == nil {
		if err := s.membership.refresh(ctx, s.client); err != nil && ctx.Err() == nil {
			s.Log.Warn("cannot list the bot's servers", "error", err)
		}
	}
}

func whenReady(ctx context.Context, ready <-chan string, start func(application string)) {
	select {
	case application := <-ready:
		start(application)
	case <-ctx.Done():
	}
}

// offer sends a value unless the channel is full.
func offer[T any](to chan<- T, value T) {
	select {
	case to <- value:
	default:
	}
}
