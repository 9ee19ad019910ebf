package e2e

import (
	"flag"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"pondbot/bot/discord/internal/testing/loopback"
	"pondbot/bot/discord/internal/testing/player"
)

var released = flag.String("released", "", "a pondbot that writes format 1, to upgrade from")

// awaitControl waits for the nth message in a member's channel that has a control, counted from 1.
func (s *stage) awaitControl(who loopback.Member, prefix string, nth int) loopback.Message {
	s.Helper()
	var found []loopback.Message
	if !s.discord.Await(time.Minute, func() bool {
		found = slices.DeleteFunc(s.discord.History(who.Channel), func(message loopback.Message) bool {
			return !slices.ContainsFunc(message.Controls(), func(c loopback.Component) bool { return strings.HasPrefix(c.ID, prefix) })
		})
		return len(found) >= nth
	}) {
		s.Fatalf("no message has %s: %+v", prefix, s.discord.History(who.Channel))
	}
	return found[nth-1]
}

func TestAnUpgradeFromTheReleasedBinary(t *testing.T) {
	if *released == "" {
		t.Skip("give -released BINARY; the fixtures in commands/ cover format 1 without one")
	}
	s := newStage(t)
	// Only today's binary is held to today's habits.
	var upgraded atomic.Bool
	s.discord = loopback.Start(loopback.Options{IdentifyGap: time.Nanosecond, Deadline: time.Minute, Complain: func(err error) {
		if upgraded.Load() {
			t.Error(err)
		}
	}})
	t.Cleanup(s.discord.Close)
	s.binary = *released
	s.start(stateFile, "DISCORD_GUILD_ID="+player1.Guild) // the loopback would refuse that release's global commands
	frogs, stones := s.slash(player1, "frogs start"), s.slash(player1, "stones start", "position:1", "first:me")
	kuru, story := s.slash(player1, "kuru solve", "puzzle:"+kuruInput), s.slash(player1, "kuru new")
	cards, deal := s.slash(player1, "cards play", "deal:"+cardsInput), s.slash(player1, "cards deal")
	s.slash(moderator, "round start", "game:stones", "task:1", "variants:false")
	card := s.awaitControl(moderator, "round-play", 1)
	s.await(s.use(player1, s.await(s.use(player1, card, "round-play")), "round-move"))
	attempt := s.await(s.use(player2, card, "round-play"))
	nightHost, guest := moderator, player.Numbered(3, "501")
	nightHost.Channel = guest.Channel
	s.slash(nightHost, "night start", "rounds:2")
	nightCard := s.awaitControl(guest, "round-play", 1)
	nightBoard := s.await(s.use(guest, nightCard, "round-play"))

	s.binary = binary
	s.expectExit(s.launch(stateFile), "locked")
	_ = s.bot.Stop(os.Kill)
	upgraded.Store(true)
	s.start(stateFile, stateKey)

	redrawn := s.await(s.use(player1, frogs, "frogs-answer"))
	if then, now := player.Notation(frogs), player.Notation(redrawn); redrawn.ID != frogs.ID || len(then) != 4 || !slices.Equal(then, now) {
		t.Errorf("the guess was %v, and the board is now:\n%s", then, redrawn.Text)
	}
	s.await(s.use(player1, redrawn, "board-draft"))
	s.slash(player1, "frogs answer", "frogs:4", "snakes:0")
	s.await(s.use(player1, s.await(s.use(player1, stones, "stones-move")), "board-move"))
	s.expectOpenGames(0)
	s.await(s.use(player2, s.await(s.use(player2, cards, "cards-watch")), "cards-step"))
	s.await(s.use(player2, s.await(s.use(player2, kuru, "kuru-why")), "kuru-share"))
	s.await(s.use(player2, s.await(s.use(player2, story, "kuru-answer")), "board-draft"))
	s.await(s.use(player2, deal, "cards-predict"))
	s.await(s.use(player1, deal, "cards-show"))

	s.await(s.use(player2, s.await(s.use(player2, attempt, "round-move")), "board-move"))
	s.await(s.use(moderator, card, "round-close"))
	if rows := s.export(); len(rows) != 2 || rows[0][4] != "yes" || rows[1][4] != "yes" {
		t.Errorf("the results are %q", rows)
	}
	s.expectPublic(s.slash(player1, "standings"), "player1", "player2")
	s.await(s.use(guest, s.await(s.use(guest, nightBoard, "round-move")), "board-"))
	s.await(s.use(nightHost, nightCard, "night"))
	s.await(s.use(nightHost, s.awaitControl(guest, "round-results", 1), "round-results"))
	s.slash(nightHost, "night end")

	s.check(s.bot.Stop(os.Interrupt))
	for line := range strings.Lines(s.bot.Output()) {
		if strings.Contains(line, "outcome=") && !strings.Contains(line, "outcome=answered") {
			t.Errorf("not answered: %s", line)
		}
	}
	if !strings.Contains(s.bot.Output(), "outcome=answered") {
		t.Error("the log has no outcomes")
	}
}
