package search

import "pondbot/engine/frogs/internal/rules"

// A worker is one core's share of a search: its memory of solved sets, and its scratch space.
type worker struct {
	*board
	Options
	// crew helps with large sets. Only the main worker has one.
	crew []*worker

	memo    memo
	scanner scanner
	// work estimates the time spent, in scorings. Unlike a clock it is the same on every run.
	work int64

	// The recursion keeps its lists on stacks, so that it allocates nothing.
	sets       stack[uint16]
	parts      stack[part]
	candidates stack[candidate]
	shortlist  Set
	tallies    []rules.Tally
	seen       bitset
}

func newWorker(b *board, options Options) *worker {
	return &worker{board: b, Options: options, memo: newMemo(), scanner: newScanner(b), seen: make(bitset, b.words)}
}

func (w *worker) exhausted() bool { return w.Budget > 0 && w.work > w.Budget }

// A node is a set of codes that awaits a guess.
type node struct {
	set  Set
	left allowance
	// merit is at least that of any guess on the set, and therefore on any part of it.
	merit int
}

// solve returns the set's exact verdict if its total is below the limit, and otherwise a bound
// that reaches the limit.
func (w *worker) solve(set Set, left allowance, limit int) verdict {
	known := w.recall(set, left)
	if known.exact || int(known.total) >= limit {
		return known
	}
	known = w.choose(node{set, left, int(known.merit)}, known, limit, w.Width)
	w.memo.put(set, left, known)
	w.Journal.put(set, left, known)
	return known
}

// solveBroadly is solve with no limit, and with Breadth for this set alone. Its verdict is kept
// out of the memo, where it would make other results depend on the order of the questions.
func (w *worker) solveBroadly(set Set, left allowance) verdict {
	known := w.firstLook(set, left)
	if known.exact || known.total >= impossible {
		return known
	}
	return w.choose(node{set, left, int(known.merit)}, known, impossible, w.Breadth)
}

// choose improves on what is known by trying the candidates: all of them if the width is 0.
func (w *worker) choose(n node, known verdict, limit, width int) verdict {
	candidates := w.pushCandidates(n, limit, width)
	defer w.candidates.pop(len(candidates))

	best := contest{total: limit, rank: -1}
	if w.worthSharing(n.set) {
		w.share(n, candidates, &best)
	} else {
		for rank, c := range candidates {
			if c.floor() < best.total {
				best.enter(rank, w.try(n, c.guess(), best.total))
			}
			if best.total == int(known.total) || w.exhausted() {
				break
			}
		}
	}
	known.total = int32(best.total)
	if best.rank >= 0 {
		known.guess = candidates[best.rank].guess()
		known.exact = true
	}
	return known
}

// A part is the codes that give one answer, and the best bound on their total so far.
type part struct {
	set   Set
	bound int
	exact bool
}

// try returns the node's total when it starts with the guess, if that is below the limit, and
// otherwise a bound that reaches the limit. It raises the bounds of the parts in four rounds,
// each dearer than the last, and most guesses fall in the first two.
func (w *worker) try(n node, guess uint16, limit int) int {
	parts := w.pushParts(n.set, guess)
	defer w.popParts(n.set)
	left := n.left.next()

	total := len(n.set)
	for i := range parts {
		p := &parts[i]
		p.bound = w.floor(len(p.set), left, n.merit)
		p.exact = len(p.set) <= 2
		total += p.bound
	}
	for i := len(parts) - 1; i >= 0 && total < limit; i-- {
		if p := &parts[i]; !p.exact {
			total += p.raise(w.recall(p.set, left))
		}
	}
	// A bound far below a part's total is cheap to prove, so each part is first asked for no more
	// than an equal share of what is missing.
	weighed := 1
	for i := 0; i < len(parts) && total < limit; i++ {
		p := &parts[i]
		if !p.exact {
			share := 1 + (limit-total-1)/(len(parts)-i)
			total += p.raise(w.solve(p.set, left, p.bound+share))
		}
		weighed += len(p.set)
		if w.Progress != nil && len(n.set) == len(w.codes) {
			w.Progress(w.codes[guess].Code, weighed)
		}
	}
	for i := 0; i < len(parts) && total < limit; i++ {
		if p := &parts[i]; !p.exact {
			total += p.raise(w.solve(p.set, left, p.bound+limit-total))
		}
	}
	return total
}

// raise takes in a verdict on the part, and returns by how much its bound rose.
func (p *part) raise(v verdict) int {
	rise := max(0, int(v.total)-p.bound)
	p.bound += rise
	p.exact = v.exact
	return rise
}

// pushParts divides the set by the answers to a guess, smallest part first, leaving out the win.
func (w *worker) pushParts(set Set, guess uint16) []part {
	w.work += 4 * int64(len(set)+len(w.outcomes))
	space := w.sets.push(2 * len(set))
	answers := space[:len(set)]
	sorted := space[len(set):]
	var sizes, next [maxAnswers]uint16
	tally := w.codes[guess]
	for i, code := range set {
		answer := w.score(tally, code)
		answers[i] = uint16(answer)
		sizes[answer]++
	}
	parts := w.parts.push(len(w.outcomes))[:0]
	var start uint16
	for answer, size := range sizes[:len(w.outcomes)] {
		if size == 0 {
			continue
		}
		i := len(parts)
		parts = parts[:i+1]
		for ; i > 0 && len(parts[i-1].set) > int(size); i-- {
			parts[i] = parts[i-1]
		}
		parts[i] = part{set: sorted[start : start+size]}
		next[answer] = start
		start += size
	}
	next[len(w.outcomes)] = start
	for i, code := range set {
		place := &next[answers[i]%maxAnswers]
		sorted[*place] = code
		*place++
	}
	return parts
}

func (w *worker) popParts(set Set) {
	w.parts.pop(len(w.outcomes))
	w.sets.pop(2 * len(set))
}

// A stack lends out slices, which are given back in reverse order.
type stack[T any] struct {
	items []T
	used  int
}

func (s *stack[T]) push(n int) []T {
	s.used += n
	if s.used > len(s.items) {
		s.items = make([]T, 2*s.used) // slices on loan keep the old array
	}
	return s.items[s.used-n : s.used : s.used]
}

func (s *stack[T]) pop(n int) { s.used -= n }
