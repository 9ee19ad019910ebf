package cards_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pondbot/commands/chat"
	cardsgame "pondbot/commands/internal/games/cards"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/testing/playtest"
	"pondbot/commands/internal/text"
	"pondbot/engine/cards"
)

func readStack(t *testing.T, task string) cards.Stack {
	t.Helper()
	deal, err := cards.ParseCasual(strings.NewReader(strings.ReplaceAll(task, ";", "\n")))
	if err != nil {
		t.Fatal(err)
	}
	return cards.Stack(deal)
}

// stack taps a free button for each card.
func stack(t *testing.T, player playtest.Player, board chat.Reply, order ...int) chat.Reply {
	t.Helper()
	for _, card := range order {
		var buttons []chat.Button
		for _, row := range board.Plain().Rows {
			buttons = append(buttons, row.Buttons...)
		}
		isFree := func(b chat.Button) bool { return b.Label == show.Keycap(card, "") && !b.Disabled }
		i := slices.IndexFunc(buttons, isFree)
		if i < 0 {
			t.Fatalf("no %d is left under %s", card, board.Plain().Text)
		}
		board = player.Send(chat.Request{Control: buttons[i].ID})
	}
	return board
}

func says(t *testing.T, reply chat.Reply, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(strings.ReplaceAll(reply.Plain().Text, "\ufe0f\u20e3", ""), want) {
			t.Errorf("want %q in:\n%s", want, reply.Plain().Text)
		}
	}
}

func TestEveryStackCanBeWonButNotByLuck(t *testing.T) {
	for difficulty, oneIn := range map[puzzle.Difficulty]int{puzzle.Easy: 5, puzzle.Medium: 15, puzzle.Hard: 60} {
		for seed := range uint64(100) {
			s := readStack(t, cardsgame.Stack.Set(seed, difficulty))
			if winning, all := s.Orders(); winning == 0 || winning*oneIn > all || s.Wins(s.Hands[cards.A]) {
				t.Errorf("%v: %d of %d win, or it wins as it lies", s.Hands, winning, all)
			}
		}
	}
}

func TestASeedSetsTheSameStackInEveryRelease(t *testing.T) {
	for difficulty, want := range map[puzzle.Difficulty]string{
		puzzle.Easy:   "1 3 2 1 5 0; 4 3 5 3 2 0",
		puzzle.Medium: "1 6 6 2 2 6 0; 2 4 3 3 4 6 0",
		puzzle.Hard:   "5 3 2 3 3 4 3 0; 2 5 6 1 1 4 1 0",
		puzzle.Expert: "1 6 6 1 6 4 4 6 0; 5 1 2 4 4 4 3 1 0",
		puzzle.Master: "2 6 4 1 6 2 6 6 6 0; 1 2 2 4 4 3 1 2 6 0",
		puzzle.Legend: "2 6 3 1 6 4 6 6 6 0; 1 5 2 5 4 3 3 2 1 0",
	} {
		if got := cardsgame.Stack.Set(1, difficulty); got != want {
			t.Errorf("%s: got %s, want %s", difficulty, got, want)
		}
	}
}

func TestAFailedTryShowsThePlayUpToTheCardThatTook(t *testing.T) {
	player := playtest.NewPlayer(t, text.English)
	board := player.Tap(stack(t, player, player.Enter("stack", "1 3 2 1 5; 4 3 5 3 2"), 2, 5, 3, 1, 1), "✓")
	says(t, board, "Try 2 of 5", "**B** 3 → 2453\n**A** 3 is on the table")
	board = stack(t, player, board, 2, 5, 3, 1, 1)
	if again := player.Tap(board, "✓"); again.Outcome != chat.Refused {
		t.Errorf("the same order got %s", again.Plain().Text)
	}
	for range 5 {
		board = player.Tap(board, "⌫")
	}
	board = player.Tap(stack(t, player, board, 1, 1, 2, 3, 5), "✓")
	says(t, player.Tap(stack(t, player, board, 2, 5, 1, 3, 1), "✓"), "Stacked on try 3", "**B** 5 ✋ 24")
	got := player.Close()
	says(t, got.Review, "253 ❌ matches B's", "11 ❌ matches yours", "25131 ✅")
	if !got.Solved || got.Tries != 3 {
		t.Errorf("solved is %v, in %d tries", got.Solved, got.Tries)
	}
}

