package doctor

import (
	"context"
	"fmt"
	"net/http"
	"slices"

	"github.com/bwmarrin/discordgo"

	"pondbot/bot/discord/internal/app"
	"pondbot/bot/discord/internal/encode"
	"pondbot/bot/discord/internal/gateway"
	"pondbot/bot/discord/internal/rest"
)

func (c *checkup) checkToken(ctx context.Context) (application app.Settings, known bool) {
	application, err := app.Describe(ctx, c.client)
	switch {
	case rest.Failure(err).Status == http.StatusUnauthorized:
		c.fail("Discord refused the token.",
			"Copy a new one from the developer portal (your app, Bot, Reset Token) into DISCORD_TOKEN.")
	case err != nil:
		c.unanswered("ask Discord about the token", err)
	default:
		c.ok("The token is that of the application %q (%s).", application.Name, application.ID)
	}
	return application, err == nil
}

func (c *checkup) checkApplication(application app.Settings) {
	if application.InteractionsURL != "" {
		// The address is left out, as its path may be a secret.
		c.fail("The application has an Interactions Endpoint URL, "+
			"so Discord sends every command there and none to the bot.",
			"Clear it in the developer portal, under General Information.")
	} else {
		c.ok("No Interactions Endpoint URL takes commands away from the bot.")
	}
	switch installs := application.Installs(); {
	case !slices.Contains(installs, encode.ServerInstall):
		c.fail("Servers cannot install the application, so there can be no rounds or nights.",
			"Tick Guild Install in the developer portal, under Installation, and restart the bot.")
	case !slices.Contains(installs, encode.UserInstall):
		c.ok("Servers can install the application, and users cannot. " +
			"User Install, under Installation in the portal, would let them play solo anywhere.")
	default:
		c.ok("Servers and users can install the application.")
	}
	if application.NeedsCodeGrant {
		c.fail("The bot requires an OAuth2 code grant, so the invite link does not work.",
			"Switch that off in the developer portal, under Bot.")
	}
	if application.PrivacyURL == "" {
		c.warn("The application links to no privacy policy.",
			"Discord's terms ask for one: enter its address in the developer portal, under General Information.")
	}
}

func (c *checkup) checkGateway(ctx context.Context) {
	advice, err := rest.Get[discordgo.GatewayBotResponse](ctx, c.client, "gateway/bot")
	if err != nil {
		c.unanswered("ask about the gateway", err)
		return
	}
	if count := c.settings.ShardCount; count != 0 && count < advice.Shards {
		c.warn(fmt.Sprintf("SHARD_COUNT is %d, and Discord recommends %d.", count, advice.Shards),
			"Raise it in every process, or leave it unset.")
	}
	if limit := advice.SessionStartLimit; limit.Remaining < gateway.ScarceIdentifies {
		finding := fmt.Sprintf("Only %d of today's %d connections to Discord are left, "+
			"so the bot will be slow to connect.", limit.Remaining, limit.Total)
		c.warn(finding, "Look for a process with this token that keeps restarting.")
	} else {
		c.ok("%d of today's %d connections to Discord are left.", limit.Remaining, limit.Total)
	}
}
