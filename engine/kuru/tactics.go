package kuru

// Tactic is a way in which a person crosses something out in an Extended puzzle.
type Tactic int

// The tactics, from the easiest. Their comments name the fields of a Move.
const (
	// These are crossing out: one statement at a time, or the last mark of a place or an animal.

	Given      Tactic = iota // a statement gives Place to Animal
	OnlyAnimal               // Place has one animal left
	Listed                   // a statement leaves Place only Animal and Partner
	RuledOut                 // a statement keeps Animal from Place
	Ends                     // Animal is earlier than Partner, so it is not last and Partner is not first
	OnlyPlace                // Animal has one place left
	Beyond                   // Animal is on Side of Partner
	Neighbour                // Animal is next to Partner

	// These look at a pair, or at two statements together.

	PlacePair  // Place and OtherPlace have only the same two animals left, so those are nowhere else
	AnimalPair // Animal and Partner have only the same two places left, so nobody else is there
	RightBy    // Animal is next to Partner and on Side of it
	Middle     // Animal is next to both Partner and Third
	RowEnd     // Animal is next to Partner, which is next to Third
	BeyondTwo  // Animal is on Side of both Partner and Third
	BeyondPair // Animal is on Side of Partner, and so of its neighbour Third
	TagAlong   // Animal is next to Partner, and so like that on Side of Third
	Covered    // the neighbours Animal and Partner fill Place wherever they stand
	NearAnchor // Place is Animal or its neighbour Partner
	SideAnchor // Place is Animal or Partner, and Animal is on Side of Partner

	Supposed // Animal at Place leads to a dead end by crossing out

	// Searched is the last resort in a puzzle that somebody typed: only trying every order gives Place to Animal.
	Searched
)

// Difficulty is the lowest one at which a puzzle may need the tactic.
func (t Tactic) Difficulty() Difficulty {
	switch {
	case t <= Neighbour:
		return Expert
	case t < Supposed:
		return Master
	}
	return Legend
}

// Move is one use of a tactic. What its Tactic does not name is zero.
type Move struct {
	Tactic Tactic
	// Statements are the numbers of up to two that it rests on.
	Statements             [2]int
	Animal, Partner, Third int
	Place, OtherPlace      int
	Side                   Side
}

// play crosses out what the move shows, if anything. A supposition also needs its chain, so it is played as a step.
func (m *Move) play(n *Notes) {
	pair := func() herd { return herdOf(m.Animal) | herdOf(m.Partner) }
	switch m.Tactic {
	case Given, Searched:
		n.Settle(m.Place, m.Animal)
	case OnlyAnimal:
		if !n.Settled.Has(m.Place) && n.left(m.Place).size() == 1 {
			n.Settle(m.Place, n.left(m.Place).first())
		}
	case OnlyPlace:
		if open := n.Open[m.Animal]; open.Len() == 1 && open&n.Settled == 0 {
			n.Settle(open.List()[0], m.Animal)
		}
	case Listed:
		n.reserve(At(m.Place), pair())
	case Ends:
		n.Open[m.Animal] &^= At(n.Doors)
		n.Open[m.Partner] &^= At(1)
	case PlacePair:
		m.playPlacePair(n)
	case AnimalPair:
		if open := n.Open[m.Animal]; open.Len() == 2 && open == n.Open[m.Partner] {
			n.reserve(open, pair())
		}
	case Covered:
		starts := n.Together(m.Animal, m.Partner)
		if starts != 0 && starts&^(At(m.Place-1)|At(m.Place)) == 0 {
			n.reserve(At(m.Place), pair())
		}
	case NearAnchor, SideAnchor:
		if n.left(m.Place) == pair() {
			n.narrow(m.Animal, m.Allowed(n))
		}
	case RuledOut, Supposed:
		n.Open[m.Animal] &^= At(m.Place)
	default:
		n.narrow(m.Animal, m.Allowed(n))
	}
}

func (m *Move) playPlacePair(n *Notes) {
	left := n.left(m.Place)
	if left.size() != 2 || left != n.left(m.OtherPlace) {
		return
	}
	n.Open[left.first()] &= At(m.Place) | At(m.OtherPlace)
	n.Open[left.withoutFirst().first()] &= At(m.Place) | At(m.OtherPlace)
}

// Allowed is where Animal can be, under a tactic that is about that one alone.
// It may reach past the first and last doors.
func (m *Move) Allowed(n *Notes) Places {
	partner, third := n.Open[m.Partner], n.Open[m.Third]
	switch m.Tactic {
	case Beyond:
		return partner.beyond(m.Side)
	case Neighbour:
		return partner.Beside()
	case RightBy:
		return partner.step(m.Side)
	case Middle:
		return (partner<<1)&(third>>1) | (third<<1)&(partner>>1)
	case RowEnd:
		return (partner&(third<<1))<<1 | (partner&(third>>1))>>1
	case BeyondTwo, BeyondPair:
		return m.BestTwo(n).Roomiest(!m.Side).beyond(m.Side)
	case TagAlong:
		return third.beyond(m.Side)
	case NearAnchor:
		return At(m.Place) | At(m.Place).Beside()
	case SideAnchor:
		return At(m.Place) | At(m.Place).beyond(m.Side)
	default:
		return 0
	}
}

// BestTwo is the two places for Partner and Third that leave Animal the most room, under BeyondTwo and BeyondPair.
func (m *Move) BestTwo(n *Notes) Places {
	if m.Tactic == BeyondPair {
		start := n.Together(m.Partner, m.Third).Roomiest(m.Side)
		return start | start<<1
	}
	either := n.Open[m.Partner] | n.Open[m.Third]
	best := either.Roomiest(m.Side)
	return best | (either &^ best).Roomiest(m.Side)
}
