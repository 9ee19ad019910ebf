package stones_test

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"pondbot/commands"
	"pondbot/commands/chat"
	stonesgame "pondbot/commands/internal/games/stones"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/testing/playtest"
	"pondbot/commands/internal/text"
	"pondbot/engine/stones"
)

var numberSpan = regexp.MustCompile("`([0-9 ]+)`")

// shownPosition reads a board as a script does.
func shownPosition(board chat.Reply) stones.Position {
	spans := numberSpan.FindAllStringSubmatch(board.Plain().Text, -1)
	position, _ := stones.ParsePosition(spans[len(spans)-1][1])
	return position
}

// slide taps a stone, unless it is the only one that can move, and then taps or types its square.
func slide(player playtest.Player, board chat.Reply, move stones.Move) chat.Reply {
	isChosen := strings.Contains(board.Plain().Text, fmt.Sprint("Move ", move.From, " to"))
	if !isChosen && strings.Contains(board.Plain().Text, "Which stone?") {
		board = player.Tap(board, fmt.Sprint(move.From))
	}
	for _, row := range board.Plain().Rows {
		if len(row.Buttons) > 0 && row.Buttons[0].Label == fmt.Sprint(move.From, " → …") {
			form := player.Tap(board, "…").Form
			return player.Send(chat.Request{Control: form.ID, Values: []string{fmt.Sprint(move.To)}})
		}
	}
	return player.Tap(board, fmt.Sprint(move.To))
}

func TestEveryMoveCanBeTapped(t *testing.T) {
	player := playtest.NewPlayer(t, text.English)
	for _, p := range []stones.Position{{2, 5, 9}, {0, 1, 9}, {3, 25}} {
		for _, rules := range []stones.Rules{stones.Sliding, stones.Jumping} {
			for stone := range p {
				for move := range rules.Moves(p, stone) {
					board := player.Type("stones start", "position", p.String(), "rules", string(rules))
					after := slide(player, board, move)
					if !strings.Contains(after.Plain().Text, fmt.Sprint("host: ", move.From, " → ", move.To)) {
						t.Errorf("%s %v: %v gave %s", rules, p, move, after.Plain().Text)
					}
				}
			}
		}
	}
}

func TestTheIdeaComesBeforeAnyXOR(t *testing.T) {
	player := playtest.NewPlayer(t, text.English)
	for position, want := range map[string]string{
		"1 4":           "**Close the gap** with 4 → 2",
		"3 4 8 9":       "Every gap is closed",
		"1 4 6 12":      "**Make the two gaps equal** with 12 → 9",
		"1 4 6 13":      "If they widen one, narrow it back",
		"1 4 6 9":       "The two gaps are equal",
		"1 3 5 8 10 15": "Keep the pairs in balance",
	} {
		got := player.Type("stones analyse", "position", position).Plain().Text
		before, _, found := strings.Cut(got, want)
		if !found || strings.Contains(before, "XOR") || !strings.Contains(got, "Why pairs?") {
			t.Errorf("%s: got %s", position, got)
		}
	}
}

// Teachers keep seeds from one year to the next.
func TestSeedSetsTheSameTaskInEveryRelease(t *testing.T) {
	for difficulty, want := range map[puzzle.Difficulty]string{
		puzzle.Easy:   "5 9",
		puzzle.Medium: "2 6 9 14",
		puzzle.Hard:   "3 8 10 13 14 16",
	} {
		if got := stonesgame.Game.Set(1997, difficulty); got != want {
			t.Errorf("%s: got %s, want %s", difficulty, got, want)
		}
	}
}

func TestEveryDisguiseIsWonFirstTimeByPerfectPlay(t *testing.T) {
	player := playtest.NewPlayer(t, text.English)
	for _, difficulty := range []puzzle.Difficulty{puzzle.Easy, puzzle.Medium, puzzle.Hard} {
		for seed := range uint64(20) {
			options := []string{"game", "stones", "seed", fmt.Sprint(seed), "difficulty", string(difficulty)}
			card := player.Type("round start", options...).FollowUps[0]
			board := player.Press(chat.Reply{Message: card}, "game.button_play")
			task := stonesgame.Game.Set(seed, difficulty)
			if shownPosition(board).String() == task {
				t.Errorf("%s has no disguise", task)
			}
			for player.Playable(board) {
				board = slide(player, board, stones.Sliding.BestMove(shownPosition(board)))
			}
			got := player.Close()
			if !got.Solved || got.Tries != 1 || strings.Contains(got.Result.Plain().Text, "mistake") {
				t.Errorf("%s ended as %s", task, got.Result.Plain().Text)
			}
		}
	}
}

func TestTheBoardAndTheReviewTellOfResigning(t *testing.T) {
	player := playtest.NewPlayer(t, text.English)
	says := func(reply chat.Reply, want string) {
		t.Helper()
		if !strings.Contains(reply.Plain().Text, want) {
			t.Errorf("want %q in:\n%s", want, reply.Plain().Text)
		}
	}
	board := player.Enter("stones", "7 10")
	for from := 7; from > 4; from-- {
		board = slide(player, board, stones.Move{From: from, To: from - 1})
	}
	says(board, "not resigning")
	board = player.Press(board, "stones.button_next_try")
	for _, want := range []string{"3 winning moves", "move 2 of 3", "move 3 of 3"} {
		says(board, want)
		board = slide(player, board, stones.Sliding.BestMove(shownPosition(board)))
	}
	says(board, "I resign")
	says(player.Close().Review, "Try 2: 3 winning moves in a row, so I resigned")
}

