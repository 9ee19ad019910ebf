package discord

import (
	"context"
	"maps"
	"slices"
	"time"

	"pondbot/bot/discord/internal/app"
	"pondbot/bot/discord/internal/rest"
)

// keepAssets tells the renderer of the application's emojis and commands, until the context ends.
// It asks again while something is missing, ever more seldom, and after Discord has refused a layout.
func (s *server) keepAssets(ctx context.Context, application string) {
	art := app.NameArt(s.Pieces)
	pauses := rest.NewBackOff(s.timing.assets, time.Hour)
	for {
		hasEmojis, wait := s.refreshEmojis(ctx, application, art)
		complete := s.refreshCommands(ctx, application) && hasEmojis
		if complete {
			pauses.Reset()
		}
		if rest.Sleep(ctx, max(wait, pauses.NextBackOff())) != nil {
			return
		}
		if complete {
			select {
			case <-s.renderer.doubted:
			case <-ctx.Done():
				return
			}
		}
	}
}

// refreshEmojis uploads only in the process that holds shard 0. The others wait for that one.
func (s *server) refreshEmojis(
	ctx context.Context, application string, art []app.Art,
) (complete bool, wait time.Duration) {
	if len(art) == 0 {
		return true, 0
	}
	emojis, err := app.ListEmojis(ctx, s.client, application, art)
	missing := len(emojis.Missing)
	if err == nil {
		s.renderer.emojis.Store(new(maps.Clone(emojis.Present)))
		if s.holdsFirstShard() {
			err = emojis.UploadMissing(ctx, s.client, s.timing.emojiUpload)
			s.renderer.emojis.Store(&emojis.Present)
		}
	}
	complete = err == nil && len(emojis.Missing) == 0
	if complete {
		s.Log.Info("the emojis are ready", "count", len(art), "uploaded", missing)
	} else if err != nil && ctx.Err() == nil {
		s.Log.Warn("cannot get all emojis yet; standard ones stand in", "error", err)
	}
	return complete, rest.Failure(err).RetryAfter
}

// refreshCommands leaves the commands to the process that registers them, which learns their IDs by that.
func (s *server) refreshCommands(ctx context.Context, application string) (complete bool) {
	if s.holdsFirstShard() {
		return true
	}
	registered, _, err := app.Scope{Application: application, Server: s.Config.GuildID}.Registered(ctx, s.client)
	if err == nil {
		s.renderer.commands.Store(new(app.CommandIDs(registered)))
	}
	return err == nil && len(registered) >= len(s.Commands)
}

func (s *server) holdsFirstShard() bool { return slices.Contains(s.shards.Held(), 0) }
