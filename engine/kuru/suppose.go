package kuru

import "slices"

// shortChain is the most steps between a supposition and its dead end that a person keeps in their head.
const shortChain = 4

// Supposing returns the notes with the move's Animal at its Place.
func (m *Move) Supposing(notes Notes) Notes {
	notes.Settle(m.Place, m.Animal)
	return notes
}

// suppose picks, of the short suppositions that fail, the one that helps most. With none short, it picks the shortest.
func (r *reasoner) suppose(notes Notes) (best Deduction, found bool) {
	var bestCost [3]int
	for _, step := range r.failing(notes) {
		after := notes
		step.Move.play(&after)
		r.advance(&after, Expert)
		cost := [3]int{max(len(step.Chain), shortChain), after.marks(), len(step.Chain)}
		if !found || slices.Compare(cost[:], bestCost[:]) < 0 {
			best = step
			bestCost = cost
			found = true
		}
	}
	return best, found
}

// failing lists the suppositions that crossing out leads to a dead end.
func (r *reasoner) failing(notes Notes) (steps []Deduction) {
	for i, animal := range r.animals {
		for _, place := range (notes.Open[animal] &^ notes.Settled).List() {
			if r.solvable && place == i+1 {
				continue // the truth never fails
			}
			move := Move{Tactic: Supposed, Animal: animal, Place: place}
			if chain, fails := r.follow(move.Supposing(notes)); fails {
				steps = append(steps, Deduction{Move: move, Chain: chain})
			}
		}
	}
	return steps
}

// follow crosses out in waves, each from what the one before showed, so that it meets the nearest dead end first.
func (r *reasoner) follow(start Notes) (chain []Deduction, fails bool) {
	var played []*Move
	notes := start
	for !notes.Impossible() {
		wave := notes
		for i := 0; i < len(r.crossing) && !notes.Impossible(); i++ {
			move := &r.crossing[i]
			trial := wave
			move.play(&trial)
			if trial != wave {
				move.play(&notes)
				played = append(played, move)
			}
		}
		if notes == wave {
			return nil, false
		}
	}
	chain = make([]Deduction, len(played))
	for i, move := range played {
		chain[i].Move = *move
	}
	return trim(start, chain, (*Notes).Impossible), true
}
