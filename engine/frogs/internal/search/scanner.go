package search

import (
	"math/bits"

	"pondbot/engine/frogs/internal/rules"
)

const (
	// maxScanned is the largest set worth a scan. On larger ones most guesses get every answer.
	maxScanned = 400
	// maxRows is the most codes whose rows are kept. What any book's opening leaves fits in it.
	maxRows = 8192
	// lanes is the number of answers that a scan keeps in registers. Seven bits add up to three.
	lanes = 7
)

// A block says which of 64 guesses give each of seven answers.
type block [lanes]uint64

// A scanner finds the merit of every guess on a set, 64 guesses at a time. The merit of a guess is
// the number of different answers that it gets, with a win counted twice. A guess of merit m
// cannot finish n codes in fewer than 3n-m guesses. It reads only the words of palettes whose
// ceilings are high enough to matter. Its bitsets go by slot.
type scanner struct {
	*board
	stride int // blocks for each word of guesses

	// rows[code] holds that code's answers to all guesses. It is built when first needed.
	rows  [][]block
	built int
	// useful[colours] holds the guesses that use at most the first of those colours.
	useful []bitset

	// The open set.
	ceilings         ceilings
	members, guesses bitset
	setRows          [][]block
	// merits holds only the words that are marked as scanned.
	merits  []counters
	scanned bitset

	listed bitset // by code
}

func newScanner(b *board) scanner {
	return scanner{
		board:    b,
		stride:   (len(b.outcomes) + lanes - 1) / lanes,
		rows:     make([][]block, len(b.codes)),
		useful:   make([]bitset, 2<<b.size.Colours),
		ceilings: newCeilings(b),
		members:  make(bitset, b.words),
		merits:   make([]counters, b.words),
		scanned:  make(bitset, (b.words+63)/64),
		listed:   make(bitset, b.words),
	}
}

// cost is the most time that a scan takes, in scorings.
func (s *scanner) cost(set Set) int64 { return int64((len(set) + 4) * s.words * s.stride) }

// open makes the set the subject of best and appendWithMerit.
func (s *scanner) open(set Set) {
	clear(s.members)
	clear(s.scanned)
	s.setRows = s.setRows[:0]
	for _, code := range set {
		s.members.add(s.slotOf[code])
		s.setRows = append(s.setRows, s.row(code))
	}
	s.guesses = s.usefulGuesses(set)
	s.ceilings.measure(set)
}

// best returns the highest merit of any guess, given that none is above the number of codes. If it
// is that number, the guess is the first to have it.
func (s *scanner) best() (first uint16, merit int) {
	codes := len(s.setRows)
	first = uint16(len(s.codes) - 1)
	for level := min(codes, s.topMerit); level > merit; level-- {
		for p := range s.ceilings.reaching(level) {
			if merit >= level && (merit < codes || p.first > first) {
				break
			}
			for word := p.start / 64; word*64 < p.end; word++ {
				if !s.scan(word) {
					continue
				}
				highest, holders := s.merits[word].highest(s.guesses[word])
				merit = max(merit, highest)
				for ; highest >= codes && holders != 0; holders &= holders - 1 {
					first = min(first, s.guessIn[word*64+bits.TrailingZeros64(holders)])
				}
			}
		}
	}
	return first, merit
}

// scan works out the merits in a word, and reports false if it had, or if they are of no use.
func (s *scanner) scan(word int) bool {
	if s.guesses[word] == 0 || s.scanned.has(uint16(word)) {
		return false
	}
	s.scanned.add(uint16(word))
	merits := &s.merits[word]
	*merits = counters{1: s.members[word]}
	for i := word * s.stride; i < (word+1)*s.stride; i++ {
		merits.addSeven(union(s.setRows, i))
	}
	return true
}

// union ORs block i of each row.
func union(rows [][]block, i int) (a0, a1, a2, a3, a4, a5, a6 uint64) {
	for _, row := range rows {
		b := &row[i]
		a0, a1, a2, a3, a4, a5, a6 = a0|b[0], a1|b[1], a2|b[2], a3|b[3], a4|b[4], a5|b[5], a6|b[6]
	}
	return a0, a1, a2, a3, a4, a5, a6
}

// appendWithMerit lists the guesses whose merit is at least the given one, in rising order.
func (s *scanner) appendWithMerit(list Set, merit int) Set {
	merit = max(1, merit)
	for p := range s.ceilings.reaching(merit) {
		for word := p.start / 64; word*64 < p.end; word++ {
			s.scan(word)
		}
	}
	for word, guesses := range s.guesses {
		if s.scanned.has(uint16(word)) {
			s.list(word, guesses&s.merits[word].atLeast(merit))
		}
	}
	return s.appendListed(list)
}

// appendUseful lists the useful guesses on any set, in rising order.
func (s *scanner) appendUseful(list, set Set) Set {
	for word, guesses := range s.usefulGuesses(set) {
		s.list(word, guesses)
	}
	return s.appendListed(list)
}

func (s *scanner) list(word int, slots uint64) {
	for ; slots != 0; slots &= slots - 1 {
		s.listed.add(s.guessIn[word*64+bits.TrailingZeros64(slots)])
	}
}

func (s *scanner) appendListed(list Set) Set {
	for word, codes := range s.listed {
		for ; codes != 0; codes &= codes - 1 {
			list = append(list, uint16(word*64+bits.TrailingZeros64(codes)))
		}
	}
	clear(s.listed)
	return list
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
		s.built++
		if s.built > maxRows {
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
		frogs := [rules.MaxPegs + 1]uint64{^uint64(0)}
		matches := [rules.MaxPegs + 1]uint64{^uint64(0)}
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
		levels[i] = level&^chosen | rising
		rising = level & chosen
	}
}
