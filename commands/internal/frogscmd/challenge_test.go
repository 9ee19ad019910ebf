package frogscmd

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pondbot/engine/frogs"
	"pondbot/engine/round"
)

func TestASeedSetsTheSameCodeInEveryRelease(t *testing.T) {
	for difficulty, want := range map[round.Difficulty]string{round.Easy: "3x5: 2 4 4", round.Medium: "4x6: 5 3 6 6", round.Hard: "5x6: 5 3 6 6 4"} {
		if got := (challenge{}).Set(2026, difficulty); got != want {
			t.Errorf("%s: got %q, want %q", difficulty, got, want)
		}
	}
}

// repeats is how often each colour occurs, which is all that tells codes apart before the first guess.
func repeats(task string) []int {
	size, code := readTask(task)
	counts := make([]int, size.Colours)
	for _, colour := range code.Colours() {
		counts[colour-1]++
	}
	slices.Sort(counts)
	return counts
}

func TestADisguiseIsAnotherCodeOfTheSameShape(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for difficulty := range roundSizes {
		for seed := range uint64(100) {
			task := challenge{}.Set(seed, difficulty)
			if disguised := (challenge{}).Disguise(task, rng); disguised == task || !slices.Equal(repeats(task), repeats(disguised)) {
				t.Errorf("%s is disguised as %s", task, disguised)
			}
		}
	}
}

func TestTheBotsOwnPlayIsNoMistake(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 1296 {
		attempt := round.Attempt{Task: writeTask(frogs.Classic, frogs.Classic.RandomCode(rng))}
		for !attempt.Done {
			size, rows := replay(attempt)
			move, err := frogs.Next(size, rows, 0)
			attempt.Draft = string(draftOf(move.Guess))
			if _, playErr := (challenge{}).Play(nil, &attempt, guessMove); err != nil || playErr != nil {
				t.Fatal(err, playErr)
			}
		}
		if len(attempt.Mistakes) > 0 {
			t.Errorf("%s: %v is blamed for %v", attempt.Task, attempt.Moves, attempt.Mistakes)
		}
	}
}

func TestAGuessThatIgnoresARowIsAMistake(t *testing.T) {
	attempt := round.Attempt{Task: "4x6: 3 4 5 6", Moves: []string{"0011"}, Draft: "1100"}
	_, err := challenge{}.Play(nil, &attempt, guessMove)
	if want := []round.Mistake{{Kind: ruledOutMistake, Number: 1}}; err != nil || !slices.Equal(attempt.Mistakes, want) {
		t.Errorf("got %v and %v", attempt.Mistakes, err)
	}
}
