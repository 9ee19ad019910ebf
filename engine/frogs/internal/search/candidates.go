package search

import (
	"slices"

	"pondbot/engine/frogs/internal/estimate"
)

// A candidate packs, from the top, the estimate of what a guess's parts cost, the guess, and the
// floor of its total. Candidates therefore sort as plain numbers, which is much the quickest.
type candidate uint64

const (
	guessBits = 15
	floorBits = 18
)

func newCandidate(likely int64, guess uint16, floor int) candidate {
	return (candidate(likely)<<guessBits|candidate(guess))<<floorBits | candidate(min(floor, 1<<floorBits-1))
}

func (c candidate) likely() int64 { return int64(c >> (guessBits + floorBits)) }
func (c candidate) guess() uint16 { return uint16(c >> floorBits % (1 << guessBits)) }
func (c candidate) floor() int    { return int(c % (1 << floorBits)) }

const (
	// alwaysExact is the largest set that a narrow search still solves exactly.
	alwaysExact = 12
	// shortlisted is how many guesses a narrow search weighs for each one that it tries.
	shortlisted = 40
	// minSymmetric is the shortest list that is worth thinning out by symmetry.
	minSymmetric = 48
)

// pushCandidates lists the guesses that may keep the node below the limit, likeliest first.
func (w *worker) pushCandidates(n node, limit, width int) []candidate {
	narrow := width > 0 && len(n.set) > alwaysExact
	if !narrow {
		width = 0
	}
	guesses := w.listGuesses(n, limit, width)
	if len(guesses) >= minSymmetric {
		guesses = w.dropSymmetric(n.set, guesses)
	}
	w.tallies = w.tallies[:0]
	for _, code := range n.set {
		w.tallies = append(w.tallies, w.codes[code])
	}
	candidates := w.candidates.push(len(guesses))[:0]
	for _, guess := range guesses {
		// What a narrow search leaves out must not depend on the limit, or its memo would.
		if likely, floor := w.weigh(n, guess); floor < limit || narrow && floor < impossible {
			candidates = append(candidates, newCandidate(likely, guess, floor))
		}
	}
	slices.Sort(candidates)
	if narrow {
		margin := usualError(len(n.set))
		if width > w.Width {
			margin *= 2 // a broad look is taken once for each position, so it can afford long shots
		}
		candidates = contenders(candidates[:min(len(candidates), width)], margin)
	}
	w.candidates.pop(len(guesses) - len(candidates))
	return candidates
}

// usualError is how far the estimate tends to miss: two guesses, and one more for every fifty codes.
func usualError(codes int) int64 { return 2*estimate.Unit + int64(codes)*estimate.Unit/50 }

// contenders drops the candidates that trail the first by more than the margin.
func contenders(sorted []candidate, margin int64) []candidate {
	for i, c := range sorted {
		if c.likely() > sorted[0].likely()+margin {
			return sorted[:i]
		}
	}
	return sorted
}

// listGuesses returns the guesses with enough merit, in rising order.
func (w *worker) listGuesses(n node, limit, width int) Set {
	list := w.shortlist[:0]
	switch {
	case len(n.set) > maxScanned:
		list = w.scanner.appendUseful(list, n.set)
	case width > 0:
		w.scanner.open(n.set)
		for merit := n.merit; merit > 1 && len(list) < shortlisted*width; merit-- {
			list = w.scanner.appendWithMerit(list[:0], merit)
		}
	default:
		w.work += w.scanner.cost(n.set)
		w.scanner.open(n.set)
		list = w.scanner.appendWithMerit(list, 3*len(n.set)-limit+1)
	}
	w.shortlist = list
	return list
}

// weigh estimates and bounds a guess by the sizes of its parts. The node's codes are in w.tallies.
func (w *worker) weigh(n node, guess uint16) (likely int64, floor int) {
	w.work += int64(len(n.set) + 3*len(w.outcomes))
	split := w.codes[guess].Split(w.tallies)
	floor = len(n.set)
	left := n.left.next()
	for _, outcome := range w.outcomes {
		size := int(split[outcome])
		if size == len(n.set) {
			return 0, impossible // it tells no codes apart
		}
		floor += w.floor(size, left, n.merit)
		likely += w.likely[size]
	}
	return likely, floor
}
