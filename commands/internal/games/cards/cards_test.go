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
	watched := player.Press(reply, "cards.button_watch")
	board := player.Press(player.Press(watched, "cards.button_end"), "paste.button_back")
	shared := player.Press(watched, "paste.button_share")
	says(t, board, "Move 999,999,999,999,999,999 of")
	if board.Placement != chat.Replace || shared.Placement != chat.Public {
		t.Errorf("the board is placed as %v, and its copy as %v", board.Placement, shared.Placement)
	}
}

func TestNoMoves(t *testing.T) {
	player := playtest.NewPlayer(t, text.English)
	board := player.Press(player.Type("cards play", "deal", "0\n1\n2"), "cards.button_watch")
	says(t, board, "A draw after 0 moves")
	if !player.Button(board, "paste.button_next").Disabled {
		t.Error("there is a next move")
	}
}

func TestALongGameMovesToTheHeavyPool(t *testing.T) {
	deal := cards.Random(1000, 9, 1)
	deal.Moves = 600_000
	says(t, playtest.NewPlayer(t, text.English).Type("cards play", "deal", deal.String()), "after 600,000 moves")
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
	says(t, result, "50 of 150")
	if named := strings.Count(playtest.File(result.Message, "right.txt"), "pupil"); named != crowd/3 {
		t.Errorf("%d are named", named)
	}
	late := predict(0, "cards.outcome_endless")
	if late.Outcome != chat.Refused || !strings.Contains(late.Plain().Text, "already out") {
		t.Errorf("a late prediction got %s", late.Plain().Text)
	}
}
