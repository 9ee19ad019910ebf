package commands

import (
	"context"
	"errors"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/history"
	"pondbot/engine/session"
)

const (
	sweepEvery = time.Minute
	// The history is looked at, and the servers are, once in so many sweeps.
	sweepsPerPulse, sweepsPerCensus = int(history.PulseEvery / sweepEvery), 60
)

// keepHouse deletes what has expired, until ctx ends.
func (b *Bot) keepHouse(ctx context.Context, courier chat.Courier) {
	ticker := time.NewTicker(sweepEvery)
	defer ticker.Stop()
	for sweeps := 0; ; sweeps++ {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		b.store.Sweep()
		b.world.Sweep()
		b.rates.sweep()
		if sweeps%sweepsPerPulse != 0 {
			continue
		}
		if presence, knows := courier.(chat.Presence); !knows || presence.Reaches("", "") {
			now := time.Now()
			b.store.Write(func(sql *session.SQL) { history.NotePulse(sql, now) })
		}
		err := b.expireHistory(ctx)
		if sweeps%sweepsPerCensus == 0 {
			err = errors.Join(err, b.forgetServersLeft(ctx, courier))
		}
		if err != nil && ctx.Err() == nil {
			b.settings.Log.Error("cannot delete what has expired", "error", err)
		}
	}
}

func (b *Bot) expireHistory(ctx context.Context) error {
	now := b.store.Now()
	for b.store.Err() == nil {
		var expired bool
		if err := b.store.Read(ctx, func(sql *session.SQL) { expired = history.HasExpired(sql, now) }); err != nil || !expired {
			return err
		}
		b.store.Write(func(sql *session.SQL) { history.Expire(sql, now) })
	}
	return nil
}

func (b *Bot) forgetServersLeft(ctx context.Context, courier chat.Courier) error {
	var servers, left, present []string
	if presence, knows := courier.(chat.Presence); knows {
		if err := b.store.Read(ctx, func(sql *session.SQL) { servers = history.Servers(sql) }); err != nil {
			return err
		}
		// Of a server that is out of reach, as before the first connection, nothing new is known.
		for _, server := range servers {
			if presence.Left(server) {
				left = append(left, server)
			} else if presence.Reaches(server, "") {
				present = append(present, server)
			}
		}
	}
	now := b.store.Now()
	var abandoned []string
	if err := b.store.Read(ctx, func(sql *session.SQL) { abandoned = history.AbandonedChannels(sql, left, now) }); err != nil {
		return err
	}
	for _, channel := range abandoned {
		b.store.Visit(channel, func(tx *session.Tx) {
			tx.EraseAll()
			tx.Write(func(sql *session.SQL) { history.EraseChannel(sql, channel, now) })
		})
	}
	b.store.Write(func(sql *session.SQL) { history.NoteLeaving(sql, left, present, now) })
	b.store.Scrub(ctx) // so that what expires leaves the log too
	return nil
}
