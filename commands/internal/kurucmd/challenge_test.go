package kurucmd_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pondbot/commands/internal/kurucmd"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/playtest"
	"pondbot/commands/internal/text"
	"pondbot/engine/kuru"
	"pondbot/engine/round"
)

var challenge = kurucmd.Game.Challenge

func solution(t *testing.T, task string) kuru.Order {
	t.Helper()
	puzzles, err := kuru.Parse(strings.NewReader(task))
	if err != nil {
		t.Fatal(err)
	}
	return puzzles[0].Solve().Order
}

func move(t *testing.T, attempt *round.Attempt, name string, values ...string) {
	t.Helper()
	if form, err := challenge.Play(playtest.Call(t, text.English, values...), attempt, name); form != nil || err != nil {
		t.Fatalf("%s %v: got %v, %v", name, values, form, err)
	}
}

func TestSeedsOfRoundsArePinned(t *testing.T) {
	if got := challenge.Set(2024, round.Medium); got != "1 6 5 2 4 1 2 2 5 4 6 1 3 3 2 1 3 6 2 2 1 4" {
		t.Errorf("got %s", got)
	}
}

func TestSolvingWithMenusInAnyOrder(t *testing.T) {
	attempt := round.Attempt{Task: challenge.Set(1, round.Hard)}
	move(t, &attempt, "animal", "1")
	for i, animal := range slices.Backward(solution(t, attempt.Task)) {
		move(t, &attempt, "door", strconv.Itoa(i+1))
		move(t, &attempt, "animal", strconv.Itoa(animal))
	}
	move(t, &attempt, "check")
	if !attempt.Solved || !attempt.Done || attempt.Tries != 1 || len(attempt.Mistakes) > 0 {
		t.Errorf("got %+v", attempt)
	}
}

func TestAnAnswerCannotBePassedAlong(t *testing.T) {
	task, rng := challenge.Set(1, round.Easy), rand.New(rand.NewPCG(1, 2))
	var mistakes [][]round.Mistake
	for range 20 {
		copied := round.Attempt{Task: challenge.Disguise(task, rng)}
		swapped, own := copied, solution(t, copied.Task)
		own[0], own[1] = own[1], own[0]
		move(t, &copied, "type", solution(t, task).String())
		move(t, &swapped, "type", own.String())
		if mistakes = append(mistakes, swapped.Mistakes); copied.Solved || !slices.Equal(mistakes[0], swapped.Mistakes) {
			t.Fatalf("copying gave %+v, and the same slip gave %v", copied, mistakes)
		}
	}
}

func TestRunningOutOfTriesOnTheLargestBoard(t *testing.T) {
	p := chain(20, false)
	p.Statements = append(p.Statements, p.Statements[11:17]...)
	task, err := challenge.Read(playtest.Call(t, text.English), p.String())
	if err != nil {
		t.Fatal(err)
	}
	attempt, order := round.Attempt{Task: task}, solution(t, task)
	slices.Reverse(order)
	for !attempt.Done {
		order = append(order[1:], order[0])
		move(t, &attempt, "type", order.String())
		if _, err := challenge.Play(playtest.Call(t, text.English), &attempt, "check"); err == nil {
			t.Fatal("the same order cost a second try")
		}
		for _, say := range text.Languages {
			c := playtest.Call(t, say)
			board := challenge.Board(c, attempt, func(move string) string { return move })
			if playtest.Fits(t, board, 1700); attempt.Done != (len(board.Rows) == 0) {
				t.Errorf("try %d has %d rows", attempt.Tries, len(board.Rows))
			}
			playtest.Fits(t, challenge.Review(c, attempt), 1800)
			playtest.Fits(t, challenge.Reveal(c, task), 1100)
		}
	}
	if attempt.Solved || attempt.Tries != 5 {
		t.Errorf("got %+v", attempt)
	}
}

func TestOwnPuzzlesThatMakeNoRound(t *testing.T) {
	for typed, want := range map[string]string{
		"3 0": "several orders fit", "2 2 1 1 1 1 2 1": "no order fits", "2 1 0 1 0": "one puzzle",
		chain(21, false).String(): "2 to 20 doors", "2 1 1 1 x": "“x”",
	} {
		_, err := challenge.Read(playtest.Call(t, text.English), typed)
		if refusal, ok := errors.AsType[*play.Interruption](err); !ok || !strings.Contains(refusal.Text, want) {
			t.Errorf("%q: got %v", typed, refusal)
		}
	}
}
