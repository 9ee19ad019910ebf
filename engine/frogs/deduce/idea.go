package deduce

// Idea is a kind of step. Its values are stored.
type Idea string

// Ideas that use one row, or the notes alone. A row's animals are its frogs and snakes together.
const (
	Blank         Idea = "blank"          // a row got nothing, so none of its colours is in the code
	NoFrogs       Idea = "no_frogs"       // a row has no frogs, so none of its pegs is in place
	CodeFull      Idea = "code_full"      // the colours that are known fill the code
	OnlyPlace     Idea = "only_place"     // a colour has just as many places left as it needs
	UsedUp        Idea = "used_up"        // every peg of a colour is placed
	FrogsFound    Idea = "frogs_found"    // a row's frogs are known, so it has no others
	ColoursFound  Idea = "colours_found"  // a row's animals are known, so it has no others
	FrogsNeeded   Idea = "frogs_needed"   // a row has just enough pegs left for its frogs
	ColoursNeeded Idea = "colours_needed" // a row has just enough pegs left for its animals
	CodeNeeded    Idea = "code_needed"    // just enough pegs are left to fill the code
	NoSnakes      Idea = "no_snakes"      // each peg of a row is in place, or not in the code
	OutsideFound  Idea = "outside_found"  // the code's pegs that a row lacks are known
	OutsideNeeded Idea = "outside_needed" // just enough pegs are left for those that a row lacks
)

// Ideas that use two rows.
const (
	RowsFill       Idea = "rows_fill"       // two rows with different colours give the whole code
	CompareColours Idea = "compare_colours" // what differs between two rows explains their animals
	CompareFrogs   Idea = "compare_frogs"   // what differs between two rows explains their frogs
)

// Ideas that try something out.
const (
	Suppose     Idea = "suppose"      // a supposition fails within shortChain steps
	LongSuppose Idea = "long_suppose" // a supposition takes longer to fail
	// TryAll settles a place by going through the codes. Only a task from elsewhere can need it.
	TryAll Idea = "try_all"
)

// Ideas lists them all, the lightest first. The solver prefers them in this order.
var Ideas = []Idea{
	Blank, NoFrogs, CodeFull, OnlyPlace, UsedUp, FrogsFound, ColoursFound, FrogsNeeded, ColoursNeeded, CodeNeeded,
	NoSnakes, OutsideFound, OutsideNeeded, RowsFill, CompareColours, CompareFrogs, Suppose, LongSuppose, TryAll,
}

// Weight is 1 for a step that anybody sees, and 10 for the hardest.
func (i Idea) Weight() int {
	switch i {
	case Blank, NoFrogs:
		return 1
	case CodeFull, OnlyPlace, UsedUp, FrogsFound, ColoursFound:
		return 2
	case FrogsNeeded, ColoursNeeded, CodeNeeded:
		return 3
	case NoSnakes, OutsideFound, OutsideNeeded:
		return 4
	case RowsFill:
		return 5
	case CompareColours, CompareFrogs:
		return 6
	case Suppose:
		return 8
	case LongSuppose:
		return 9
	}
	return 10
}

func (i Idea) usesTwoRows() bool { return i == RowsFill || i == CompareColours || i == CompareFrogs }
