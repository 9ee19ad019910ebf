package e2e

import (
	"encoding/csv"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"pondbot/bot/discord/internal/testing/loopback"
	"pondbot/bot/discord/internal/testing/player"
)

var rankedName = regexp.MustCompile(`player\d+`)

// startRound sets a round of stones that 5 → 0 wins, and returns its card.
func (s *stage) startRound(options ...string) loopback.Message {
	s.Helper()
	s.expectPrivate(s.slash(moderator, "round start", append(options, "game:stones", "task:5", "variants:false")...))
	return s.awaitPost("Beat me")
}

func (s *stage) export() [][]string {
	s.Helper()
	reply := s.slash(moderator, "round export")
	s.expectPrivate(reply)
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(string(reply.Files[0].Data), "\uFEFF"))).ReadAll()
	s.check(err)
	return rows[1:]
}

func TestAHundredPlayersPressAtOnce(t *testing.T) {
	const crowd = 100
	s := playing(t, stateFile)
	card := s.startRound()
	start := time.Now()
	// Everybody does everything twice, as if by a double click.
	allTwice := func(act func(n int) *loopback.Interaction) (replies [crowd]loopback.Message) {
		var clicks [2 * crowd]*loopback.Interaction
		for i := range clicks {
			clicks[i] = act(i / 2)
		}
		for i, click := range clicks {
			replies[i/2] = s.await(click)
		}
		return replies
	}
	boards := allTwice(func(n int) *loopback.Interaction {
		return s.discord.Use(player.Numbered(n, lobby), card, s.control(card, "Play"))
	})
	results := allTwice(func(n int) *loopback.Interaction {
		return s.discord.Use(player.Numbered(n, lobby), boards[n], s.control(boards[n], "0"))
	})
	for _, result := range results {
		s.expectPrivate(result, "You beat me on try 1")
	}
	card = s.awaitPost("100 of 100 done")
	if most := 2 + int(time.Since(start).Seconds()); card.Edits > most {
		t.Errorf("the card was edited %d times, want %d at most", card.Edits, most)
	}

	s.slash(moderator, "round close")
	s.awaitPost("100 of 100 solved")
	rows := s.export()
	seen := map[string]bool{}
	for _, row := range rows {
		if name, right, tries := row[1], row[4], row[5]; seen[name] || right != "yes" || tries != "1" {
			t.Errorf("row %q", row)
		}
		seen[row[1]] = true
	}
	if len(seen) != crowd {
		t.Errorf("%d players in the export", len(seen))
	}

	page := s.slash(player1, "standings")
	listed := rankedName.FindAllString(page.Text, -1)
	for _, more := player.Labelled(page, "More"); more; _, more = player.Labelled(page, "More") {
		page = s.press(player1, page, "More")
		listed = append(listed, rankedName.FindAllString(page.Text, -1)...)
	}
	slices.Sort(listed)
	if listed := len(slices.Compact(listed)); listed != crowd {
		t.Errorf("%d players in the standings", listed)
	}
}

func TestARoundSurvivesAKill(t *testing.T) {
	s := playing(t, stateFile)
	card := s.startRound("minutes:10")
	s.moveStone(player1, s.press(player1, card, "Play"), 5, 0)
	unfinished := s.press(player2, card, "Play")
	_ = s.bot.Stop(os.Kill)
	s.start(stateFile)

	s.expectPrivate(s.moveStone(player2, unfinished, 5, 0), "You beat me")
	s.awaitPost("2 of 2 done") // by the channel endpoint, as the token that posted the card is gone
	s.press(moderator, s.press(moderator, card, "Host"), "Close")
	s.awaitPost("2 of 2 solved")
	_ = s.bot.Stop(os.Kill)
	s.start(stateFile)
	s.expectPublic(s.slash(player1, "standings"), "player1", "player2")
}

func TestARoundWhereTheBotMayNotPost(t *testing.T) {
	s := playing(t)
	card := s.startRound()
	s.discord.ExpireTokens()
	s.discord.Fail(loopback.Fault{Route: loopback.ChannelEdit, Status: http.StatusForbidden, Code: 50001, Times: 100})
	board := s.press(player1, card, "Play")
	s.check(s.bot.Await(func() bool { return s.discord.Calls(loopback.ChannelEdit) > 0 }))
	s.expectPrivate(s.moveStone(player1, board, 5, 0), "You beat me")
	s.discord.Fail(loopback.Fault{Route: loopback.ChannelPost, Status: http.StatusForbidden, Code: 50013, Times: 100})
	s.slash(moderator, "round close")
	s.awaitPost("1 of 1 solved")
}
