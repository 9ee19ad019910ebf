package e2e

import (
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"pondbot/bot/discord/internal/testing/loopback"
)

// awaitControl waits for the nth message in a member's channel that has a control, counted from 1.
func (s *stage) awaitControl(who loopback.Member, prefix string, nth int) loopback.Message {
	s.Helper()
	var found []loopback.Message
	if !s.discord.Await(time.Minute, func() bool {
		found = slices.DeleteFunc(s.discord.History(who.Channel), func(message loopback.Message) bool {
			return !slices.ContainsFunc(message.Controls(), func(c loopback.Component) bool {
				return strings.HasPrefix(c.ID, prefix)
			})
		})
		return len(found) >= nth
	}) {
		s.Fatalf("no message has %s: %+v", prefix, s.discord.History(who.Channel))
	}
	return found[nth-1]
}

func TestNextRoundIsPostedOnceAfterAnOutage(t *testing.T) {
	for name, killed := range map[string]bool{"running on": false, "killed in it": true} {
		t.Run(name, func(t *testing.T) {
			s := playing(t, stateFile)
			s.slash(moderator, "night start")
			s.awaitControl(moderator, "round-play", 1)
			routes := []loopback.Route{
				loopback.Callback, loopback.WebhookPost, loopback.WebhookEdit, loopback.ChannelPost,
			}
			for _, route := range routes {
				s.discord.Fail(loopback.Fault{Route: route, Status: http.StatusServiceUnavailable, Times: 1000})
			}
			s.discord.Slash(moderator, "night next")
			s.awaitOutput(s.bot, "could not deliver a reply")
			if killed {
				_ = s.bot.Stop(os.Kill)
			}
			s.discord.Heal()
			if killed {
				s.start(stateFile)
			}

			result := s.awaitControl(moderator, "round-results", 1)
			card := s.awaitControl(moderator, "round-play", 2)
			s.check(s.bot.Stop(os.Interrupt))
			history := s.discord.History(lobby)
			if len(history) != 3 || history[1].ID != result.ID || history[2].ID != card.ID {
				t.Errorf("want a card, its result and the next card, got %+v", history)
			}
		})
	}
}
