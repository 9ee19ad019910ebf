package roundcmd

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/rounds"
)

// inSpotlight leaves out members' own rounds, or any pupil could take over a classroom's screen.
func inSpotlight(r rounds.Round, message chat.Message) chat.Message {
	message.Spotlight = r.Official
	return message
}

// OpenCards has the oldest first.
func (h Handlers) OpenCards(c *play.Call) (cards []chat.Message) {
	for _, r := range openRounds(c) {
		cards = append(cards, h.card(c.StartedIn(r.Locale).ToChannel, r))
	}
	return cards
}

// Finished lists the members whose attempt at a round is over.
func (h Handlers) Finished(c *play.Call, id string) (members []string, err error) {
	r, err := h.find(c, id)
	if err != nil {
		return nil, err
	}
	results, err := h.results(c, r)
	for _, result := range results {
		if result.Attempt.Done {
			members = append(members, result.Player.ID)
		}
	}
	return members, err
}
