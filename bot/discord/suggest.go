package discord

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"pondbot/bot/discord/internal/encode"
	"pondbot/commands/chat"
)

// suggest completes an option. Discord allows no defer for that, and shows no message.
func (s *server) suggest(exchange *exchange, request chat.Request) chat.Outcome {
	ctx, cancel := context.WithDeadline(s.inFlight.working, exchange.arrived.Add(s.timing.callback))
	defer cancel()
	choices := encode.Suggestions(s.Bot.Handle(ctx, request).Suggestions)
	body := callbackBody{discordgo.InteractionApplicationCommandAutocompleteResult, choices}
	if err := exchange.callback(s.inFlight.sending, body); err != nil {
		s.Log.Debug("could not deliver suggestions", "error", err) // the next keystroke asks again
		return undelivered
	}
	return chat.Answered
}
