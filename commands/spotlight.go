package commands

import (
	"context"

	"pondbot/commands/chat"
	"pondbot/commands/internal/round"
)

// OpenCards returns the cards of a channel's open rounds, for a front end that loses its messages in a restart.
func (b *Bot) OpenCards(ctx context.Context, channel string) ([]chat.Message, error) {
	c := b.world.NewCall(ctx, chat.Request{Channel: channel}, chat.Public, nil)
	return round.Handlers{Games: games}.OpenCards(c)
}
