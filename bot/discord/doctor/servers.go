package doctor

import (
	"context"
	"fmt"
	"slices"

	"github.com/bwmarrin/discordgo"

	"pondbot/bot/discord/internal/app"
)

// checkServers returns the servers that the bot is in, or none if Discord does not say.
func (c *checkup) checkServers(ctx context.Context, application app.Settings) []app.Server {
	servers, err := app.Servers(ctx, c.client)
	invite := app.Invite(application.ID)
	chosen := c.settings.GuildID
	switch {
	case err != nil:
		c.unanswered("list the bot's servers", err)
	case chosen != "" && !slices.ContainsFunc(servers, func(server app.Server) bool { return server.ID == chosen }):
		c.fail("The bot is not in the server that DISCORD_GUILD_ID names.",
			"Correct the ID, or add the bot there: "+invite)
	case len(servers) == 0:
		c.warn("The bot is in no server.", "Add it to one: "+invite)
	default:
		c.ok("The bot's servers: %s.", names(servers))
	}
	restricted := slices.DeleteFunc(slices.Clone(servers), func(server app.Server) bool {
		isAdministrator := server.Permissions&discordgo.PermissionAdministrator != 0
		return isAdministrator || server.Permissions&app.Permissions == app.Permissions
	})
	if len(restricted) > 0 {
		const needed = "View Channel, Send Messages, Send Messages in Threads or Attach Files"
		c.warn("The bot's role lacks "+needed+" in "+names(restricted)+".",
			"Allow them in the channels where people play, or open the invite link again: "+invite)
	}
	return servers
}

func names(servers []app.Server) string {
	all := make([]string, len(servers))
	for i, server := range servers {
		all[i] = fmt.Sprintf("%q (%s)", server.Name, server.ID)
	}
	return some(all)
}
