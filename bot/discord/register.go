package discord

import (
	"context"
	"fmt"
	"net/http"

	"pondbot/bot/discord/internal/app"
	"pondbot/bot/discord/internal/rest"
)

// introduce prints the invite link and registers the commands, trying until that works or cannot.
func (s *server) introduce(ctx context.Context, application string) {
	fmt.Fprintln(s.Out, "Add the bot to a server:", app.Invite(application))
	scope := app.Scope{Application: application, Server: s.Config.GuildID}
	for {
		registered, err := scope.Register(ctx, s.client, s.Commands)
		failure := rest.Failure(err)
		switch {
		case ctx.Err() != nil:
			return
		case err == nil:
			s.renderer.commands.Store(new(app.CommandIDs(registered)))
			s.Log.Info("registered the commands", "count", len(s.Commands))
			return
		case failure.Passing():
			s.Log.Warn("cannot register the commands yet; trying again", "error", err)
		case s.Config.GuildID != "" && (failure.Forbidden() || failure.Status == http.StatusNotFound):
			s.Log.Warn("cannot register the commands: "+
				"add the bot to the server in DISCORD_GUILD_ID with the invite link, or correct the ID", "error", err)
		default:
			s.Log.Error("Discord refused the commands; those registered before still work", "error", err)
			return
		}
		if rest.Sleep(ctx, max(s.timing.registration, failure.RetryAfter)) != nil {
			return
		}
	}
}
