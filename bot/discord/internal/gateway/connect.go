package gateway

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
)

// closeTime is how long discordgo may take to let go of a connection. It sleeps for a second of it.
const closeTime = 3 * time.Second

// attempt is what became of one connection.
type attempt struct {
	ending error
	// greeted means that Discord said hello, so an identify or a resume was sent.
	greeted bool
	// ready means that READY or RESUMED arrived.
	ready bool
	// useful means that it lasted, or that it brought an interaction.
	useful bool
	// abandoned means that discordgo is stuck, and its session cannot be used again.
	abandoned bool
}

// events gathers what discordgo reports of one connection.
type events struct {
	ready, closed chan struct{}
	interacted    atomic.Bool
	onInteraction func(payload []byte)
}

func (e *events) interaction(payload []byte) {
	e.interacted.Store(true)
	e.onInteraction(payload)
}

// connect makes one connection and returns when it has ended. The turn is nil for a resume.
func (s *shard) connect(ctx context.Context, turn *turn) (result attempt) {
	session := s.session
	seen, stopWatching := s.watch(session)
	defer stopWatching()
	wire := newWire(s.Timing.Ack, seen.interaction)
	session.Dialer = wire.dialer(s.Timing.Handshake)
	if address := s.resumeAt.Load(); turn == nil && address != nil && !s.detour() {
		redirect(session.Dialer, address)
	}
	defer func() { result.greeted = wire.greeted.Load() }()

	deadline := time.AfterFunc(s.Timing.Handshake, func() { wire.cut(errStuck) })
	defer deadline.Stop()
	result = open(ctx, session, wire)
	if turn != nil {
		turn.finish()
	}
	if result.ending == nil {
		select {
		case <-seen.ready:
			deadline.Stop()
			result.useful = s.stay(ctx, session, wire) >= s.Timing.Stable
		case <-wire.ended.Done():
		case <-ctx.Done():
			wire.cut(ctx.Err())
		}
		result.ending = context.Cause(wire.ended)
		if fatal(result.ending) == nil {
			result.abandoned = !arrives(ctx, seen.closed, closeTime)
		}
	}
	result.ready = arrives(ctx, seen.ready, 0)
	result.useful = result.useful || seen.interacted.Load()
	return result
}

// open is Session.Open, which cannot be cancelled, with a way out.
func open(ctx context.Context, session *discordgo.Session, wire *wire) attempt {
	var err error
	returned := make(chan struct{})
	go func() {
		defer close(returned)
		err = session.Open()
	}()
	select {
	case <-returned:
	case <-wire.ended.Done():
	case <-ctx.Done():
		wire.cut(ctx.Err())
	}
	if !arrives(ctx, returned, closeTime) {
		return attempt{ending: context.Cause(wire.ended), abandoned: true}
	}
	if err != nil {
		wire.cut(err)
		return attempt{ending: context.Cause(wire.ended)}
	}
	return attempt{}
}

// stay returns how long a ready connection lasted, and says goodbye if the context ends first.
func (s *shard) stay(ctx context.Context, session *discordgo.Session, wire *wire) time.Duration {
	start := time.Now()
	s.log.Info("connected to Discord", "shards", s.count)
	s.Status.set(s.id, true)
	s.Monitor.ShardUp()
	select {
	case <-wire.ended.Done():
	case <-ctx.Done():
	}
	s.Status.set(s.id, false)
	s.Monitor.ShardDown()
	if ctx.Err() != nil {
		// Close sends its frame at once and then sleeps, which is not worth waiting for.
		go session.Close() //nolint:errcheck // the process is ending
		arrives(context.WithoutCancel(ctx), wire.ended.Done(), time.Second)
		wire.cut(ctx.Err())
	}
	return time.Since(start)
}

// watch takes raw events, because discordgo hands out broken ones for components that it does not know.
func (s *shard) watch(session *discordgo.Session) (seen *events, stop func()) {
	seen = &events{ready: make(chan struct{}), closed: make(chan struct{}), onInteraction: s.OnInteraction}
	markReady := sync.OnceFunc(func() { close(seen.ready) })
	markClosed := sync.OnceFunc(func() { close(seen.closed) })
	stopEvents := session.AddHandler(func(_ *discordgo.Session, event *discordgo.Event) {
		switch event.Type {
		case interactionEvent:
			seen.interaction(event.RawData)
		case "READY":
			ready := readReady(s.id, event.RawData)
			s.resumeAt.Store(ready.resumeAt)
			s.OnReady(ready)
			markReady()
		case "RESUMED":
			markReady()
		}
	})
	stopCloses := session.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) { markClosed() })
	return seen, func() {
		stopEvents()
		stopCloses()
	}
}

// arrives reports whether the channel is closed, or closes within the limit and before the context ends.
func arrives(ctx context.Context, signal <-chan struct{}, limit time.Duration) bool {
	select {
	case <-signal:
	case <-time.After(limit):
	case <-ctx.Done():
	}
	select {
	case <-signal:
		return true
	default:
		return false
	}
}
