package estimate

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"pondbot/engine/frogs/internal/census"
	"pondbot/engine/frogs/internal/rules"
)

// The work that one guess may take. It is counted, not timed, so that games replay exactly.
const (
	sampleSize  = 4000
	maxScorings = 24_000_000
	maxTrials   = 24_000
)

// Guess returns a good guess and the number of codes that fit, which is 0 if there is no guess.
// It tries fitting codes first, and then improves the best of them a peg at a time.
func Guess(pool census.Pool, seed uint64) (guess rules.Code, fitting int) {
	size := pool.Size
	random := rand.New(rand.NewPCG(seed, uint64(len(pool.Clues))))
	sample, fitting := pool.Sample(sampleSize, random)
	if fitting == 0 {
		return 0, 0
	}
	weight := fitting / len(sample)
	tried := func(t rules.Tally) bool { return pool.Tried(t.Code) }
	if untried := slices.DeleteFunc(slices.Clone(sample), tried); len(untried) > 0 {
		sample = untried
	}
	if len(sample) <= 2 {
		return sample[0].Code, fitting
	}
	j := newJudge(size, sample, weight)
	starts := j.rankSample(random)
	best := starts[0]
	// No guess beats one that fits and leaves at most one pair unseparated.
	unbeatable := int64(len(sample)*weight-3)*Total(1) + Total(2)
	for i := 0; j.trials > 0 && best.cost > unbeatable; i++ {
		start := starts[i/2%len(starts)]
		if i%2 == 1 {
			// When few codes fit they are much alike, and the best guess may be like none of them.
			start = j.try(size.Code(random.IntN(size.Codes())))
		}
		best = better(best, j.climb(start))
	}
	return best.guess, fitting
}

type trial struct {
	guess rules.Code
	cost  int64
}

func better(a, b trial) trial {
	if b.cost < a.cost {
		return b
	}
	return a
}

// A judge prices guesses on a sample of the fitting codes.
type judge struct {
	size     rules.Size
	sample   []rules.Tally
	outcomes []rules.Outcome // all but the win, which costs nothing more
	partCost []int64         // by the number of sampled codes in the part
	trials   int             // still allowed
}

// newJudge takes the number of codes that each sampled one stands for.
func newJudge(size rules.Size, sample []rules.Tally, weight int) *judge {
	outcomes := size.Outcomes()
	j := &judge{
		size:     size,
		sample:   sample,
		outcomes: outcomes[:len(outcomes)-1],
		partCost: make([]int64, len(sample)+1),
		trials:   min(maxScorings/len(sample), maxTrials, 4*size.Codes()),
	}
	for codes := range j.partCost {
		j.partCost[codes] = Total(codes * weight)
	}
	return j
}

func (j *judge) try(guess rules.Code) trial {
	j.trials--
	split := guess.Tally().Split(j.sample)
	var cost int64
	for _, outcome := range j.outcomes {
		cost += j.partCost[split[outcome]]
	}
	return trial{guess, cost}
}

// rankSample spends up to a third of the trials on sampled codes, and returns them best first.
func (j *judge) rankSample(random *rand.Rand) []trial {
	ranked := make([]trial, min(len(j.sample), j.trials/3))
	for i, pick := range random.Perm(len(j.sample))[:len(ranked)] {
		ranked[i] = j.try(j.sample[pick].Code)
	}
	slices.SortStableFunc(ranked, func(a, b trial) int { return cmp.Compare(a.cost, b.cost) })
	return ranked
}

// climb recolours single pegs and swaps pairs for as long as that helps.
func (j *judge) climb(best trial) trial {
	for j.trials > 0 {
		before := best
		for place := range j.size.Pegs {
			for colour := 1; colour <= j.size.Colours; colour++ {
				best = better(best, j.try(best.guess.With(place, colour)))
			}
			for other := range place {
				g := best.guess
				best = better(best, j.try(g.With(place, g.At(other)).With(other, g.At(place))))
			}
		}
		if best == before {
			break
		}
	}
	return best
}
