// Package census counts and samples the codes that fit a list of clues, exactly, on any board.
//
// Boards with a book are filtered code by code. Larger ones are never listed. Cut a code into two halves: its frogs
// are those of the left half plus those of the right, and its frogs and snakes together depend only on which
// colours each half holds. Halves that agree in both respects form a class, and the fitting codes are whole pairs
// of classes. 8x10 has 10,000 halves a side and 715 multisets of colours, so a count looks at 7.2 million pairs at
// most. The same pairs give an exact split by answer and an even sample.
//
// When no code fits, those that break one row are counted by leaving out each row in turn.
package census

import (
	"math/rand/v2"
	"slices"

	"pondbot/engine/frogs/internal/rules"
)

// Pool is the codes that may still be the secret.
type Pool struct {
	Size  rules.Size
	Clues []rules.Clue
	// Miscounted makes it the codes that break exactly one clue. Set it only if none fits them all.
	Miscounted bool
}

// readings lists the ways to take the clues. Each code of the pool fits exactly one of them.
func (p Pool) readings() [][]rules.Clue {
	if !p.Miscounted {
		return [][]rules.Clue{p.Clues}
	}
	readings := make([][]rules.Clue, len(p.Clues))
	for wrong := range readings {
		readings[wrong] = slices.Concat(p.Clues[:wrong], p.Clues[wrong+1:])
	}
	return readings
}

// listed yields the pool of a listed board, with each code's index.
func (p Pool) listed(yield func(int, rules.Tally) bool) {
	wrong := 0
	if p.Miscounted {
		wrong = 1
	}
	// Most codes break both of the first two clues, so those are kept at hand.
	sieved := len(p.Clues) >= 2
	var first, second rules.Clue
	if sieved {
		first, second = p.Clues[0], p.Clues[1]
	}
	codes := p.Size.All()
	for index := range codes {
		code := codes[index]
		if sieved && code.Score(first.Guess) != first.Outcome &&
			(wrong == 0 || code.Score(second.Guess) != second.Outcome) {
			continue
		}
		if breaksExactly(wrong, code, p.Clues) && !yield(index, code) {
			return
		}
	}
}

func breaksExactly(wrong int, code rules.Tally, clues []rules.Clue) bool {
	for i := 0; i < len(clues) && wrong >= 0; i++ {
		if code.Score(clues[i].Guess) != clues[i].Outcome {
			wrong--
		}
	}
	return wrong == 0
}

// Indexes lists the pool of a listed board, in rising order.
func (p Pool) Indexes() (indexes []uint16) {
	for index := range p.listed {
		indexes = append(indexes, uint16(index))
	}
	return indexes
}

// Tried reports whether the code was one of the guesses. It is then in the pool only if its owner
// saw their own code and did not say so, which is the least likely of miscounts.
func (p Pool) Tried(code rules.Code) bool {
	return slices.ContainsFunc(p.Clues, func(clue rules.Clue) bool { return clue.Guess.Code == code })
}

// Count returns the number of codes.
func (p Pool) Count() int {
	split := p.Split(p.Size.Code(0))
	return split.Total()
}

// Split counts the codes by their answer to a guess.
func (p Pool) Split(guess rules.Code) (split rules.Split) {
	if p.Size.Listed() {
		tally := guess.Tally()
		for _, code := range p.listed {
			split[tally.Score(code)]++
		}
		return split
	}
	for _, clues := range p.readings() {
		join := newJoin(p.Size, clues, guess)
		matches := join.appendMatches(make([]uint8, 0, len(join.possible)), guess)
		for left, right := range join.blocks {
			outcome := rules.NewOutcome(left.misses+right.misses, int(matches[join.pair(left, right)]))
			split[outcome] += int32(len(left.halves) * len(right.halves))
		}
	}
	return split
}

// Sample returns the number of codes and at most limit of them, all different: every one if the
// limit allows, and otherwise an even spread.
func (p Pool) Sample(limit int, random *rand.Rand) (sample []rules.Tally, count int) {
	readings := p.readings()
	samples := make([][]rules.Tally, len(readings))
	counts := make([]int, len(readings))
	for i, clues := range readings {
		samples[i], counts[i] = sampleFitting(p.Size, clues, limit, random)
		count += counts[i]
	}
	if count <= limit {
		return slices.Concat(samples...), count
	}
	// Each reading gives in proportion to its codes.
	passed := 0
	for i, own := range samples {
		passed += counts[i]
		share := stretchEdge(passed, limit, count) - len(sample)
		for pick := range share {
			sample = append(sample, own[stretchEdge(pick, len(own), share)])
		}
	}
	return sample, count
}

// sampleFitting takes one code at random from each of limit equal stretches of those that fit.
func sampleFitting(
	size rules.Size, clues []rules.Clue, limit int, random *rand.Rand,
) (sample []rules.Tally, count int) {
	join := newJoin(size, clues, 0)
	for left, right := range join.blocks {
		count += len(left.halves) * len(right.halves)
	}
	ranks := spread(count, min(limit, count), random)
	sample = make([]rules.Tally, 0, len(ranks))
	start := 0
	for left, right := range join.blocks {
		width := len(right.halves)
		end := start + len(left.halves)*width
		for ; len(ranks) > 0 && ranks[0] < end; ranks = ranks[1:] {
			offset := ranks[0] - start
			sample = append(sample, (left.halves[offset/width] | right.halves[offset%width]).Tally())
		}
		if len(ranks) == 0 {
			break
		}
		start = end
	}
	return sample, count
}

// spread picks n rising numbers below count.
func spread(count, n int, random *rand.Rand) []int {
	ranks := make([]int, n)
	for i := range ranks {
		start := stretchEdge(i, count, n)
		ranks[i] = start + random.IntN(stretchEdge(i+1, count, n)-start)
	}
	return ranks
}

// stretchEdge is where stretch i starts when a length is cut into so many equal stretches.
func stretchEdge(i, length, stretches int) int {
	return int(int64(i) * int64(length) / int64(stretches))
}
