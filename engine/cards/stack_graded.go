package cards

import (
	"slices"

	"pondbot/engine/internal/draw"
)

// Grade is a level of Stack at which few orders win, and no greedy choice finds one.
type Grade int

// The grades.
const (
	Expert Grade = iota
	Master
	Legend
)

// demands are what a Grade asks of a Stack and of its worked solution.
type demands struct {
	size int
	// At most mostWins orders win, and at most one in oneIn.
	mostWins, oneIn int
	// lookAhead is how many of A's cards the longest failing line has.
	lookAhead int
	// The upper limit keeps it a puzzle, and not a chore.
	fewestDeadEnds, mostDeadEnds int
}

var grades = [...]demands{
	Expert: {size: 8, mostWins: 6, oneIn: 120, lookAhead: 3, fewestDeadEnds: 5, mostDeadEnds: 12},
	Master: {size: 9, mostWins: 4, oneIn: 300, lookAhead: 4, fewestDeadEnds: 8, mostDeadEnds: 16},
	Legend: {size: 9, mostWins: 4, oneIn: 600, lookAhead: 5, fewestDeadEnds: 12, mostDeadEnds: 24},
}

const (
	gradedValues = 6
	// changesPerDeal is how long a walk goes on before it starts from a fresh deal.
	changesPerDeal = 200
	// spareWins is how many orders too many may win on the way, so that a walk does not get stuck.
	spareWins = 1
)

// GradedStack makes a Stack of a grade. The same arguments give the same one in every release.
func GradedStack(grade Grade, seed uint64) Stack {
	random := draw.New(seed)
	for {
		if s, found := grades[grade].walk(random); found {
			return s
		}
	}
}

// walk changes a deal a card at a time, towards fewer winning orders. Dealing afresh would hit a grade
// only once in thousands of tries.
func (d demands) walk(random draw.Stream) (s Stack, found bool) {
	wins := 0
	for wins == 0 {
		s = Stack(Random(d.size, gradedValues, uint64(random.Below(1<<30))))
		if s.allOrders() >= d.oneIn {
			wins = s.countWins(nil, s.allOrders())
		}
	}
	for range changesPerDeal {
		changed := s.withOneCardChanged(random)
		if changed.allOrders() < d.oneIn {
			continue
		}
		most := max(wins, d.mostWins+spareWins)
		changedWins := changed.countWins(nil, most+1)
		if changedWins == 0 || changedWins > most {
			continue
		}
		s = changed
		wins = changedWins
		if wins <= d.mostWins && wins*d.oneIn <= s.allOrders() && d.metBy(s) {
			return s, true
		}
	}
	return Stack{}, false
}

func (s Stack) withOneCardChanged(random draw.Stream) Stack {
	player := random.Below(len(s.Hands))
	hand := slices.Clone(s.Hands[player])
	place := random.Below(len(hand))
	hand[place] = 1 + (hand[place]+random.Below(gradedValues-1))%gradedValues // any other value
	s.Hands[player] = hand
	return s
}

func (d demands) metBy(s Stack) bool {
	if start := s.start(); start.winsBy(twinFirst) || start.winsBy(mostHeld) || s.Wins(s.Hands[A]) {
		return false
	}
	thoughts, _ := s.WorkOut()
	longest := 0
	for _, thought := range thoughts {
		longest = max(longest, len(thought.Line))
	}
	deadEnds := len(thoughts) - d.size
	return longest == d.lookAhead && d.fewestDeadEnds <= deadEnds && deadEnds <= d.mostDeadEnds
}