func TestHintsLeadFromAnyDraftToAWin(t *testing.T) {
	for _, say := range text.Languages {
		player := playtest.NewPlayer(t, say)
		wins := func(board chat.Reply) bool { return strings.Contains(board.Plain().Text, say.Text("stack.hint_wins")) }
		for _, level := range puzzle.Difficulties {
			for seed := range uint64(3) {
				hand := readStack(t, cardsgame.Stack.Set(seed, level)).Hands[cards.A]
				board := player.Type("cards stack", "difficulty", string(level), "seed", fmt.Sprint(seed))
				board = stack(t, player, board, hand...)
				hints := 0
				for ; !wins(board) && hints < 200; hints++ {
					board = player.Press(board, "game.button_hint")
				}
				says(t, player.Tap(board, "✓"), "🎉", say.Count("game.hints_used", int64(hints)))
			}
		}
	}
}

func TestAHintSaysWhyACardIsTakenBack(t *testing.T) {
	player := playtest.NewPlayer(t, text.English)
	deal := func(order ...int) chat.Reply { // 1 3 2 1 5 against 4 3 5 3 2
		return stack(t, player, player.Type("cards stack", "difficulty", "easy", "seed", "1"), order...)
	}
	says(t, player.Press(deal(2, 5, 3), "game.button_hint"), "3 is on the table by place 3", "🅰️ 25▫️")
	board := player.Press(deal(1, 2), "game.button_hint")
	says(t, board, "place 1 leads nowhere", "1 is first on the table", "So 1 **can't go in place 1**", "🅰️ ▫️")
	for range 20 {
		board = player.Press(board, "game.button_hint")
		if strings.Contains(board.Plain().Text, "Lay ") {
			break
		}
	}
	says(t, board, "Place 1", "Ruled out here: 1")
}

func TestAHarderTaskCanBeTypedBackAndHasAWorkedSolution(t *testing.T) {
	task := cardsgame.Stack.Set(1, puzzle.Legend)
	call := playtest.Call(t, chat.Request{})
	if got, err := cardsgame.Stack.ReadTask(call, task); err != nil || got != task {
		t.Errorf("%s became %s, %v", task, got, err)
	}
	worked := playtest.File(cardsgame.Stack.Solution(call, task), "why.txt")
	if !strings.Contains(worked, "Suppose that you lay") || strings.Count(worked, "Lay ") != 9 {
		t.Errorf("the worked solution is:\n%s", worked)
	}
}

func TestAHostsOwnStack(t *testing.T) {
	player := playtest.NewPlayer(t, text.English)
	for typed, want := range map[string]string{
		"1 2 3; 4 5 6":    "6 of its 6 orders",
		"1 1; 2 3":        "in every order",
		"1 2 3 0 4 5 0 6": "left over",
		"1 2 3\n4 5":      "equally long",
		"1 1 99; 1 2 3":   "from 1 to 20",

		"1 1 1 1 1 1 1 1 1 1; 1 1 1 1 1 1 1 1 1 1": "up to 9",
	} {
		says(t, player.Type("round start", "game", "stack", "task", typed), want)
	}
	for _, answer := range []string{
		"3 2 1 2; 1 3 3 2",
		"2 5 1 3 1; 4 3 5 3 2",
		"Q K A 3 A; 4 3 K 3 Q",
		"5 3 2 4 3 3 3 20; 2 5 6 1 1 4 1 9",
	} {
		task, err := cardsgame.Stack.ReadTask(playtest.Call(t, chat.Request{}), answer)
		if err != nil {
			t.Fatalf("%s: %v", answer, err)
		}
		s, typed := readStack(t, task), readStack(t, answer)
		if s.Wins(s.Hands[cards.A]) || !s.Wins(typed.Hands[cards.A]) || cardsgame.Stack.Rewrite(task) != task {
			t.Errorf("%s became %s", answer, task)
		}
		says(t, player.Enter("stack", answer), "Try 1")
	}
}
