package stonescmd

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"pondbot/commands/chat"
	"pondbot/engine/round"
	"pondbot/engine/stones"
)

func plainID(move string) string { return move }

func (tb table) press(t *testing.T, attempt *round.Attempt, control string, values ...string) {
	t.Helper()
	if form, err := (challenge{}).Play(tb.call(t, chat.Request{Values: values}), attempt, control); form != nil || err != nil {
		t.Fatalf("%s %q on %+v: %v, %v", control, values, attempt, form, err)
	}
}

// Teachers keep seeds from one year to the next.
func TestSeedSetsTheSameTaskInEveryRelease(t *testing.T) {
	for difficulty, want := range map[round.Difficulty]string{round.Easy: "5 9", round.Medium: "2 6 9 14", round.Hard: "3 8 10 13 14 16"} {
		if got := (challenge{}).Set(1997, difficulty); got != want {
			t.Errorf("%s: got %s, want %s", difficulty, got, want)
		}
	}
}

func TestEveryDisguiseIsWonFirstTimeByPerfectPlay(t *testing.T) {
	table := newTable()
	for difficulty := range stonesAt {
		for seed := range uint64(20) {
			task := challenge{}.Set(seed, difficulty)
			attempt := round.Attempt{Task: challenge{}.Disguise(task, table.random)}
			if attempt.Task == task {
				t.Errorf("%s has no disguise", task)
			}
			for !attempt.Done {
				board := challenge{}.Board(table.call(t, chat.Request{}), attempt, plainID)
				position := decodeTask(shownPosition(board)).Start
				table.press(t, &attempt, board.Rows[0].Menu.ID, encodeMove(stones.Sliding.BestMove(position)))
			}
			if !attempt.Solved || attempt.Tries != 1 || len(attempt.Mistakes) > 0 {
				t.Errorf("%s ended as %+v", task, attempt)
			}
		}
	}
}

func TestAttemptEndsAfterItsLastTry(t *testing.T) {
	table, attempt := newTable(), round.Attempt{Task: "1 4"}
	c := table.call(t, chat.Request{})
	for try := 1; try <= round.MaxTries; try++ {
		if try > 1 {
			table.press(t, &attempt, again)
		}
		table.press(t, &attempt, menuPrefix, "1 0")
		if attempt.Tries != try || attempt.Solved || attempt.Done != (try == round.MaxTries) {
			t.Fatalf("after try %d: %+v", try, attempt)
		}
	}
	if board := (challenge{}).Board(c, attempt, plainID); len(board.Rows) > 0 || strings.Contains(board.Text, "4 → 2") {
		t.Errorf("the last board has controls or the answer:\n%s", board.Text)
	}
	if want := []round.Mistake{{Kind: "slip", Number: 1}}; !slices.Equal(attempt.Mistakes, want) {
		t.Errorf("mistakes %v, want %v", attempt.Mistakes, want)
	}
	if review := (challenge{}).Review(c, attempt); !strings.Contains(review.Text, "Try 5, move 1: 1 → 0 gave the win away. **4 → 2**") {
		t.Errorf("the review says:\n%s", review.Text)
	}
}

func TestTryThatDragsOnIsEnded(t *testing.T) {
	table, attempt := newTable(), round.Attempt{Task: "1000 1002"}
	table.press(t, &attempt, formPrefix+"1000", "999")
	for from := 999; len(attempt.Moves) < longestTry; from-- {
		table.press(t, &attempt, formPrefix, strconv.Itoa(from), strconv.Itoa(from-1))
	}
	board := challenge{}.Board(table.call(t, chat.Request{}), attempt, plainID)
	if len(board.Rows) != 1 || board.Rows[0].Buttons[0].ID != again {
		t.Errorf("the board offers %+v", board.Rows)
	}
}

func TestIllegalMoveCostsNoTry(t *testing.T) {
	attempt := round.Attempt{Task: "1 4"}
	_, err := challenge{}.Play(newTable().call(t, chat.Request{Values: []string{"0"}}), &attempt, formPrefix+"4")
	if !isRefusal(err) || attempt.Tries != 0 || len(attempt.Moves) > 0 {
		t.Errorf("got %v and %+v", err, attempt)
	}
}

func TestHostsOwnTask(t *testing.T) {
	c := newTable().call(t, chat.Request{})
	for typed, want := range map[string]string{
		"9, 2, 5":                                "2 5 9",
		"Jumping 1 2 4":                          "1 2 4 jumping",
		"1 4 sliding":                            "1 4",
		"1 3 5":                                  "", // cannot be won
		"500 900":                                "500 900",
		"70000000 90000000 500000000 2000000000": "", // takes hundreds of moves
		"two":                                    "",
	} {
		got, err := challenge{}.Read(c, typed)
		if got != want || (want == "") != isRefusal(err) {
			t.Errorf("%q: got %q, %v, want %q", typed, got, err, want)
		}
	}
}
