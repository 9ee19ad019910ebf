package census

import "pondbot/engine/frogs/internal/rules"

// A join finds the fitting codes without listing the board, by meeting in the middle. The misses
// of a code are those of its left half plus those of its right, and its matches depend only on
// which colours each half holds. So halves that agree in both are interchangeable, and fitting
// codes come in whole blocks: every half of one class beside every half of another.
type join struct {
	left, right side
	// possible is true for each pair of palettes that gives every clue its matches.
	possible []bool
}

// A side holds all the ways to fill one half of the places.
type side struct {
	// palettes has one half for each multiset of colours.
	palettes []rules.Tally
	// groups sorts the classes by how many misses the left half makes, or must make, in each clue.
	groups map[string][]*class
	// keys are those of groups, in a repeatable order.
	keys []string
}

// A class is a set of halves that no clue can tell apart, nor the probe.
type class struct {
	halves  []rules.Code
	palette int
	misses  int // against the probe
}

// newJoin prepares the blocks. All the codes in one block give the same answer to the probe, which
// is 0 if there is none.
func newJoin(size rules.Size, clues []rules.Clue, probe rules.Code) *join {
	middle := size.Pegs / 2
	j := &join{
		left:  newSide(rules.Size{Pegs: middle, Colours: size.Colours}, 0, clues, probe),
		right: newSide(rules.Size{Pegs: size.Pegs - middle, Colours: size.Colours}, middle, clues, probe),
	}
	j.possible = make([]bool, len(j.left.palettes)*len(j.right.palettes))
	kept := make([]int, len(j.right.palettes))
	for i, left := range j.left.palettes {
		kept = kept[:len(j.right.palettes)]
		for right := range kept {
			kept[right] = right
		}
		for _, clue := range clues {
			kept = j.keepMatching(kept, left, clue)
		}
		for _, right := range kept {
			j.possible[i*len(j.right.palettes)+right] = true
		}
	}
	return j
}

// keepMatching keeps the right palettes that complete a left one to the clue's matches.
func (j *join) keepMatching(rights []int, left rules.Tally, clue rules.Clue) []int {
	missing := clue.Outcome.Matches() - left.Matches(clue.Guess)
	rest := without(clue.Guess.Code, left.Code).Tally()
	kept := 0
	for _, right := range rights {
		rights[kept] = right
		if j.right.palettes[right].Matches(rest) == missing {
			kept++
		}
	}
	return rights[:kept]
}

// newSide sorts the halves of the given size that start at the given place.
func newSide(size rules.Size, start int, clues []rules.Clue, probe rules.Code) side {
	s := side{groups: map[string][]*class{}}
	mask := (rules.Code(1)<<(4*size.Pegs) - 1) << (4 * start)
	paletteOf := map[uint64]int{}
	key := make([]byte, len(clues))
	for index := range size.Codes() {
		half := size.Code(index) << (4 * start)
		if !leftMisses(key, half, mask, clues) {
			continue
		}
		colours := multiset(half)
		palette, known := paletteOf[colours]
		if !known {
			palette = len(s.palettes)
			paletteOf[colours] = palette
			s.palettes = append(s.palettes, half.Tally())
		}
		s.add(key, half, palette, half.Misses(probe&mask))
	}
	return s
}

// leftMisses writes the half's key, and reports false if the half alone has too many misses.
func leftMisses(key []byte, half, mask rules.Code, clues []rules.Clue) bool {
	for i, clue := range clues {
		misses := half.Misses(clue.Guess.Code & mask)
		if misses > clue.Outcome.Misses() {
			return false
		}
		if isRight := mask&1 == 0; isRight {
			misses = clue.Outcome.Misses() - misses
		}
		key[i] = byte(misses)
	}
	return true
}

func multiset(half rules.Code) (counts uint64) {
	for place := range rules.MaxPegs {
		counts += 1 << (4 * half.At(place))
	}
	return counts
}

func (s *side) add(key []byte, half rules.Code, palette, misses int) {
	group := s.groups[string(key)]
	for _, c := range group {
		if c.palette == palette && c.misses == misses {
			c.halves = append(c.halves, half)
			return
		}
	}
	if group == nil {
		s.keys = append(s.keys, string(key))
	}
	s.groups[string(key)] = append(group, &class{[]rules.Code{half}, palette, misses})
}

// blocks yields the pairs of classes whose codes fit.
func (j *join) blocks(yield func(left, right *class) bool) {
	for _, key := range j.left.keys {
		partners := j.right.groups[key]
		for _, left := range j.left.groups[key] {
			for _, right := range partners {
				if j.possible[j.pair(left, right)] && !yield(left, right) {
					return
				}
			}
		}
	}
}

// pair numbers the two classes' palettes, in the order of appendMatches.
func (j *join) pair(left, right *class) int {
	return left.palette*len(j.right.palettes) + right.palette
}

// appendMatches adds the guess's matches with each pair of palettes. The left half takes what it
// can, and the right half matches what remains of the guess.
func (j *join) appendMatches(matches []uint8, guess rules.Code) []uint8 {
	for _, left := range j.left.palettes {
		taken := left.Matches(guess.Tally())
		rest := without(guess, left.Code).Tally()
		for _, right := range j.right.palettes {
			matches = append(matches, uint8(taken+right.Matches(rest)))
		}
	}
	return matches
}

// without empties one place of the guess for each peg of the half that it has.
func without(guess, half rules.Code) rules.Code {
	for i := range half.Pegs() {
		for place := range rules.MaxPegs {
			if guess.At(place) == half.At(i) {
				guess = guess.With(place, 0)
				break
			}
		}
	}
	return guess
}
