package rules

import "math/bits"

// Outcome is an answer as one small number, fit to index an array.
type Outcome uint8

const (
	outcomeStride = MaxPegs + 1
	// Outcomes is above every Outcome.
	Outcomes = outcomeStride * outcomeStride
)

// NewOutcome packs the number of places that differ and the number of pegs that match in colour.
func NewOutcome(misses, matches int) Outcome { return Outcome(misses*outcomeStride + matches) }

// Misses is the number of pegs that are not frogs.
func (o Outcome) Misses() int { return int(o / outcomeStride) }

// Matches is the number of frogs and snakes together.
func (o Outcome) Matches() int { return int(o % outcomeStride) }

// Won reports whether the guess was the code.
func (o Outcome) Won() bool { return o < outcomeStride }

// Tally is a code with its colours counted in unary, so that the smaller of two counts is an AND.
type Tally struct {
	Code Code
	high uint32 // the seventh and eighth peg of each colour
	low  uint64 // the first six
}

// Tally prepares the code for scoring.
func (c Code) Tally() Tally {
	const lowLevels = 6
	tally := Tally{Code: c}
	var seen [16]uint8
	for ; c != 0; c >>= 4 {
		colour := uint8(c & 15)
		if colour == 0 {
			continue
		}
		if level := seen[colour]; level < lowLevels {
			tally.low |= 1 << (level*MaxColours + colour - 1)
		} else {
			tally.high |= 1 << ((level-lowLevels)*MaxColours + colour - 1)
		}
		seen[colour]++
	}
	return tally
}

// Matches counts the pegs that could agree if one code were reordered.
func (t Tally) Matches(other Tally) int {
	return bits.OnesCount64(t.low&other.low) + bits.OnesCount32(t.high&other.high)
}

// Score answers a guess. It is the same either way round.
func (t Tally) Score(other Tally) Outcome {
	return Outcome(t.Code.Misses(other.Code)*outcomeStride + t.Matches(other))
}

// Clue is a guess and how it was answered.
type Clue struct {
	Guess   Tally
	Outcome Outcome
}

// Split counts codes by the outcome that they give to one guess.
type Split [Outcomes]int32

// Split counts how the codes would answer this guess.
func (t Tally) Split(codes []Tally) (split Split) {
	for _, code := range codes {
		split[t.Score(code)]++
	}
	return split
}

// Total is the number of codes in all parts.
func (s *Split) Total() (total int) {
	for _, codes := range s {
		total += int(codes)
	}
	return total
}
