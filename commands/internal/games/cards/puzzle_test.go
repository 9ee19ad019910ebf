package cards_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pondbot/commands/chat"
	cardsgame "pondbot/commands/internal/games/cards"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/testing/playtest"
	"pondbot/commands/internal/text"
	"pondbot/engine/cards"
)

// contestOutput is the three fields of the right answer.
func contestOutput(t *testing.T, task string) []string {
	t.Helper()
	deal, err := cards.Parse(strings.NewReader(task))
	if err != nil {
		t.Fatal(err)
	}
	result, err := deal.Play(t.Context(), cards.Budget)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(result.String(), "\n")[:3]
}

func TestSeedsOfRoundsArePinned(t *testing.T) {
	if got := cardsgame.Game.Set(2024, puzzle.Medium); got != "9; 6 1 1 5 2 0; 4 4 2 3 3 0" {
		t.Errorf("got %s", got)
	}
}

func TestEachPlayerNeedsTheirOwnAnswer(t *testing.T) {
	player := playtest.NewPlayer(t, text.English)
	for _, difficulty := range []puzzle.Difficulty{puzzle.Easy, puzzle.Medium, puzzle.Hard} {
		for seed := range uint64(20) {
			options := []string{"game", "cards", "seed", fmt.Sprint(seed), "difficulty", string(difficulty)}
			card := player.Type("round start", options...).FollowUps[0]
			board := player.Press(chat.Reply{Message: card}, "game.button_play")
			exported := player.Type("round export").Plain().Files[0].Data
			disguised := regexp.MustCompile(`[0-9]+; [0-9 ]+; [0-9 ]+`).Find(exported)
			board = player.Fill(board, "game.button_answer", contestOutput(t, cardsgame.Game.Set(seed, difficulty))...)
			player.Fill(board, "game.button_answer", contestOutput(t, string(disguised))...)
			if got := player.Close(); !got.Solved || got.Tries != 2 {
				t.Fatalf("%s: copying and then working it out gave %s", disguised, got.Review.Plain().Text)
			}
		}
	}
}

func TestAnswersAreMarked(t *testing.T) {
	const (
		example = "4; 1 4 2 3 0; 2 1 3 4 0"
		aWins   = "9; 5 0; 6 0"
	)
	for _, c := range []struct{ task, typed, want string }{
		{example, "2 3|3 4 1 4 2 1|0", "solved"},
		{example, "23|3,4,1,4,2,1,0|-", "solved"},
		{aWins, "A|6|5", "solved"},
		{"1; A K 0; 2 3 0", "k|2 3|a", "solved"},
		{example, "2 3|3 4 1 2 4 1|0", "order"},
		{example, "2 3|1 3 4|1 2 4", "count"},
		{example, "2 3|3 4|1 2 4 1", "capture"},
		{example, "2 3|3 4 1 4 2|0", "deck"},
		{example, "2 3|three|0", "refused"},
		{example, "2 3|0 4|0", "refused"},
		{example, "2 3|" + strings.Repeat("1 ", 100) + "|0", "refused"},
	} {
		player := playtest.NewPlayer(t, text.English)
		reply := player.Fill(player.Enter("cards", c.task), "game.button_answer", strings.Split(c.typed, "|")...)
		outcome := player.Close()
		got := "solved"
		if reply.Outcome == chat.Refused && outcome.Tries == 0 {
			got = "refused"
		} else if !outcome.Solved {
			got = "unsolved"
			mistake := cardsgame.Game.Mistake(text.English, puzzle.Mistake{Kind: c.want})
			if strings.Contains(outcome.Result.Plain().Text, mistake) {
				got = c.want
			}
		}
		if got != c.want {
			t.Errorf("%s: got %s, want %s", c.typed, got, c.want)
		}
	}
}

func TestRunningOutOfTriesOnTheLargestBoard(t *testing.T) {
	deal := cards.Random(12, 5, 1)
	for _, hand := range deal.Hands {
		for i := range hand {
			hand[i] = cards.MaxValue - hand[i]
		}
	}
	deal.Moves = 60
	for _, say := range text.Languages {
		player := playtest.NewPlayer(t, say)
		board := player.Enter("cards", deal.String())
		for try := 0; player.Playable(board); try++ {
			fields := slices.Repeat([]string{strings.Repeat(strconv.Itoa(cards.MaxValue-try)+" ", 24)}, 3)
			board = player.Fill(board, "game.button_answer", fields...)
			if player.Playable(board) && player.Fill(board, "game.button_answer", fields...).Outcome != chat.Refused {
				t.Fatal("an answer was taken twice")
			}
		}
		if got := player.Close(); got.Solved || got.Tries != 5 {
			t.Errorf("got %+v", got)
		}
	}
}

func TestOwnDealsThatMakeNoRound(t *testing.T) {
	longHand := "5\n" + strings.Repeat("1 ", 13) + "\n1"
	for _, typed := range []string{"1 2 0 3 4 0", "61 1 2 0 3 4 0", "0\n1\n2", longHand, "x"} {
		if task, err := cardsgame.Game.ReadTask(playtest.Call(t, chat.Request{}), typed); err == nil {
			t.Errorf("%q became %q", typed, task)
		}
	}
}
