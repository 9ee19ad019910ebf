package e2e

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"pondbot/bot/discord/internal/testing/loopback"
	"pondbot/bot/discord/internal/testing/player"
)

// These are the things that players of other bots complain of.

func TestADoubleClickIsOneMove(t *testing.T) {
	s := playing(t)
	board := s.press(player1, s.slash(player1, "frogs start"), "🐸 1")
	button := s.control(board, "🐍 1")
	clicks := []*loopback.Interaction{s.discord.Use(player1, board, button), s.discord.Use(player1, board, button)}
	for _, click := range clicks {
		s.expectPublic(s.await(click), "guess 2")
	}
	if history := s.discord.History(lobby); len(history) != 1 {
		t.Errorf("%d messages in the channel, want only the board", len(history))
	}
}

func TestBystandersAndLatecomersAreToldPrivately(t *testing.T) {
	s := playing(t)
	board := s.slash(player1, "frogs start")
	s.expectPrivate(s.answer(player2, board, secret), "player1", "/frogs start")
	s.finishFrogs(player1, board)
	s.expectPrivate(s.answer(player1, board, secret), "over", "/frogs start")
}

func TestThirtyPeopleStartAtOnce(t *testing.T) {
	s := playing(t)
	var starts []*loopback.Interaction
	for n := range 30 {
		starts = append(starts, s.discord.Slash(player.Numbered(n, lobby), "frogs start"))
	}
	for n, start := range starts {
		s.expectPublic(s.await(start), fmt.Sprint("player", n, " "), "guess 1")
	}
	if open := s.bot.Metric("pondbot_open_games"); open != 30 {
		t.Errorf("%v open games", open)
	}
}

func TestADeletedBoardCanBeShownAndStopped(t *testing.T) {
	s := playing(t)
	board := s.slash(player1, "stones start", "position:2 5 9")
	s.discord.Delete(board.ID)
	s.expectPublic(s.slash(player1, "game show"), "`2 5 9`")
	whose := loopback.Option{Name: "member", Member: player1}
	s.expectPrivate(s.await(s.discord.Slash(player2, "game stop", whose)), "Manage Messages")
	s.expectPublic(s.await(s.discord.Slash(moderator, "game stop", whose)), "over")
}

func TestALostPermissionIsNamedAndTheGameGoesOn(t *testing.T) {
	s := playing(t)
	board := s.slash(player1, "frogs start")
	s.discord.Fail(loopback.Fault{Route: loopback.Callback, WithFiles: true, Status: http.StatusForbidden, Code: 50013},
		loopback.Fault{Route: loopback.WebhookEdit, WithFiles: true, Status: http.StatusForbidden, Code: 50013})
	s.expectPublic(s.slash(player1, "stones start", "position:2 5 40"), "`2 5 40`")
	s.awaitOutput(s.bot, `command="stones start"`)
	s.expectPublic(s.press(player1, board, "🐸 1"), "Attach Files")
}

func TestAnUndeliveredMoveShowsAtTheNextClick(t *testing.T) {
	s := playing(t)
	board := s.press(player1, s.slash(player1, "frogs start"), "🐸 1")
	s.discord.Fail(loopback.Fault{Route: loopback.Callback, Status: http.StatusNotFound, Code: 10062, Times: 2})
	s.discord.Use(player1, board, s.control(board, "🐍 1"))
	s.awaitOutput(s.bot, "could not deliver")
	s.discord.Heal()
	s.expectPublic(s.press(player1, board, "🐍 0"), "guess 2", "🐸🐍\n")
	s.expectPublic(s.slash(player1, "game show"), "guess 2", "🐸🐍\n")
}

func TestButtonsOutliveTheirTokensAndTheConnection(t *testing.T) {
	s := playing(t)
	board := s.slash(player1, "frogs start")
	s.discord.ExpireTokens()
	s.discord.Strike(0, loopback.Drop)
	s.check(s.bot.Await(func() bool { return s.discord.Connected(0) }))
	s.finishFrogs(player1, board)
}

func TestANicknameStaysText(t *testing.T) {
	s := playing(t)
	rascal := player1
	rascal.Nick = "@everyone **[a](https://b.test)"
	board := s.slash(rascal, "frogs start")
	if strings.Contains(board.Text, "**[a](") || !strings.Contains(board.Text, "everyone") {
		t.Errorf("the name is missing, or is still markdown:\n%s", board.Text)
	}
	logged := func(text string) bool { return strings.Contains(s.bot.Output(), text) }
	if slices.ContainsFunc([]string{"everyone", rascal.ID, rascal.Username}, logged) {
		t.Error("the log names a user")
	}
}
