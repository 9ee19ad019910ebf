// Package estimate judges guesses by the sizes of the parts that they leave, without looking
// further ahead. It uses integers only, so that every machine picks the same guess.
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
	if codes <= 1 {
		return int64(codes) * Unit
	}
	return int64(codes) * (Unit*125/100 + log2(codes)*27/100)
}

// After estimates the total for a set of codes, starting with a guess that splits them so.
func After(split *rules.Split) int64 {
	total := int64(split.Total()) * Unit
	for outcome, codes := range split {
		if !rules.Outcome(outcome).Won() {
			total += Total(int(codes))
		}
	}
	return total
}

// log2 returns the logarithm of n in Units. Each squaring of the mantissa gives one more bit.
func log2(n int) int64 {
	const point = 30
	whole := bits.Len(uint(n)) - 1
	log, mantissa := int64(whole)*Unit, uint64(n)<<point>>whole
	for bit := int64(Unit / 2); bit > 0; bit /= 2 {
		mantissa = mantissa * mantissa >> point
		if mantissa >= 2<<point {
			mantissa /= 2
			log += bit
		}
	}
	return log
}
