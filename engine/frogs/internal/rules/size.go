package rules

import "sync"

// maxListed is the most codes that a board may have for all of them to be kept in memory.
const maxListed = 1 << 15

// Size is the shape of a board.
type Size struct{ Pegs, Colours int }

// Codes is the number of different codes.
func (s Size) Codes() int {
	codes := 1
	for range s.Pegs {
		codes *= s.Colours
	}
	return codes
}

// Listed reports whether the board is small enough for All.
func (s Size) Listed() bool { return s.Codes() <= maxListed }

// Code returns the code with the given index in dictionary order.
func (s Size) Code(index int) Code {
	var code Code
	for range s.Pegs {
		code = code<<4 | Code(index%s.Colours+1)
		index /= s.Colours
	}
	return code
}

// Index is the inverse of Code.
func (s Size) Index(code Code) (index int) {
	for ; code != 0; code >>= 4 {
		index = index*s.Colours + int(code&15) - 1
	}
	return index
}

var lists [MaxPegs + 1][MaxColours + 1]struct {
	once  sync.Once
	codes []Tally
}

// All returns the codes of a listed board in dictionary order. The slice is shared: do not change it.
func (s Size) All() []Tally {
	list := &lists[s.Pegs][s.Colours]
	list.once.Do(func() {
		list.codes = make([]Tally, s.Codes())
		for i := range list.codes {
			list.codes[i] = s.Code(i).Tally()
		}
	})
	return list.codes
}

// Outcomes lists what a guess can be answered with: fewest frogs first, then fewest snakes, so the
// win is last.
func (s Size) Outcomes() []Outcome {
	var outcomes []Outcome
	for misses := s.Pegs; misses >= 0; misses-- {
		for snakes := 0; snakes <= misses; snakes++ {
			lone := misses == 1 && snakes == 1
			unpaired := s.Colours == 2 && snakes%2 == 1
			if !lone && !unpaired {
				outcomes = append(outcomes, NewOutcome(misses, s.Pegs-misses+snakes))
			}
		}
	}
	return outcomes
}
