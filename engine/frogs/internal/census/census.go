// Package census counts and samples the codes that fit a list of clues, exactly, on any board.
package census

import (
	"math/rand/v2"

	"pondbot/engine/frogs/internal/rules"
)

// Count returns how many codes fit.
func Count(size rules.Size, clues []rules.Clue) int {
	split := Split(size, clues, size.Code(0))
	return split.Total()
}

// Split counts the fitting codes by their answer to a guess.
func Split(size rules.Size, clues []rules.Clue, guess rules.Code) (split rules.Split) {
	if size.Listed() {
		tally := guess.Tally()
		for _, code := range size.All() {
			if code.Fits(clues) {
				split[tally.Score(code)]++
			}
		}
		return split
	}
	join := newJoin(size, clues, guess)
	matches := join.appendMatches(make([]uint8, 0, len(join.ruledOut)), guess)
	for left, right := range join.blocks {
		outcome := rules.NewOutcome(left.misses+right.misses, int(matches[join.pair(left, right)]))
		split[outcome] += int32(len(left.halves) * len(right.halves))
	}
	return split
}

// Sample returns the number of fitting codes and at most limit of them, all different: every one
// if the limit allows, and otherwise one at random from each of limit equal stretches.
func Sample(size rules.Size, clues []rules.Clue, limit int, random *rand.Rand) (sample []rules.Tally, count int) {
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
	edge := func(i int) int { return int(int64(i) * int64(count) / int64(n)) }
	ranks := make([]int, n)
	for i := range ranks {
		ranks[i] = edge(i) + random.IntN(edge(i+1)-edge(i))
	}
	return ranks
}
