package cards_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"pondbot/commands/chat"
	"pondbot/commands/internal/testing/playtest"
	"pondbot/commands/internal/text"
	"pondbot/engine/cards"
)

func TestTheLargestDealFitsInEveryLanguage(t *testing.T) {
	deal := cards.Random(cards.MaxHand, cards.MaxValue, 1)
	deal.Hands[cards.B][2000] = deal.Hands[cards.A][0]
	deal.Moves = 5000
	result, err := deal.Play(t.Context(), cards.Budget)
	if err != nil {
		t.Fatal(err)
	}
	for _, say := range text.Languages {
		player := playtest.NewPlayer(t, say)
		player.Type("cards play")
		reply := player.Type("cards play", "deal", deal.String())
		if playtest.File(reply.Message, "cards-out.txt") != result.String() {
			t.Errorf("the output is not attached to %s", reply.Plain().Text)
		}
		board := player.Press(player.Press(reply, "cards.button_watch"), "cards.button_capture")
		if !strings.Contains(board.Plain().Text, "4002") {
			t.Errorf("got %s", board.Plain().Text)
		}
	}
}

func TestSteppingAtTheLastPossibleMove(t *testing.T) {
	player := playtest.NewPlayer(t, text.English)
	reply := player.Type("cards play", "deal", "1000000000000000000\n1 1 1 2\n3 3 3 4")
	board := player.Press(player.Press(player.Press(reply, "cards.button_watch"), "cards.button_end"), "paste.button_back")
	shared := player.Press(player.Press(reply, "cards.button_watch"), "paste.button_share")
	if !strings.Contains(board.Plain().Text, "Move 999,999,999,999,999,999 of") || board.Placement != chat.Replace || shared.Placement != chat.Public {
		t.Errorf("got %s", board.Plain().Text)
	}
}

func TestNoMoves(t *testing.T) {
	player := playtest.NewPlayer(t, text.English)
	board := player.Press(player.Type("cards play", "deal", "0\n1\n2"), "cards.button_watch")
	if !strings.Contains(board.Plain().Text, "A draw after 0 moves") || !player.Button(board, "paste.button_next").Disabled {
		t.Errorf("got %s", board.Plain().Text)
	}
}

func TestALongGameMovesToTheHeavyPool(t *testing.T) {
	deal := cards.Random(1000, 9, 1)
	deal.Moves = 600_000
	if got := playtest.NewPlayer(t, text.English).Type("cards play", "deal", deal.String()).Plain().Text; !strings.Contains(got, "after 600,000 moves") {
		t.Errorf("got %s", got)
	}
}

func TestACrowdPredicts(t *testing.T) {
	const crowd = 150
	host := playtest.NewPlayer(t, text.English)
	card := host.Type("cards deal", "seed", "2")
	predict := func(i int, key text.Key) chat.Reply {
		member := chat.Member{ID: strconv.Itoa(i), Name: fmt.Sprintf("_______________________pupil%03d", i)}
		return host.Send(chat.Request{Control: host.Button(card, key).ID, Member: member})
	}
	for i := range crowd {
		predict(i, "cards.outcome_a")
		predict(i, []text.Key{"cards.outcome_a", "cards.outcome_b", "cards.outcome_endless"}[i%3])
	}
	result := host.Press(card, "cards.button_show")
	if !strings.Contains(result.Plain().Text, "50 of 150") || strings.Count(playtest.File(result.Message, "right.txt"), "pupil") != crowd/3 {
		t.Errorf("got %s", result.Plain().Text)
	}
	if late := predict(0, "cards.outcome_endless"); late.Outcome != chat.Refused || !strings.Contains(late.Plain().Text, "already out") {
		t.Errorf("a late prediction got %s", late.Plain().Text)
	}
}
