package census

import (
	"math/rand/v2"
	"testing"

	"pondbot/engine/frogs/internal/rules"
)

func TestSamplesFitAndNeverRepeat(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	size := rules.Size{Pegs: 7, Colours: 9}
	secret := size.Code(random.IntN(size.Codes())).Tally()
	var clues []rules.Clue
	for range 8 {
		const limit = 500
		sample, count := Sample(size, clues, limit, random)
		different := map[rules.Code]bool{}
		for _, code := range sample {
			different[code.Code] = true
			if !code.Fits(clues) {
				t.Fatalf("%v does not fit %d clues", code.Code, len(clues))
			}
		}
		if count != Count(size, clues) || len(different) != min(limit, count) {
			t.Errorf("%d clues: %d different codes out of %d", len(clues), len(different), count)
		}
		guess := size.Code(random.IntN(size.Codes())).Tally()
		clues = append(clues, rules.Clue{Guess: guess, Outcome: guess.Score(secret)})
	}
}

func TestASampleSplitsAsTheWholeDoes(t *testing.T) {
	size := rules.Size{Pegs: 8, Colours: 10}
	first, guess := size.Code(11_223_456).Tally(), size.Code(98_761_120).Tally()
	clues := []rules.Clue{{Guess: first, Outcome: rules.NewOutcome(7, 4)}}
	sample, count := Sample(size, clues, 10_000, rand.New(rand.NewPCG(2, 2)))
	whole, sampled := Split(size, clues, guess.Code), guess.Split(sample)
	for outcome := range whole {
		gap := float64(sampled[outcome])/float64(len(sample)) - float64(whole[outcome])/float64(count)
		if gap < -0.01 || gap > 0.01 {
			t.Errorf("outcome %d: its share of the sample is off by %.3f", outcome, gap)
		}
	}
}
