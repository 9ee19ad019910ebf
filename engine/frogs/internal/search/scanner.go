package search

import (
	"math/bits"
	"slices"

	"pondbot/engine/frogs/internal/rules"
)

const (
	// maxScanned is the largest set worth a scan. On larger ones most guesses get every answer.
	maxScanned = 400
	// maxRows is the most codes whose rows are kept.
	maxRows = 4096
	// maxStreams is the most rows that a processor reads well side by side.
	maxStreams = 16
	// lanes is the number of answers that a scan keeps in registers. Seven bits add up to three.
	lanes = 7
)

// A block says which of 64 guesses give each of seven answers.
type block [lanes]uint64

// counters are 64 numbers side by side: word i holds bit i of each.
type counters [6]uint64

// A scanner finds the merit of every guess on a set, 64 guesses at a time. The merit of a guess is
// the number of different answers that it gets, with a win counted twice. A guess of merit m
// cannot finish n codes in fewer than 3n-m guesses.
type scanner struct {
	*board
	stride int // blocks for each word of guesses

	// rows[code] holds that code's answers to all guesses. It is built when first needed.
	rows  [][]block
	built int
	// useful[colours] holds the guesses that use at most the first of those colours.
	useful [2 << rules.MaxColours]bitset

	// The last scan.
	members, guesses bitset
	merits           []counters
	setRows          [][]block
	merged           []block
}

func newScanner(b *board) scanner {
	return scanner{
		board:   b,
		stride:  (len(b.outcomes) + lanes - 1) / lanes,
		rows:    make([][]block, len(b.codes)),
		members: make(bitset, b.words),
		merits:  make([]counters, b.words),
	}
}

// cost is the time of a scan, in scorings.
func (s *scanner) cost(set Set) int64 { return int64((len(set) + 4) * s.words * s.stride) }

// scan returns the first guess of the highest merit. It stops at one whose merit is enough.
func (s *scanner) scan(set Set, enough int) (best uint16, bestMerit int) {
	s.members.fill(set)
	s.guesses = s.usefulGuesses(set)
	rows := s.setRows[:0]
	for _, code := range set {
		rows = append(rows, s.row(code))
	}
	s.setRows = rows
	if len(rows) > maxStreams {
		rows = append(rows[:0], s.merge(rows))
	}
	for word, guesses := range s.guesses {
		if guesses == 0 {
			continue
		}
		merits := &s.merits[word]
		*merits = counters{1: s.members[word]}
		for i := word * s.stride; i < (word+1)*s.stride; i++ {
			merits.addAnswers(rows, i)
		}
		if merit, holders := merits.highest(guesses); merit > bestMerit {
			best, bestMerit = uint16(word*64+bits.TrailingZeros64(holders)), merit
			if merit >= enough {
				break
			}
		}
	}
	return best, bestMerit
}

// merge returns the union of the rows, reading only a few of them at a time.
func (s *scanner) merge(rows [][]block) []block {
	s.merged = append(s.merged[:0], rows[0]...)
	for few := range slices.Chunk(rows[1:], maxStreams/2) {
		for i := range s.merged {
			m := &s.merged[i]
			m[0], m[1], m[2], m[3], m[4], m[5], m[6] = union(m, few, i)
		}
	}
	return s.merged
}

// union ORs block i of each row with a first block.
func union(first *block, rows [][]block, i int) (a0, a1, a2, a3, a4, a5, a6 uint64) {
	a0, a1, a2, a3, a4, a5, a6 = first[0], first[1], first[2], first[3], first[4], first[5], first[6]
	for _, row := range rows {
		b := &row[i]
		a0, a1, a2, a3, a4, a5, a6 = a0|b[0], a1|b[1], a2|b[2], a3|b[3], a4|b[4], a5|b[5], a6|b[6]
	}
	return a0, a1, a2, a3, a4, a5, a6
}

// appendWithMerit lists the guesses of the last scan whose merit is at least the given one.
func (s *scanner) appendWithMerit(list Set, merit int) Set {
	for word, guesses := range s.guesses {
		list = appendWord(list, word, guesses&s.merits[word].atLeast(merit))
	}
	return list
}

