package deduce

// Fault is a way for notes to be impossible.
type Fault string

// The faults.
const (
	EmptyPlace     Fault = "empty_place"      // no colour is left for a place
	NoRoom         Fault = "no_room"          // a colour has fewer places left than pegs
	TooOften       Fault = "too_often"        // a colour is placed more often than the code has it
	TooManyFrogs   Fault = "too_many_frogs"   // of a row
	TooFewFrogs    Fault = "too_few_frogs"    // of a row
	TooManyAnimals Fault = "too_many_animals" // of a row
	TooFewAnimals  Fault = "too_few_animals"  // of a row
	TooManyPegs    Fault = "too_many_pegs"    // the code would be too long
)

// OfRow reports whether the fault lies in a row's answer.
func (f Fault) OfRow() bool {
	return f == TooManyFrogs || f == TooFewFrogs || f == TooManyAnimals || f == TooFewAnimals
}

// Conflict shows that a supposition is false. Its zero value is for notes that show no such thing.
type Conflict struct {
	Fault Fault
	// At is the index of a place or of a row, or else a colour.
	At int
	// Cells are those that are too many, or all that are left of those that are too few.
	Cells Set
}

func (s *solver) conflict(n Notes) Conflict {
	for _, place := range s.order.places {
		if s.grid&wholeLine(place)&^n.Places.No == 0 {
			return Conflict{Fault: EmptyPlace, At: place}
		}
	}
	for _, colour := range s.order.colours {
		column := s.grid & wholeColumn(colour)
		switch {
		case n.Copies.Yes&n.Copies.No&column == 0:
		case (column &^ n.Places.No).Len() < n.Least(colour):
			return Conflict{Fault: NoRoom, At: colour, Cells: n.Copies.Yes & column}
		default:
			return Conflict{Fault: TooOften, At: colour, Cells: n.Places.Yes & column}
		}
	}
	for row, clue := range s.clues {
		frogs, animals := clue.frogs.tally(n.Places), clue.animals.tally(n.Copies)
		switch {
		case frogs.Missing < 0:
			return Conflict{TooManyFrogs, row, frogs.Known}
		case animals.Missing < 0:
			return Conflict{TooManyAnimals, row, animals.Known}
		case frogs.Missing > frogs.Open.Len():
			return Conflict{TooFewFrogs, row, frogs.Known | frogs.Open}
		case animals.Missing > animals.Open.Len():
			return Conflict{TooFewAnimals, row, animals.Known | animals.Open}
		}
	}
	if n.Copies.Yes.Len() > s.size.Pegs {
		return Conflict{Fault: TooManyPegs, Cells: n.Copies.Yes}
	}
	return Conflict{}
}

func (s *solver) impossible(n Notes) bool { return s.conflict(n) != Conflict{} }
