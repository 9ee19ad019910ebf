package doctor

import (
	"bytes"
	"context"
	"encoding/json"
	"slices"

	"pondbot/bot/discord/internal/app"
	"pondbot/bot/discord/internal/encode"
	"pondbot/commands"
)

// serversSearched bounds the search for commands that an earlier DISCORD_GUILD_ID left behind, at one call a server.
const serversSearched = 25

// checkCommands returns those that are registered.
func (c *checkup) checkCommands(ctx context.Context, application app.Settings, servers []app.Server) []encode.Command {
	const remedy = "Start or restart this release of the bot, with shard 0. It registers them, or logs why it cannot."
	scope := app.Scope{Application: application.ID, Server: c.settings.GuildID}
	registered, _, err := scope.Registered(ctx, c.client)
	different := differences(scope.Wanted(commands.Table(), application), registered)
	switch {
	case err != nil:
		c.unanswered("list the registered commands", err)
	case len(registered) == 0:
		c.fail("No commands are registered.", remedy)
	case len(different) > 0:
		c.fail("The registered commands are not this release's: "+some(different)+".", remedy)
	default:
		c.ok("All %d commands are registered and up to date.", len(registered))
	}
	c.checkDoubles(ctx, scope, servers)
	return registered
}

// checkDoubles looks for commands in the kind of scope that the bot does not use, which would show beside its own.
func (c *checkup) checkDoubles(ctx context.Context, used app.Scope, servers []app.Server) {
	hasCommands := func(server string) bool {
		registered, _, _ := app.Scope{Application: used.Application, Server: server}.Registered(ctx, c.client)
		return len(registered) > 0
	}
	var doubled []app.Server
	for _, server := range servers[:min(len(servers), serversSearched)] {
		if used.Server == "" && hasCommands(server.ID) {
			doubled = append(doubled, server)
		}
	}
	if len(doubled) > 0 {
		c.warn("Commands show twice in "+names(doubled)+", where an earlier DISCORD_GUILD_ID left a copy.",
			"Remove the bot from there, and invite it again.")
	}
	if used.Server != "" && hasCommands("") {
		c.warn("Commands are registered everywhere too, so they show twice in the server that DISCORD_GUILD_ID names.",
			"Unset DISCORD_GUILD_ID and restart, then remove the bot from that server and invite it again.")
	}
}

func differences(wanted, registered []encode.Command) (found []string) {
	left := slices.Clone(registered)
	for _, want := range wanted {
		isWanted := func(got encode.Command) bool { return got.Name == want.Name && got.Type == want.Type }
		i := slices.IndexFunc(left, isWanted)
		if i < 0 {
			found = append(found, want.Name+" is missing")
			continue
		}
		if !matches(left[i], want) {
			found = append(found, want.Name+" is out of date")
		}
		left = slices.Delete(left, i, i+1)
	}
	for _, stray := range left {
		found = append(found, stray.Name+" is unknown")
	}
	return found
}

// matches overlooks what Discord adds to a command, and compares the rest as it would be sent.
func matches(got, want encode.Command) bool {
	got.ID = ""
	slices.Sort(got.Installs)
	slices.Sort(got.Contexts)
	if want.Installs == nil {
		got.Installs = nil
		got.Contexts = nil
	}
	gotJSON, _ := json.Marshal(got)
	wantJSON, _ := json.Marshal(want)
	return bytes.Equal(gotJSON, wantJSON)
}
