package round

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
)

// inSpotlight leaves out members' own rounds, or any pupil could take over a classroom's screen.
func inSpotlight(r Round, message chat.Message) chat.Message {
	message.Spotlight = r.Official
	return message
}

// OpenCards has the oldest first.
func (h Handlers) OpenCards(c *play.Call) (cards []chat.Message, err error) {
	open, err := here(c, openRounds)
	for _, r := range open {
		cards = append(cards, h.card(c.StartedIn(r.Locale).ToChannel, r))
	}
	return cards, err
}
