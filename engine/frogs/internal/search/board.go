package search

import (
	"sync"

	"pondbot/engine/frogs/internal/estimate"
	"pondbot/engine/frogs/internal/rules"
)

const (
	// impossible is above any real total, and small enough to be added up.
	impossible = 1 << 24
	// maxAnswers is a power of two above the number of answers on any board.
	maxAnswers = 64
)

// allowance is the number of guesses that a code may still take.
type allowance uint8

const uncapped allowance = 32

func (a allowance) next() allowance {
	if a == uncapped || a == 0 {
		return a
	}
	return a - 1
}

// A bitset has one bit for each code of the board, or for each slot.
type bitset []uint64

func (b bitset) has(code uint16) bool { return b[code/64]>>(code%64)&1 != 0 }
func (b bitset) add(code uint16)      { b[code/64] |= 1 << (code % 64) }

func (b bitset) fill(set Set) {
	clear(b)
	for _, code := range set {
		b.add(code)
	}
}

// A board holds the tables that all workers read.
type board struct {
	size  rules.Size
	codes []rules.Tally
	words int // in a bitset
	lineup

	// outcomes lists the answers that do not win. An answer is known by its index here, and the
	// win by the index that follows.
	outcomes []rules.Outcome
	answer   [256]uint8 // by outcome
	// topMerit is the merit of a guess that fits and gets every answer.
	topMerit int

	// placed[place][colour] holds the slots with that colour there, and repeated[colour][n] those
	// with more than n pegs of it.
	placed   [rules.MaxPegs][rules.MaxColours + 1]bitset
	repeated [rules.MaxColours + 1][rules.MaxPegs]bitset

	placeSwaps []rules.Relabelling

	// capacity[n] is the most codes that n guesses can find.
	capacity [uncapped + 1]int
	// deep[codes] is the fewest guesses after the third that so many codes need in all.
	deep []int32
	// likely[codes] estimates their total.
	likely []int64
}

var boards [rules.MaxPegs + 1][rules.MaxColours + 1]struct {
	once  sync.Once
	board *board
}

// boardOf builds a board once, since that takes longer than most searches do.
func boardOf(size rules.Size) *board {
	slot := &boards[size.Pegs][size.Colours]
	slot.once.Do(func() { slot.board = newBoard(size) })
	return slot.board
}

func newBoard(size rules.Size) *board {
	b := &board{size: size, codes: size.All(), words: (size.Codes() + 63) / 64}
	b.lineup = newLineup(b.codes)
	outcomes := size.Outcomes()
	for answer, outcome := range outcomes {
		b.answer[outcome] = uint8(answer)
	}
	b.outcomes = outcomes[:len(outcomes)-1]
	b.topMerit = len(outcomes) + 1
	b.placeSwaps = placeSwaps(size.Pegs)
	b.indexPegs()
	b.tabulateBounds()
	return b
}

func (b *board) indexPegs() {
	for colour := 1; colour <= b.size.Colours; colour++ {
		for i := range b.size.Pegs {
			b.placed[i][colour] = make(bitset, b.words)
			b.repeated[colour][i] = make(bitset, b.words)
		}
	}
	for index, code := range b.codes {
		var seen [rules.MaxColours + 1]int
		for place := range b.size.Pegs {
			colour := code.Code.At(place)
			b.placed[place][colour].add(b.slotOf[index])
			b.repeated[colour][seen[colour]].add(b.slotOf[index])
			seen[colour]++
		}
	}
}

func (b *board) tabulateBounds() {
	for guesses := 1; guesses < len(b.capacity); guesses++ {
		b.capacity[guesses] = min(1+len(b.outcomes)*b.capacity[guesses-1], len(b.codes))
	}
	b.deep = make([]int32, len(b.codes)+1)
	b.likely = make([]int64, len(b.codes)+1)
	for codes := range b.deep {
		for guesses := 3; b.capacity[guesses] < codes; guesses++ {
			b.deep[codes] += int32(codes - b.capacity[guesses])
		}
		b.likely[codes] = estimate.Total(codes)
	}
}

// floor bounds the total for so many codes, if no guess has more than the given merit on them.
// One code at most is found by the first guess, and merit-1 by the first two.
func (b *board) floor(codes int, left allowance, merit int) int {
	if codes > b.capacity[left] || left == 2 && codes > merit {
		return impossible
	}
	return max(0, 2*codes-1, 3*codes-merit) + int(b.deep[codes])
}

func (b *board) score(guess rules.Tally, code uint16) uint8 {
	return b.answer[guess.Score(b.codes[code])] % maxAnswers
}