func TestAGivenUpBoardAsksForNoMove(t *testing.T) {
	player := playtest.NewPlayer(t, text.English)
	board := player.Press(player.Press(player.Enter("stones", "7 10"), "game.button_give_up"), "game.button_give_up")
	got := board.Plain().Text
	if !strings.Contains(got, "gave up") || strings.Contains(strings.ToLower(got), "move") {
		t.Errorf("got %s", got)
	}
}

func TestAttemptEndsAfterItsLastTry(t *testing.T) {
	player := playtest.NewPlayer(t, text.English)
	board := player.Enter("stones", "1 4")
	for try := 1; try <= puzzle.MaxTries; try++ {
		if try > 1 {
			board = player.Press(board, "stones.button_next_try")
		}
		board = slide(player, board, stones.Move{From: 1, To: 0})
	}
	if player.Playable(board) || strings.Contains(board.Plain().Text, "4 → 2") {
		t.Errorf("the last board has moves or the answer:\n%s", board.Plain().Text)
	}
	got := player.Close()
	const mistake = "giving the win away on move 1 (1 player)"
	if got.Solved || got.Tries != puzzle.MaxTries || !strings.Contains(got.Result.Plain().Text, mistake) {
		t.Errorf("the result says:\n%s", got.Result.Plain().Text)
	}
	if !strings.Contains(got.Review.Plain().Text, "Try 5, move 1: 1 → 0 gave the win away. **4 → 2**") {
		t.Errorf("the review says:\n%s", got.Review.Plain().Text)
	}
}

func TestTryThatDragsOnIsEnded(t *testing.T) {
	const movesEach = 100
	player := playtest.NewPlayer(t, text.English)
	board := player.Enter("stones", "1000 1002")
	for from := 1000; from > 1000-movesEach; from-- {
		board = slide(player, board, stones.Move{From: from, To: from - 1})
	}
	rows := board.Plain().Rows
	if len(rows) != 1 || len(rows[0].Buttons) != 3 || player.Button(board, "stones.button_next_try").Disabled {
		t.Errorf("the board offers %+v", rows)
	}
}

func TestIllegalMoveCostsNoTry(t *testing.T) {
	player := playtest.NewPlayer(t, text.English)
	refusal := slide(player, player.Enter("stones", "1 400"), stones.Move{From: 400, To: 0})
	if got := player.Close(); refusal.Outcome != chat.Refused || got.Tries != 0 {
		t.Errorf("got %s and %d tries", refusal.Plain().Text, got.Tries)
	}
}

func TestDoubleClickMakesOneMove(t *testing.T) {
	player := playtest.NewPlayer(t, text.English)
	opening := player.Type("stones start", "position", "2 5 9")
	chosen := player.Tap(opening, "5")
	first, second := player.Tap(chosen, "4"), player.Tap(chosen, "4")
	movedOnce := second.Plain().Text == first.Plain().Text && first.Plain().Text != opening.Plain().Text
	if second.Placement != chat.Replace || !movedOnce {
		t.Errorf("the clicks gave:\n%s\nand:\n%s", first.Plain().Text, second.Plain().Text)
	}
}

func BenchmarkMoveInChat(b *testing.B) {
	bot, err := commands.Open(commands.Settings{NoRateLimit: true})
	if err != nil {
		b.Fatal(err)
	}
	opening := chat.Request{
		Command: "stones start", Member: chat.Member{ID: "1"},
		Options: []chat.Option{{Name: "position", Text: "2 5 9 13"}},
	}
	move := chat.Request{
		Command: "stones move", Member: opening.Member,
		Options: []chat.Option{{Name: "from", Text: "13"}, {Name: "to", Text: "12"}},
	}
	for b.Loop() {
		b.StopTimer()
		bot.Handle(b.Context(), opening)
		b.StartTimer()
		if reply := bot.Handle(b.Context(), move); reply.Outcome != chat.Answered {
			b.Fatal(reply.Plain().Text)
		}
	}
}

func TestHostsOwnTask(t *testing.T) {
	c := playtest.Call(t, chat.Request{})
	for typed, want := range map[string]string{
		"9, 2, 5":                                "2 5 9",
		"Jumping 1 2 4":                          "1 2 4 jumping",
		"1 4 sliding":                            "1 4",
		"1 3 5":                                  "", // cannot be won
		"500 900":                                "500 900",
		"70000000 90000000 500000000 2000000000": "", // takes hundreds of moves
		"3 5 6 10, Pinned: 10":                   "3 5 6 10 pinned 10",
		"pinned 3 1 3 9 jumping":                 "1 3 9 jumping pinned 3",
		"3 5 6 10 pinned 9":                      "",
		"3 5 6 10 pinned":                        "",
		"1 4 pinned 4":                           "", // no other stone wins
		"two":                                    "",
	} {
		got, err := stonesgame.Game.ReadTask(c, typed)
		_, refused := errors.AsType[*play.Interruption](err)
		if got != want || (want == "") != refused {
			t.Errorf("%q: got %q, %v, want %q", typed, got, err, want)
		}
	}
}

func TestAHostCanSetAnyTaskThatALevelSets(t *testing.T) {
	c := playtest.Call(t, chat.Request{})
	for _, difficulty := range []puzzle.Difficulty{puzzle.Expert, puzzle.Master, puzzle.Legend} {
		for seed := range uint64(100) {
			task := stonesgame.Game.Disguise(stonesgame.Game.Set(seed, difficulty), c.Rand)
			if got, err := stonesgame.Game.ReadTask(c, task); got != task {
				t.Errorf("%q is read as %q, %v", task, got, err)
			}
		}
	}
}
