// Package estimate judges guesses by the sizes of the parts that they leave, without looking further ahead. It uses
// integers only, so that every machine picks the same guess.
//
// On a board without a book, it samples up to 4,000 fitting codes and prices a guess by its parts, as Total does.
// It ranks fitting codes, and then improves the best of them, and some random ones, by recolouring one peg or
// swapping two. It stops after about 24 million scorings or 24,000 guesses.
//
// A fitting guess always rules out at least itself, and no guess is played unless it is priced as low as one, so
// the game ends.
package estimate

import (
	"math/bits"

	"pondbot/engine/frogs/internal/rules"
)

// Unit is one guess in the fixed-point totals of this package.
const Unit = 1 << 12

// Total estimates the guesses that good play needs, summed over a set of codes. The curve is
// fitted to exact results: a code costs 1.25 guesses, and 0.27 more each time that the set doubles.
func Total(codes int) int64 {
	if codes <= 2 {
		return int64(max(0, 2*codes-1)) * Unit
	}
	return int64(codes) * (Unit*125/100 + log2(codes)*27/100)
}

// Loss estimates how many more guesses a code needs, on average, after one split than after
// another. The result is 0 to 1, since the worst that a guess can do is to tell nothing.
func Loss(played, best *rules.Split) float64 {
	codes := played.Total()
	rest := remaining(played)
	if rest == Total(codes) {
		return 1
	}
	return min(1, max(0, float64(rest-remaining(best))/float64(int64(codes)*Unit)))
}

func remaining(split *rules.Split) (total int64) {
	for outcome, codes := range split {
		if !rules.Outcome(outcome).Won() {
			total += Total(int(codes))
		}
	}
	return total
}

// log2 returns the logarithm of n in units. Each squaring of the mantissa gives one more bit.
func log2(n int) int64 {
	const point = 30
	whole := bits.Len(uint(n)) - 1
	log := int64(whole) * Unit
	mantissa := uint64(n) << point >> whole
	for bit := int64(Unit / 2); bit > 0; bit /= 2 {
		mantissa = mantissa * mantissa >> point
		if mantissa >= 2<<point {
			mantissa /= 2
			log += bit
		}
	}
	return log
}
