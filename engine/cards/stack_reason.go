package cards

import (
	"cmp"
	"slices"
)

// Choice is why a card is the one to try next.
type Choice int

// The choices.
const (
	OnlySafe  Choice = iota // every other value is on the table
	LastLeft                // every other safe value has led to a dead end
	TwinFirst               // B lays its twin sooner than that of any other
	MostHeld                // B lays no twin of any, and A holds the most of this one
	AnyCard                 // nothing speaks for one over another
)

// Thought is a step in solving a Stack: a card to lay, or a line of play that fails.
type Thought struct {
	// Begun is the cards that are laid already.
	Begun Pile
	// Line goes on from those. It is the one card to lay, unless it has a DeadEnd.
	Line    Pile
	DeadEnd *DeadEnd
	// Lost is how many cards of a failing Line are now known to lose, whatever follows them.
	Lost int
	// Choice is why a card is laid, and Failed is the values that were tried before it.
	Choice Choice
	Failed Pile
}

// WorkOut solves a Stack that can be won, as a person does. For each place it tries the likeliest card first,
// follows it until it sees a dead end, and backs up. A disguise takes the same steps.
func (s Stack) WorkOut() (thoughts []Thought, order Pile) {
	for range s.Hands[A] {
		thoughts = append(thoughts, s.Think(order, nil)...)
		order = slices.Concat(order, thoughts[len(thoughts)-1].Line)
	}
	return thoughts, order
}

// Think finds the card that follows the beginning of a winning order. Its last thought lays that card.
// It starts with the suspects, if they are safe.
func (s Stack) Think(begun, suspects Pile) (thoughts []Thought) {
	spot := s.At(begun)
	untried := spot.likeliestFirst()
	slices.SortStableFunc(untried, func(a, b int) int { return cmp.Compare(wait(suspects, a), wait(suspects, b)) })
	var failed Pile
	for !s.CanWin(slices.Concat(begun, untried[:1])) {
		thoughts = append(thoughts, spot.refute(begun, untried[:1])...)
		failed = append(failed, untried[0])
		untried = untried[1:]
	}
	return append(thoughts, Thought{Begun: begun, Line: untried[:1], Choice: spot.choice(untried), Failed: failed})
}

// refute lists the dead ends that show the last card of a line to lose. That card is yet to be laid at s.
func (s Spot) refute(begun, line Pile) (thoughts []Thought) {
	next := s.After(line[len(line)-1])
	if deadEnd := next.deadEnd(); deadEnd != nil {
		return []Thought{{Begun: begun, Line: line, DeadEnd: deadEnd, Lost: len(line)}}
	}
	for _, card := range next.likeliestFirst() {
		thoughts = append(thoughts, next.refute(begun, slices.Concat(line, Pile{card}))...)
	}
	thoughts[len(thoughts)-1].Lost = len(line)
	return thoughts
}

// A habit compares two cards of a hand, and is negative if a person would sooner lay the first.
type habit func(s Spot, a, b int) int

func twinFirst(s Spot, a, b int) int { return cmp.Compare(wait(s.Coming, a), wait(s.Coming, b)) }

func mostHeld(s Spot, a, b int) int { return cmp.Compare(copies(s.Hand, b), copies(s.Hand, a)) }

// likeliestFirst is the safe values in the order in which a person tries them.
func (s Spot) likeliestFirst() Pile {
	safe := s.Safe()
	slices.SortStableFunc(safe, func(a, b int) int { return cmp.Or(twinFirst(s, a, b), mostHeld(s, a, b)) })
	return safe
}

// choice says why the first of the untried values is the likeliest.
func (s Spot) choice(untried Pile) Choice {
	switch {
	case len(s.Safe()) == 1:
		return OnlySafe
	case len(untried) == 1:
		return LastLeft
	case twinFirst(s, untried[0], untried[1]) < 0:
		return TwinFirst
	case mostHeld(s, untried[0], untried[1]) < 0:
		return MostHeld
	}
	return AnyCard
}

// winsBy reports whether following a habit with no look ahead can win, however its ties are broken.
func (s Spot) winsBy(prefer habit) bool {
	safe := s.Safe()
	for _, card := range safe {
		better := func(other int) bool { return prefer(s, other, card) < 0 }
		if !slices.ContainsFunc(safe, better) && s.After(card).winsBy(prefer) {
			return true
		}
	}
	return len(s.Hand) == 0
}
