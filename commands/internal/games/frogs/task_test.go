package frogs

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pondbot/commands/internal/puzzle"
	"pondbot/engine/frogs"
)

func TestASeedSetsTheSameCodeInEveryRelease(t *testing.T) {
	for difficulty, want := range map[puzzle.Difficulty]string{
		puzzle.Easy:   "3x5: 2 4 4",
		puzzle.Medium: "4x6: 5 3 6 6",
		puzzle.Hard:   "5x6: 5 3 6 6 4",
		puzzle.Expert: "5x8: 1 6 4 4 2",
		puzzle.Master: "6x8: 6 7 7 5 2 3",
		puzzle.Legend: "6x10: 8 5 10 8 3 2",
	} {
		if got := runner.Set(2026, difficulty); got != want {
			t.Errorf("%s: got %q, want %q", difficulty, got, want)
		}
	}
}

// repeats is how often each colour occurs, which is all that tells codes apart before the first guess.
func repeats(t task) []int {
	counts := make([]int, t.size.Colours)
	for _, colour := range t.code.Colours() {
		counts[colour-1]++
	}
	slices.Sort(counts)
	return counts
}

func TestADisguiseIsAnotherCodeOfTheSameShape(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for difficulty := range levelSizes {
		for seed := range uint64(100) {
			task := codePuzzle{}.Set(seed, difficulty)
			disguised := codePuzzle{}.Disguise(task, rng)
			if disguised == task || !slices.Equal(repeats(task), repeats(disguised)) {
				t.Errorf("%s is disguised as %s", task, disguised)
			}
		}
	}
}

var scored = puzzle.Turn{Terms: puzzle.Terms{Scored: true}}

func TestTheBotsOwnPlayIsNoMistake(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 1296 {
		g := codePuzzle{}.Begin(task{frogs.Classic, frogs.Classic.RandomCode(rng)})
		for !g.cracked() {
			next, err := frogs.Next(g.Size, g.rows(), 0)
			effect, playErr := g.guess(scored, next.Guess)
			if err != nil || playErr != nil || len(effect.Mistakes) > 0 {
				t.Fatalf("%v: %v gave %v, %v and %v", g.Code, g.rows(), effect.Mistakes, err, playErr)
			}
		}
	}
}

func TestAGuessThatIgnoresARowIsAMistake(t *testing.T) {
	g := codePuzzle{}.Begin(codePuzzle{}.RestoreTask("4x6: 3 4 5 6"))
	_, _ = codePuzzle{}.Apply(scored, &g, move{Code: "0011"})
	effect, err := codePuzzle{}.Apply(scored, &g, move{Code: "1100"})
	want := []puzzle.Mistake{{Kind: ruledOutMistake, Number: 1}}
	if err != nil || !slices.Equal(effect.Mistakes, want) {
		t.Errorf("got %v and %v", effect.Mistakes, err)
	}
}
