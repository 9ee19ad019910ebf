package doctor

import (
	"context"
	"fmt"

	"pondbot/bot/discord/internal/app"
	"pondbot/bot/discord/internal/encode"
	"pondbot/commands"
)

// checkEmojis returns those that Discord has. The bot runs without any, so it only warns.
func (c *checkup) checkEmojis(ctx context.Context, application app.Settings) map[string]encode.Emoji {
	pieces := commands.Pieces()
	emojis, err := app.ListEmojis(ctx, c.client, application.ID, app.NameArt(pieces))
	missing := fmt.Sprintf("%d of the %d emojis are not uploaded, so standard ones stand in.",
		len(emojis.Missing), len(pieces))
	switch {
	case err != nil:
		c.warn("Cannot list the emojis: "+err.Error(),
			"Try again. While the bot cannot list them either, standard ones stand in.")
	case !emojis.Fits():
		c.warn(missing, "The application has no room for them. Delete some under Emojis in the developer portal.")
	case len(emojis.Missing) > 0:
		c.warn(missing,
			"Run this release of the bot, with shard 0, for a minute. It uploads them, or logs why it cannot.")
	default:
		c.ok("All %d emojis are uploaded and up to date.", len(pieces))
	}
	return emojis.Present
}
