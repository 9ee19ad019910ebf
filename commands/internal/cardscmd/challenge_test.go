package cardscmd_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pondbot/commands/internal/cardscmd"
	"pondbot/commands/internal/playtest"
	"pondbot/commands/internal/text"
	"pondbot/engine/cards"
	"pondbot/engine/round"
)

var challenge = cardscmd.Game.Challenge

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

func answer(t *testing.T, task string, fields ...string) (round.Attempt, error) {
	attempt := round.Attempt{Task: task}
	_, err := challenge.Play(playtest.Call(t, text.English, fields...), &attempt, "answer")
	return attempt, err
}

func TestSeedsOfRoundsArePinned(t *testing.T) {
	if got := challenge.Set(2024, round.Medium); got != "9; 6 1 1 5 2 0; 4 4 2 3 3 0" {
		t.Errorf("got %s", got)
	}
}

func TestEachPlayerNeedsTheirOwnAnswer(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, difficulty := range []round.Difficulty{round.Easy, round.Medium, round.Hard} {
		for seed := range uint64(20) {
			task := challenge.Set(seed, difficulty)
			disguised := challenge.Disguise(task, rng)
			own, _ := answer(t, disguised, contestOutput(t, disguised)...)
			copied, _ := answer(t, disguised, contestOutput(t, task)...)
			if !own.Solved || !own.Done || copied.Solved || copied.Tries != 1 {
				t.Fatalf("%s: got %+v and %+v", task, own, copied)
			}
		}
	}
}

func TestAnswersAreMarked(t *testing.T) {
	const example, aWins = "4; 1 4 2 3 0; 2 1 3 4 0", "9; 5 0; 6 0"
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
		attempt, err := answer(t, c.task, strings.Split(c.typed, "|")...)
		got := "solved"
		if err != nil && attempt.Tries == 0 {
			got = "refused"
		} else if !attempt.Solved {
			got = attempt.Mistakes[0].Kind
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
	task, err := challenge.Read(playtest.Call(t, text.English), deal.String())
	if err != nil {
		t.Fatal(err)
	}
	attempt := round.Attempt{Task: task}
	for !attempt.Done {
		fields := slices.Repeat([]string{strings.Repeat(strconv.Itoa(cards.MaxValue-attempt.Tries)+" ", 24)}, 3)
		for _, refused := range []bool{false, true} {
			if _, err := challenge.Play(playtest.Call(t, text.English, fields...), &attempt, "answer"); (err != nil) != refused {
				t.Fatalf("an answer is taken once, but got %v", err)
			}
		}
		for _, say := range text.Languages {
			c := playtest.Call(t, say)
			form, _ := challenge.Play(c, &attempt, "answer")
			playtest.FormFits(t, form)
			playtest.Fits(t, challenge.Board(c, attempt, func(move string) string { return move }), 1700)
			playtest.Fits(t, challenge.Review(c, attempt), 1800)
			playtest.Fits(t, challenge.Reveal(c, task), 1000)
		}
	}
	if attempt.Solved || attempt.Tries != 5 {
		t.Errorf("got %+v", attempt)
	}
}

func TestOwnDealsThatMakeNoRound(t *testing.T) {
	for _, typed := range []string{"1 2 0 3 4 0", "61 1 2 0 3 4 0", "0\n1\n2", "5\n" + strings.Repeat("1 ", 13) + "\n1", "x"} {
		if task, err := challenge.Read(playtest.Call(t, text.English), typed); err == nil {
			t.Errorf("%q became %q", typed, task)
		}
	}
}
