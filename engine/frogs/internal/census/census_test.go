package census

import (
	"math/rand/v2"
	"slices"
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
		sample, count := Pool{Size: size, Clues: clues}.Sample(limit, random)
		different := map[rules.Code]bool{}
		for _, code := range sample {
			different[code.Code] = true
			if slices.ContainsFunc(clues, func(c rules.Clue) bool { return code.Score(c.Guess) != c.Outcome }) {
				t.Fatalf("%v does not fit %d clues", code.Code, len(clues))
			}
		}
		if count != (Pool{Size: size, Clues: clues}).Count() || len(different) != min(limit, count) {
			t.Errorf("%d clues: %d different codes out of %d", len(clues), len(different), count)
		}
		guess := size.Code(random.IntN(size.Codes())).Tally()
		clues = append(clues, rules.Clue{Guess: guess, Outcome: guess.Score(secret)})
	}
}

func TestASampleSplitsAsTheWholeDoes(t *testing.T) {
	size := rules.Size{Pegs: 8, Colours: 10}
	first := size.Code(11_223_456).Tally()
	guess := size.Code(98_761_120).Tally()
	clue := rules.Clue{Guess: first, Outcome: rules.NewOutcome(7, 4)}
	for _, pool := range []Pool{
		{Size: size, Clues: []rules.Clue{clue}},
		{Size: size, Clues: []rules.Clue{clue, {Guess: first, Outcome: rules.NewOutcome(5, 6)}}, Miscounted: true},
	} {
		sample, count := pool.Sample(10_000, rand.New(rand.NewPCG(2, 2)))
		whole := pool.Split(guess.Code)
		sampled := guess.Split(sample)
		if len(sample) != 10_000 || count != whole.Total() {
			t.Errorf("%d clues: sampled %d of %d, and split %d", len(pool.Clues), len(sample), count, whole.Total())
		}
		for outcome := range whole {
			gap := float64(sampled[outcome])/float64(len(sample)) - float64(whole[outcome])/float64(count)
			if gap < -0.01 || gap > 0.01 {
				t.Errorf("%d clues, outcome %d: its share of the sample is off by %.3f", len(pool.Clues), outcome, gap)
			}
		}
	}
}
