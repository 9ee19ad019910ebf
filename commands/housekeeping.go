package commands

import (
	"context"
	"errors"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/class"
	"pondbot/commands/internal/community"
	"pondbot/commands/internal/general"
	"pondbot/commands/internal/round"
	"pondbot/commands/internal/train"
	"pondbot/commands/store"
)

const (
	sweepEvery = time.Minute
	// What takes longer is done at the first sweep, and then once in so many.
	sweepsPerPulse = int(community.PulseEvery / sweepEvery)
	sweepsPerHour  = int(time.Hour / sweepEvery)
)

// keepHouse deletes what has expired, until ctx ends.
func (b *Bot) keepHouse(ctx context.Context, courier chat.Courier) {
	presence, _ := courier.(chat.Presence)
	ticker := time.NewTicker(sweepEvery)
	defer ticker.Stop()
	for sweeps := 0; ; sweeps++ {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		b.store.Boards.Sweep(b.store.DeleteBefore())
		b.world.Sweep()
		b.rates.sweep()
		var err error
		if sweeps%sweepsPerPulse == 0 {
			err = errors.Join(b.store.SaveClock(ctx), b.pulse(ctx, presence))
		}
		if sweeps%sweepsPerHour == 0 {
			err = errors.Join(err, b.deleteExpired(ctx), b.forgetServersLeft(ctx, presence), b.store.Tidy(ctx))
		}
		// The store itself says when the disk takes nothing.
		if err != nil && ctx.Err() == nil && !errors.Is(err, store.ErrUnwritable) {
			b.settings.Log.Error("cannot delete what has expired", "error", err)
		}
	}
}

// pulse takes nil for a front end that everybody can always reach.
func (b *Bot) pulse(ctx context.Context, presence chat.Presence) error {
	if presence != nil && !presence.Reaches("", "") {
		return nil
	}
	return b.store.Write(ctx, func(tx *store.Tx) error {
		community.NotePulse(tx)
		return nil
	})
}

func (b *Bot) deleteExpired(ctx context.Context) (err error) {
	moment := b.store.DeleteBefore()
	for more := true; more && err == nil; {
		err = b.store.Write(ctx, func(tx *store.Tx) error {
			class.WarnOfEndings(tx, moment)
			store.DeleteExpired(tx, moment)
			more = round.DeleteExpired(tx, moment)
			return nil
		})
	}
	b.world.WakeScheduler()
	return err
}

// forgetServersLeft learns nothing new of a server that is out of reach, as before the first connection.
func (b *Bot) forgetServersLeft(ctx context.Context, presence chat.Presence) error {
	moment := b.store.DeleteBefore()
	return b.store.Write(ctx, func(tx *store.Tx) error {
		for _, server := range general.Servers(tx) {
			switch {
			case presence == nil:
			case presence.Left(server):
				general.NoteLeft(tx, b.store.Boards, server, moment)
			case presence.Reaches(server, ""):
				general.NotePresent(tx, server)
			}
		}
		general.DeleteIdle(tx, moment)
		train.DeleteStranded(tx)
		store.DeleteUnused(tx)
		return nil
	})
}