func appendWord(list Set, word int, codes uint64) Set {
	for ; codes != 0; codes &= codes - 1 {
		list = append(list, uint16(word*64+bits.TrailingZeros64(codes)))
	}
	return list
}

// addAnswers counts, for each guess, how many of the answers in block i any of the rows gives.
func (c *counters) addAnswers(rows [][]block, i int) {
	a0, a1, a2, a3, a4, a5, a6 := union(&rows[0][i], rows[1:], i)
	a0, a1 = add(a0, a1, a2)
	a3, a4 = add(a3, a4, a5)
	a0, a6 = add(a0, a3, a6)
	twos, fours := add(a1, a4, a6)
	var carry uint64
	c[0], carry = add(c[0], a0, 0)
	c[1], carry = add(c[1], twos, carry)
	c[2], carry = add(c[2], fours, carry)
	c[3], carry = c[3]^carry, c[3]&carry
	c[4], carry = c[4]^carry, c[4]&carry
	c[5] |= carry
}

// add is 64 full adders.
func add(a, b, c uint64) (sum, carry uint64) { return a ^ b ^ c, a&b | (a^b)&c }

// highest returns the largest of the chosen counters, and those that hold it.
func (c *counters) highest(chosen uint64) (value int, holders uint64) {
	for bit := len(c) - 1; bit >= 0; bit-- {
		value *= 2
		if with := chosen & c[bit]; with != 0 {
			value, chosen = value+1, with
		}
	}
	return value, chosen
}

func (c *counters) atLeast(value int) uint64 {
	reach := ^uint64(0)
	for bit, word := range c {
		if value>>bit&1 == 1 {
			reach &= word
		} else {
			reach |= word
		}
	}
	return reach
}

// usefulGuesses leaves out repeats: colours that no code of the set has are all alike.
func (s *scanner) usefulGuesses(set Set) bitset {
	absent := 2<<s.size.Colours - 2
	for _, code := range set {
		for c := s.codes[code].Code; c != 0; c >>= 4 {
			absent &^= 1 << (c & 15)
		}
	}
	spare := absent & (absent - 1)
	if s.useful[spare] == nil {
		useful := make(bitset, s.words)
		for colour := 1; colour <= s.size.Colours; colour++ {
			for word, codes := range s.repeated[colour][0] {
				useful[word] |= codes
			}
		}
		for rest := uint(spare); rest != 0; rest &= rest - 1 {
			for word, codes := range s.repeated[bits.TrailingZeros(rest)][0] {
				useful[word] &^= codes
			}
		}
		s.useful[spare] = useful
	}
	return s.useful[spare]
}

func (s *scanner) row(code uint16) []block {
	if s.rows[code] == nil {
		if s.built++; s.built > maxRows {
			clear(s.rows)
			s.built = 1
		}
		s.rows[code] = s.buildRow(s.codes[code].Code)
	}
	return s.rows[code]
}

// buildRow scores a code against every guess, 64 at a time.
func (s *scanner) buildRow(code rules.Code) []block {
	row := make([]block, s.words*s.stride)
	pegs := s.size.Pegs
	for word := range s.words {
		// frogs[n] and matches[n] hold the guesses with exactly n of them among the pegs so far.
		frogs, matches := [rules.MaxPegs + 1]uint64{^uint64(0)}, [rules.MaxPegs + 1]uint64{^uint64(0)}
		var seen [rules.MaxColours + 1]uint8
		for place := range pegs {
			colour := code.At(place)
			promote(frogs[:place+2], s.placed[place][colour][word])
			promote(matches[:place+2], s.repeated[colour][seen[colour]][word])
			seen[colour]++
		}
		for answer, outcome := range s.outcomes {
			row[word*s.stride+answer/lanes][answer%lanes] = frogs[pegs-outcome.Misses()] & matches[outcome.Matches()]
		}
	}
	return row
}

// promote moves the chosen guesses up one level.
func promote(levels []uint64, chosen uint64) {
	var rising uint64
	for i, level := range levels {
		levels[i], rising = level&^chosen|rising, level&chosen
	}
}
