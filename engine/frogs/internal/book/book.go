// Package book stores whole strategies, so that play needs no search.
//
// A book such as 4x6.book is a list of guesses with no header:
//
//   - A guess is a big-endian 16-bit index in dictionary order: 1 1 1 1 is 0, and 1 1 1 2 is 1.
//   - The opening comes first. Each guess is followed by the play after each of its answers, most frogs first, then
//     fewest snakes.
//   - Answers that no code gives are left out. So are sets of one or two codes, where the guess is the first of
//     them.
//
// A book is decoded on first use, by playing every code through it. Its counts and its worst case are therefore
// worked out, not stored. The tests replay every code through every book with their own scoring, and remake the
// small books.
package book

import (
	"encoding/binary"
	"errors"

	"pondbot/engine/frogs/internal/rules"
)

// Position is a point in a strategy, and all the play that follows it.
type Position struct {
	Guess rules.Code
	// Codes is how many codes fit here, and Total the guesses still needed, summed over them.
	Codes, Total int32
	// Worst is the most guesses still needed, this one included.
	Worst uint8

	outcome rules.Outcome // that leads here
	next    []Position
}

// After returns the position that follows an answer, or nil if it wins or no code gives it.
func (p *Position) After(outcome rules.Outcome) *Position {
	for i := range p.next {
		if p.next[i].outcome == outcome {
			return &p.next[i]
		}
	}
	return nil
}

// A Chooser picks the guess for a set of codes, given by their rising indexes, after so many guesses.
type Chooser func(set []uint16, played int) (rules.Code, error)

// obvious is the most codes for which the best guess is simply the first of them.
const obvious = 2

// Grow builds the strategy that a chooser plays on a listed board.
func Grow(size rules.Size, choose Chooser) (*Position, error) {
	all := make([]uint16, size.Codes())
	for i := range all {
		all[i] = uint16(i)
	}
	root := new(Position)
	return root, grower{size.All(), choose}.grow(root, all, 0)
}

type grower struct {
	codes  []rules.Tally
	choose Chooser
}

func (g grower) grow(p *Position, set []uint16, played int) error {
	p.Guess = g.codes[set[0]].Code
	p.Codes = int32(len(set))
	p.Total = int32(len(set))
	p.Worst = 1
	if len(set) == 1 {
		return nil
	}
	return g.branch(p, set, played)
}

func (g grower) branch(p *Position, set []uint16, played int) (err error) {
	if len(set) > obvious {
		p.Guess, err = g.choose(set, played)
		if err != nil {
			return err
		}
	}
	parts := g.divide(set, p.Guess, make([]part, 0, rules.Outcomes))
	p.next = make([]Position, len(parts))
	for i, part := range parts {
		next := &p.next[i]
		next.outcome = part.outcome
		if err := g.grow(next, part.set, played+1); err != nil {
			return err
		}
		p.Total += next.Total
		p.Worst = max(p.Worst, next.Worst+1)
	}
	return nil
}

type part struct {
	outcome rules.Outcome
	set     []uint16
}

// divide appends the parts of the set in the order of their outcomes, leaving out the win.
func (g grower) divide(set []uint16, guess rules.Code, parts []part) []part {
	tally := guess.Tally()
	var sizes, next [rules.Outcomes]int32
	for _, code := range set {
		sizes[tally.Score(g.codes[code])]++
	}
	sorted := make([]uint16, len(set))
	var start int32
	for i, size := range &sizes {
		if outcome := rules.Outcome(i); size > 0 && !outcome.Won() {
			parts = append(parts, part{outcome, sorted[start : start+size]})
		}
		next[i] = start
		start += size
	}
	for _, code := range set {
		outcome := tally.Score(g.codes[code])
		sorted[next[outcome]] = code
		next[outcome]++
	}
	return parts
}

// Encode lists the guesses that are not obvious, in the order in which Grow asks for them.
func Encode(size rules.Size, root *Position) []byte { return root.appendTo(nil, size) }

func (p *Position) appendTo(data []byte, size rules.Size) []byte {
	if p.Codes > obvious {
		data = binary.BigEndian.AppendUint16(data, uint16(size.Index(p.Guess)))
	}
	for i := range p.next {
		data = p.next[i].appendTo(data, size)
	}
	return data
}

var errDamaged = errors.New("the book is not a strategy for this board")

// decode plays every code through the guesses, so whatever it returns is a complete strategy, and
// its totals are counted rather than trusted.
func decode(size rules.Size, data []byte) (*Position, error) {
	root, err := Grow(size, func([]uint16, int) (rules.Code, error) {
		if len(data) < 2 || int(binary.BigEndian.Uint16(data)) >= size.Codes() {
			return 0, errDamaged
		}
		guess := size.Code(int(binary.BigEndian.Uint16(data)))
		data = data[2:]
		return guess, nil
	})
	if err != nil || len(data) > 0 {
		return nil, errDamaged
	}
	return root, nil
}
