package cards

import "slices"

// Trouble is a way to see, without playing on, that a Spot cannot be won.
type Trouble int

// The troubles, from the easiest to see. Their comments name the fields of a DeadEnd.
const (
	Blocked     Trouble = iota // every card that A holds is on the table
	Buried                     // Held is on the table, and B has none of Rival, the values that would clear it
	TooLate                    // all of Held stay on the table until B has laid Rival, and A runs out of others first
	TooFewTakes                // the copies in Held need Takes takes, and B can take only with Rival
)

// DeadEnd says why a Spot cannot be won.
type DeadEnd struct {
	Trouble Trouble
	// Held is the cards of A's hand that are in trouble.
	Held  Pile
	Rival Pile
	Takes int
}

// deadEnd finds the trouble that is easiest to see, or nil. A spot with none may still be lost.
func (s Spot) deadEnd() *DeadEnd {
	if len(s.Hand) == 0 {
		return nil
	}
	for _, find := range []func() *DeadEnd{s.blocked, s.buried, s.tooLate, s.tooFewTakes} {
		if found := find(); found != nil {
			return found
		}
	}
	return nil
}

// clearing is the values with which B would take a card off the table: its own, and those laid before it.
func (s Spot) clearing(card int) Pile { return s.Table[:slices.Index(s.Table, card)+1] }

// clearedBy is the index of the coming card that takes a card off the table, or len(s.Coming) if none does.
func (s Spot) clearedBy(card int) int {
	for i, coming := range s.Coming {
		if slices.Contains(s.clearing(card), coming) {
			return i
		}
	}
	return len(s.Coming)
}

func (s Spot) blocked() *DeadEnd {
	if len(s.Safe()) > 0 {
		return nil
	}
	return &DeadEnd{Trouble: Blocked, Held: s.Hand}
}

func (s Spot) buried() *DeadEnd {
	for _, card := range s.Table {
		if slices.Contains(s.Hand, card) && s.clearedBy(card) == len(s.Coming) {
			return &DeadEnd{Trouble: Buried, Held: Pile{card}, Rival: s.clearing(card)}
		}
	}
	return nil
}

// tooLate expects no card to be buried.
func (s Spot) tooLate() *DeadEnd {
	for turns := 2; turns < len(s.Hand); turns++ {
		// B lays one card fewer than A in that time.
		freeInTime := func(card int) bool { return !s.onTable(card) || s.clearedBy(card) < turns-1 }
		waiting := slices.DeleteFunc(slices.Clone(s.Hand), freeInTime)
		if len(s.Hand)-len(waiting) < turns {
			soonest := slices.MinFunc(waiting, func(a, b int) int { return s.clearedBy(a) - s.clearedBy(b) })
			return &DeadEnd{Trouble: TooLate, Held: waiting, Rival: s.Coming[:s.clearedBy(soonest)+1]}
		}
	}
	return nil
}

// tooFewTakes rests on B having to clear each copy of a value before A lays the next.
func (s Spot) tooFewTakes() *DeadEnd {
	takers := s.takers()
	for _, card := range s.Values() {
		held := copies(s.Hand, card)
		takes := held - 1 + copies(s.Table, card)
		if len(takers) < takes {
			return &DeadEnd{Trouble: TooFewTakes, Held: slices.Repeat(Pile{card}, held), Rival: takers, Takes: takes}
		}
	}
	return nil
}

// takers is the coming cards whose twin can be on the table by then.
func (s Spot) takers() (takers Pile) {
	for i, card := range s.Coming {
		if s.onTable(card) || slices.Contains(s.Hand, card) || slices.Contains(s.Coming[:i], card) {
			takers = append(takers, card)
		}
	}
	return takers
}
