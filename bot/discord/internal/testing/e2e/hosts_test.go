package e2e

import (
	"os"
	"strconv"
	"strings"
	"testing"
	"time"
)

func (s *stage) countPosts(text string) (count int) {
	for _, message := range s.discord.History(lobby) {
		if strings.Contains(message.Text, text) {
			count++
		}
	}
	return count
}

func TestAKillJustAfterACloseLeavesOneResult(t *testing.T) {
	s := playing(t, stateFile)
	for kill := range 8 {
		title := "Kill " + strconv.Itoa(kill)
		s.slash(moderator, "round start", "game:stones", "title:"+title)
		s.awaitPost(title)
		s.discord.Slash(moderator, "round close")
		time.Sleep(time.Duration(kill*kill) * time.Millisecond / 2) // any moment must do
		_ = s.bot.Stop(os.Kill)
		s.start(stateFile)
		s.slash(moderator, "round close") // in case the kill came first
		s.awaitPost("Stones · " + title)
	}
	s.slash(moderator, "round start", "game:stones", "title:Last")
	s.awaitPost("Last")
	if results := s.countPosts("Nobody played"); results != 8 {
		t.Errorf("8 rounds have %d results", results)
	}
}

func TestLeaksAreClosedOnDiscord(t *testing.T) {
	s := playing(t)
	card := s.startRound("minutes:5")
	s.moveStone(player1, s.press(player1, card, "Play"), 5, 0)
	board := s.press(player2, card, "Play")
	s.expectPrivate(s.slash(player2, "game show"), "try 1")
	s.press(player2, s.press(player2, board, "Give up"), "Give up")
	s.slash(moderator, "round close")
	s.awaitPost("1 of 2 solved")
	if table := s.slash(player1, "standings"); !strings.Contains(table.Text, "player1") || s.countPosts("player2") > 0 {
		t.Errorf("the standings are:\n%s", table.Text)
	}

	s.slash(moderator, "round start", "game:kuru", "seed:pond", "minutes:5")
	s.slash(player2, "round start", "game:kuru", "seed:pond")
	s.slash(player2, "round close")
	s.expectPrivate(s.press(player2, s.awaitPost("Nobody played"), "Solution"), "could give away")
}

func TestSlipsLoseNothingOnDiscord(t *testing.T) {
	s := playing(t)
	s.slash(player2, "frogs crack")
	s.slash(player2, "frogs guess", "code:1122")
	question := s.press(player2, s.slash(player1, "frogs duel"), "Accept")
	s.expectPrivate(question, "You have a game going")
	s.expectPublic(s.press(player2, question, "Leave it"), "your move")
	s.expectPrivate(s.slash(player1, "frogs watch", "code:1234"), "in a duel")
	s.expectPublic(s.slash(player2, "game stop"), "player2 left. player1 wins")

	s.slash(moderator, "night start", "games:stones")
	s.slash(moderator, "round close")
	s.expectPrivate(s.slash(moderator, "night start"), "already going")

	s.slash(moderator, "season start", "name:Cup")
	table := s.slash(player1, "standings")
	s.expectPrivate(s.await(s.use(player2, table, "standings-pick")), "Standings")
}
