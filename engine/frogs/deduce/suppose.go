package deduce

const (
	// shortChain is the most steps between a plain supposition and its conflict.
	shortChain = 1
	// farthestLook is the most steps that the solver tries after a supposition, the idle ones included.
	farthestLook = 8
)

func supposing(chain int) Idea {
	if chain <= shortChain {
		return Suppose
	}
	return LongSuppose
}

func (n Notes) opposite() Notes {
	return Notes{Places: Marks{Yes: n.Places.No, No: n.Places.Yes}, Copies: Marks{Yes: n.Copies.No, No: n.Copies.Yes}}
}

func (n Notes) leavesOpen(supposed Notes) bool {
	return n.Places.open(supposed.Places.Yes)|n.Copies.open(supposed.Copies.Yes|supposed.Copies.No) != 0
}

// suppositions lists what a person would try: that a colour has one more peg, that it has not, or that it has a place.
func (s *solver) suppositions(n Notes) (all []Notes) {
	for _, colour := range s.order.colours {
		if next := n.Copies.open(s.grid & cell(n.Least(colour), colour)); next != 0 {
			all = append(all, Notes{Copies: Marks{No: next}}, Notes{Copies: Marks{Yes: next}})
		}
	}
	for _, place := range s.order.places {
		for _, colour := range s.order.colours {
			if open := n.Places.open(cell(place, colour)); open != 0 {
				all = append(all, Notes{Places: Marks{Yes: open}})
			}
		}
	}
	return all
}

// bestSupposition takes a short one before a long one, and of those the one that tells the most for its length.
func (s *solver) bestSupposition(n Notes, heaviest int) (best move, found bool) {
	if heaviest < Suppose.Weight() {
		return move{}, false
	}
	bestWeight, bestGain := heaviest, 0
	for _, supposed := range s.suppositions(n) {
		chain, fails := s.refute(n.with(s.size, supposed))
		weight := supposing(len(chain)).Weight()
		if !fails || weight > bestWeight {
			continue
		}
		gain := s.crossedOutAfter(n.with(s.size, supposed.opposite())) - n.Places.No.Len() + 1
		if !found || weight < bestWeight || gain*(len(best.chain)+1) > bestGain*(len(chain)+1) {
			best = move{supposed: supposed, chain: chain}
			bestWeight = weight
			bestGain = gain
			found = true
		}
	}
	return best, found
}

// crossedOutAfter measures how far the notes get with no further supposition.
func (s *solver) crossedOutAfter(n Notes) int {
	for {
		next, found := s.firstRule(n, CompareFrogs.Weight())
		if !found {
			return n.Places.No.Len()
		}
		n = n.with(s.size, next.rule.learn(n))
	}
}

// refute follows notes to a conflict. It keeps to one row at a time, as a supposition is enough to hold in mind.
func (s *solver) refute(start Notes) (chain []move, fails bool) {
	for n := start; !s.impossible(n); {
		next, found := s.firstRule(n, NoSnakes.Weight())
		if !found || len(chain) == farthestLook {
			return nil, false
		}
		chain = append(chain, next)
		n = n.with(s.size, next.rule.learn(n))
	}
	return s.prune(start, chain, s.impossible), true
}

func (s *solver) writeTrial(n Notes, m move) *Trial {
	start := n.with(s.size, m.supposed)
	steps, end := s.write(start, m.chain, s.impossible)
	return &Trial{Supposed: m.supposed, Start: start, Steps: steps, End: end, Conflict: s.conflict(end)}
}
