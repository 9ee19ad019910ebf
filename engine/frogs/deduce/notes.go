package deduce

import "pondbot/engine/frogs"

// Marks are the cells of one grid that are known to be true, and those known to be false.
type Marks struct{ Yes, No Set }

// open keeps the cells that have no mark.
func (m Marks) open(cells Set) Set { return cells &^ (m.Yes | m.No) }

// Notes are what a person has written down about the code.
type Notes struct{ Places, Copies Marks }

// Least is how many pegs of a colour the code is known to have.
func (n Notes) Least(colour int) int { return n.Copies.Yes.Count(colour) }

// Most is how many pegs of a colour the code may still have.
func (n Notes) Most(size frogs.Size, colour int) int { return size.Pegs - n.Copies.No.Count(colour) }

// Candidates is the colours that each place may still hold.
func (n Notes) Candidates(size frogs.Size) Set { return wholeGrid(size) &^ n.Places.No }

// Possible is the copies that the code may still have.
func (n Notes) Possible(size frogs.Size) Set { return wholeGrid(size) &^ n.Copies.No }

// with adds marks, and what anybody would write down along with them.
func (n Notes) with(size frogs.Size, learnt Notes) Notes {
	n.Places.Yes |= learnt.Places.Yes
	n.Places.No |= learnt.Places.No
	n.Copies.Yes |= learnt.Copies.Yes
	n.Copies.No |= learnt.Copies.No

	grid := wholeGrid(size)
	for colour := 1; colour <= size.Colours; colour++ {
		if n.Copies.No&cell(0, colour) != 0 {
			n.Places.No |= grid & wholeColumn(colour) &^ n.Places.Yes
		}
	}
	// A place holds one colour.
	for place := range size.Pegs {
		line := grid & wholeLine(place)
		if n.Places.Yes&line != 0 {
			n.Places.No |= line &^ n.Places.Yes
		} else if left := line &^ n.Places.No; left.Len() == 1 {
			n.Places.Yes |= left
		}
	}
	// A colour has at least the pegs that are placed, and at most those that there are places for.
	for colour := 1; colour <= size.Colours; colour++ {
		column := grid & wholeColumn(colour)
		n.Copies.Yes |= column & firstLines(n.Places.Yes.Count(colour))
		n.Copies.No |= column &^ firstLines((column &^ n.Places.No).Len())
	}
	// A second peg of a colour means a first, and no second means no third.
	n.Copies.Yes = n.Copies.Yes.WithEarlierCopies()
	for range size.Pegs - 1 {
		n.Copies.No |= n.Copies.No << MaxColours & grid
	}
	return n
}

// A count says that exactly n of some cells are true.
type count struct {
	cells Set
	n     int
}

// Tally is a row's count of frogs or of animals, as far as the notes explain it.
type Tally struct {
	// Known are the cells that are true already.
	Known Set
	// Exactly Missing of the Open cells are true as well.
	Open    Set
	Missing int
}

func (c count) tally(marks Marks) Tally {
	known := c.cells & marks.Yes
	return Tally{Known: known, Open: marks.open(c.cells), Missing: c.n - known.Len()}
}

// met rules the open cells out if none is missing.
func (t Tally) met() (learnt Marks) {
	if t.Missing == 0 {
		learnt.No = t.Open
	}
	return learnt
}

// needed rules the open cells in if all are missing.
func (t Tally) needed() (learnt Marks) {
	if t.Missing == t.Open.Len() {
		learnt.Yes = t.Open
	}
	return learnt
}

// exceeds is for a tally that misses so many more than another that it needs every cell which is its own.
// The shared cells then give the other all that it misses.
func (t Tally) exceeds(other Tally) (learnt Marks) {
	own := t.Open &^ other.Open
	if t.Missing-other.Missing == own.Len() {
		learnt = Marks{Yes: own, No: other.Open &^ t.Open}
	}
	return learnt
}
