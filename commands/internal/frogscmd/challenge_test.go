package frogscmd

import (
	"math/rand/v2"
	"slices"
	"testing"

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
