package kuru_test

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"pondbot/commands/chat"
	kurugame "pondbot/commands/internal/games/kuru"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/testing/playtest"
	"pondbot/commands/internal/text"
)

func says(t *testing.T, reply chat.Reply, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if got := reply.Plain().Text; !strings.Contains(got, want) {
			t.Errorf("want %q in:\n%s", want, got)
		}
	}
}

func offers(reply chat.Reply, label string) bool {
	for _, row := range reply.Plain().Rows {
		for _, button := range row.Buttons {
			if button.Label == label {
				return true
			}
		}
	}
	return false
}

func newBoard(player playtest.Player, level puzzle.Difficulty, seed int) chat.Reply {
	post := player.Type("kuru new", "difficulty", string(level), "seed", strconv.Itoa(seed))
	return player.Press(post, "game.button_answer")
}

// gap matches where a part of a sentence is missing.
var gap = regexp.MustCompile(`  | [,.]|[{}]|\.\.`)

func TestHintsAloneOpenTheVault(t *testing.T) {
	for _, say := range text.Languages {
		player := playtest.NewPlayer(t, say)
		for _, level := range puzzle.Difficulties {
			for seed := range 4 {
				board := newBoard(player, level, seed)
				hints := 0
				for !offers(board, say.Text("kuru.button_check")) && hints < 100 {
					board = player.Press(board, "game.button_hint")
					hints++
					if gap.MatchString(board.Plain().Text) {
						t.Errorf("a gap in:\n%s", board.Plain().Text)
					}
				}
				opened := player.Press(board, "kuru.button_check")
				says(t, opened, say.Text("kuru.right"), say.Count("game.hints_used", int64(hints)))
			}
		}
	}
}

func TestAHintTakesOffAWrongAnimalAndSkipsWhatIsKnown(t *testing.T) {
	player := playtest.NewPlayer(t, text.English)
	names := strings.Fields(text.English.Text("kuru.animals"))
	order := solution(t, kurugame.Game.Set(3, puzzle.Expert))
	board := player.Tap(newBoard(player, puzzle.Expert, 3), names[order[1]-1])
	board = player.Press(board, "game.button_hint")
	says(t, board, "does not belong on the first door", "❓🚪🚪🚪🚪🚪")
	for _, animal := range order[:len(order)-1] {
		board = player.Tap(board, names[animal-1])
	}
	board = player.Press(board, "game.button_hint")
	says(t, board, "the sixth door")
	says(t, player.Press(board, "kuru.button_check"), "The vault opens", "2 hints")
}

func TestARoundOnAHostsExtendedPuzzle(t *testing.T) {
	player := playtest.NewPlayer(t, text.English)
	board := player.Enter("kuru", "3 3 4 3 1 5 1 2 3 3 2")
	if offers(board, "Hint") {
		t.Error("a round has hints")
	}
	board = player.Fill(board, "game.button_type", "1 2 3")
	says(t, board, "3rd: not 🦅 ✓", "🦂 earlier than 🦁 ❌", "🦁 next to 🦅 ✓")
	exported := string(player.Type("round export").Plain().Files[0].Data)
	if !strings.Contains(exported, "1 3 3 4 3 1 5 1 2") {
		t.Errorf("the export is %s", exported)
	}
	player.Fill(board, "game.button_type", "3 2 1")
	got := player.Close()
	says(t, got.Result, "breaking statement 1")
	if !got.Solved || got.Tries != 2 {
		t.Errorf("solved is %v, in %d tries", got.Solved, got.Tries)
	}
}

func TestACopiedPuzzleIsSolvedAndExplained(t *testing.T) {
	player := playtest.NewPlayer(t, text.English)
	copied := player.Press(player.Type("kuru new", "difficulty", "legend", "seed", "5"), "kuru.button_copy")
	listing := strings.Split(copied.Plain().Text, "```")[1]
	solved := player.Type("kuru solve", "puzzle", listing)
	says(t, solved, solution(t, kurugame.Game.Set(5, puzzle.Legend)).String())
	if proof := turnPages(player, solved); !strings.Contains(proof, "Suppose that") {
		t.Errorf("no supposition in:\n%s", proof)
	}
}

func TestEachVerdictOnAnExtendedPuzzleIsExplained(t *testing.T) {
	player := playtest.NewPlayer(t, text.English)
	for typed, want := range map[string]string{
		"12 1\n4 1 2":                     "239,500,800 orders fit",
		"3 2\n1 1 1\n5 2 3":               "The same in all: 1st: 🦁",
		"3 4\n4 1 2\n5 1 2\n4 2 3\n4 3 1": "Statements 1, 3 and 4 can't all be true",
		"3 2\n1 1 1\n4 2 1":               "🦁 had only 1st left, and now has no door",
		"12 3\n5 1 2\n5 2 3\n5 3 1":       "no door left",
	} {
		if proof := turnPages(player, player.Type("kuru solve", "puzzle", typed)); !strings.Contains(proof, want) {
			t.Errorf("want %q in:\n%s", want, proof)
		}
	}
}

func TestTheHarderLevelsHaveTheirOwnSizes(t *testing.T) {
	player := playtest.NewPlayer(t, text.English)
	for _, doors := range []string{"5", "9"} {
		says(t, player.Type("kuru new", "difficulty", "master", "doors", doors), "6 to 8 doors")
	}
	says(t, player.Type("kuru new", "difficulty", "expert", "doors", "8"), "🦊", "expert")
}
