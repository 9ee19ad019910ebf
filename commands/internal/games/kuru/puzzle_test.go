package kuru_test

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pondbot/commands/chat"
	kurugame "pondbot/commands/internal/games/kuru"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/testing/playtest"
	"pondbot/commands/internal/text"
	"pondbot/engine/kuru"
)

func solution(t *testing.T, task string) kuru.Order {
	t.Helper()
	puzzles, err := kuru.ParseExtended(strings.NewReader(task))
	if err != nil {
		t.Fatal(err)
	}
	return puzzles.First().Solve().Order
}

func TestSeedsOfRoundsArePinned(t *testing.T) {
	if got := kurugame.Game.Set(2024, puzzle.Medium); got != "1 6 5 2 4 1 2 2 5 4 6 1 3 3 2 1 3 6 2 2 1 4" {
		t.Errorf("got %s", got)
	}
}

func TestOneTapADoorInAnyOrder(t *testing.T) {
	player := playtest.NewPlayer(t, text.English)
	task := kurugame.Game.Set(1, puzzle.Easy)
	names, order := strings.Fields(text.English.Text("kuru.animals")), solution(t, task)
	board := player.Press(player.Enter("kuru", task), "kuru.button_skip")
	for _, animal := range append(order[1:], order[0]) {
		board = player.Tap(board, names[animal-1])
	}
	if ticks := strings.Count(board.Plain().Text, "✓"); ticks != strings.Count(board.Plain().Text, ": ") {
		t.Errorf("only %d clues are ticked in:\n%s", ticks, board.Plain().Text)
	}
	player.Press(board, "kuru.button_check")
	if got := player.Close(); !got.Solved || got.Tries != 1 || strings.Contains(got.Result.Plain().Text, "mistake") {
		t.Errorf("got %s", got.Result.Plain().Text)
	}
}

func TestAnAnswerCannotBePassedAlong(t *testing.T) {
	player := playtest.NewPlayer(t, text.English)
	mistakes := map[string]bool{}
	enter := func() (board chat.Reply, own kuru.Order) {
		card := player.Type("round start", "game", "kuru", "seed", "1", "difficulty", "easy").FollowUps[0]
		board = player.Press(chat.Reply{Message: card}, "game.button_play")
		exported := player.Type("round export").Plain().Files[0].Data
		return board, solution(t, string(regexp.MustCompile(`1 5 [0-9 ]+`).Find(exported)))
	}
	for range 20 {
		board, _ := enter()
		player.Fill(board, "game.button_type", solution(t, kurugame.Game.Set(1, puzzle.Easy)).String())
		if copied := player.Close(); copied.Solved || copied.Tries != 1 {
			t.Fatalf("copying gave %s", copied.Review.Plain().Text)
		}
		board, own := enter()
		own[0], own[1] = own[1], own[0]
		player.Fill(board, "game.button_type", own.String())
		mistakes[regexp.MustCompile(`breaking statement \d+`).FindString(player.Close().Result.Plain().Text)] = true
	}
	if len(mistakes) != 1 || mistakes[""] {
		t.Errorf("the same slip gave %v", mistakes)
	}
}

func TestRunningOutOfTriesOnTheLargestBoard(t *testing.T) {
	p := chain(20, false)
	p.Statements = append(p.Statements, p.Statements[11:17]...)
	for _, say := range text.Languages {
		player := playtest.NewPlayer(t, say)
		order := p.Solve().Order
		slices.Reverse(order)
		board := player.Enter("kuru", p.String())
		for player.Playable(board) {
			order = append(order[1:], order[0])
			board = player.Fill(board, "game.button_type", order.String())
			if !player.Playable(board) {
				break
			}
			if player.Fill(board, "game.button_type", order.String()).Outcome != chat.Refused {
				t.Fatal("the same order cost a second try")
			}
		}
		if got := player.Close(); got.Solved || got.Tries != 5 {
			t.Errorf("got %+v", got)
		}
	}
}

func TestOwnPuzzlesThatMakeNoRound(t *testing.T) {
	for typed, want := range map[string]string{
		"3 0": "several orders fit", "2 2 1 1 1 1 2 1": "no order fits", "2 1 0 1 0": "one puzzle",
		chain(21, false).String(): "2 to 20 doors", "2 1 1 1 x": "“x”",
	} {
		_, err := kurugame.Game.ReadTask(playtest.Call(t, chat.Request{}), typed)
		if refusal, ok := errors.AsType[*play.Interruption](err); !ok || !strings.Contains(refusal.Plain().Text, want) {
			t.Errorf("%q: got %v", typed, refusal)
		}
	}
}
