package search

import (
	"math/bits"

	"pondbot/engine/frogs/internal/rules"
)

// A palette is the guesses that have the same colours in any order. They all get the same number
// of matches from a code, which bounds their merits together.
type palette struct {
	// first is the one that comes first on the board.
	first uint16
	// start and end are the slots that they fill.
	start, end int
}

// A lineup stands the guesses in slots, palette by palette, in the order of their first guesses.
type lineup struct {
	palettes  []palette
	paletteOf []uint16 // by code
	slotOf    []uint16 // by code
	guessIn   []uint16 // by slot
}

func newLineup(codes []rules.Tally) lineup {
	l := lineup{
		paletteOf: make([]uint16, len(codes)),
		slotOf:    make([]uint16, len(codes)),
		guessIn:   make([]uint16, len(codes)),
	}
	numbers := map[rules.Tally]int{}
	var sizes []int
	for code, colours := range codes {
		colours.Code = 0
		number, known := numbers[colours]
		if !known {
			number = len(sizes)
			numbers[colours] = number
			l.palettes = append(l.palettes, palette{first: uint16(code)})
			sizes = append(sizes, 0)
		}
		l.paletteOf[code] = uint16(number)
		sizes[number]++
	}
	start := 0
	for number, size := range sizes {
		l.palettes[number].start, l.palettes[number].end = start, start
		start += size
	}
	for code, number := range l.paletteOf {
		p := &l.palettes[number]
		l.slotOf[code] = uint16(p.end)
		l.guessIn[p.end] = uint16(code)
		p.end++
	}
	return l
}

// ceilings bound the merits of each palette on a set, 64 palettes at a time. The codes that have
// so many matches give no more answers than there are of them, or than have so many matches.
type ceilings struct {
	*board
	// rows[palette][word*(pegs+1)+n] holds the palettes that have n matches with that one.
	rows    [][]uint64
	setRows [][]uint64
	merits  []counters
}

func newCeilings(b *board) ceilings {
	return ceilings{
		board:  b,
		rows:   make([][]uint64, len(b.palettes)),
		merits: make([]counters, (len(b.palettes)+63)/64),
	}
}

func (c *ceilings) measure(set Set) {
	rows := c.setRows[:0]
	for _, code := range set {
		rows = append(rows, c.row(c.paletteOf[code]))
	}
	c.setRows = rows
	pegs := c.size.Pegs
	for word := range c.merits {
		// Each of these planes is one point of merit that a palette may have.
		var points [maxAnswers]uint64
		n := 0
		for matches := range pegs + 1 {
			reached := countToFive(rows, word*(pegs+1)+matches)
			answers := matches + 1
			if matches == pegs {
				answers = pegs // there is no lone snake, and the win counts twice
				points[n] = reached[0]
				n++
			}
			for answer := range answers {
				points[n] = reached[min(answer, len(reached)-1)]
				n++
			}
		}
		merits := &c.merits[word]
		*merits = counters{}
		for i := 0; i < n; i += lanes {
			p := points[i : i+lanes]
			merits.addSeven(p[0], p[1], p[2], p[3], p[4], p[5], p[6])
		}
	}
}

// countToFive returns the bits of word i that more than 0, 1, 2, 3 and 4 of the rows have set.
func countToFive(rows [][]uint64, i int) [5]uint64 {
	var one, two, three, four, five uint64
	for _, row := range rows {
		x := row[i]
		one, two, three, four, five = one|x, two|one&x, three|two&x, four|three&x, five|four&x
	}
	return [...]uint64{one, two, three, four, five}
}

// reaching yields, in order, the palettes that may have a guess of the merit, which is above 0.
func (c *ceilings) reaching(merit int) func(yield func(*palette) bool) {
	return func(yield func(*palette) bool) {
		for word := range c.merits {
			for rest := c.merits[word].atLeast(merit); rest != 0; rest &= rest - 1 {
				if !yield(&c.palettes[word*64+bits.TrailingZeros64(rest)]) {
					return
				}
			}
		}
	}
}

func (c *ceilings) row(number uint16) []uint64 {
	if c.rows[number] == nil {
		c.rows[number] = c.buildRow(c.codes[c.palettes[number].first])
	}
	return c.rows[number]
}

func (c *ceilings) buildRow(code rules.Tally) []uint64 {
	levels := c.size.Pegs + 1
	row := make([]uint64, len(c.merits)*levels)
	for other, p := range c.palettes {
		row[other/64*levels+code.Matches(c.codes[p.first])] |= 1 << (other % 64)
	}
	return row
}
