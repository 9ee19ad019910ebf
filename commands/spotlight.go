package commands

import (
	"context"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/roundcmd"
)

// OpenCards returns the cards of a channel's open rounds, for a front end that loses its messages in a restart.
func (b *Bot) OpenCards(ctx context.Context, channel string) []chat.Message {
	return roundcmd.Handlers{Games: games}.OpenCards(b.unasked(ctx, channel))
}

// Finished returns the IDs of the members who are done with a round. It does not tell how they did.
func (b *Bot) Finished(ctx context.Context, channel, round string) ([]string, error) {
	return roundcmd.Handlers{Games: games}.Finished(b.unasked(ctx, channel), round)
}

func (b *Bot) unasked(ctx context.Context, channel string) *play.Call {
	return b.world.NewCall(ctx, chat.Request{Channel: channel}, chat.Public, nil)
}
