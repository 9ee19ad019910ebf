package search

import (
	"encoding/binary"
	"math/bits"
)

// A verdict is what is known about a set.
type verdict struct {
	total int32  // a lower bound, unless exact
	guess uint16 // if exact
	merit uint8  // as in node, unless exact
	exact bool
}

// lookupCost is the time of a visit to the memo, in scorings.
const lookupCost = 80

// recall returns what is known about a set, taking a first look if it is new.
func (w *worker) recall(set Set, left allowance) verdict {
	if len(set) > w.capacity[left] || w.exhausted() {
		return verdict{total: impossible}
	}
	if len(set) <= 2 {
		return verdict{total: int32(2*len(set) - 1), guess: set[0], exact: true}
	}
	w.work += lookupCost
	known, found := w.memo.get(set, left)
	if !found {
		known, found = w.Journal.get(set, left)
		if !found {
			known = w.firstLook(set, left)
		}
		w.memo.put(set, left, known)
	}
	return known
}

// firstLook bounds a set by the best merit of any guess. That settles most small sets, where some
// guess leaves nothing to search.
func (w *worker) firstLook(set Set, left allowance) verdict {
	n := len(set)
	if n > maxScanned {
		return verdict{total: int32(w.floor(n, left, w.topMerit)), merit: uint8(w.topMerit)}
	}
	// A merit of n+1 separates every code and may win. A merit of n costs one guess more in all,
	// by leaving a pair or by not fitting, and a pair needs a third guess.
	settles := func(merit int) bool { return merit > n || merit == n && left > 2 }
	var guess uint16
	var merit int
	if n <= w.topMerit {
		guess, merit = w.bestFitting(set)
	}
	if !settles(merit) {
		w.work += w.scanner.cost(set)
		w.scanner.open(set)
		guess, merit = w.scanner.best()
	}
	return verdict{total: int32(w.floor(n, left, merit)), guess: guess, merit: uint8(merit), exact: settles(merit)}
}

// bestFitting returns the first code of the set with the highest merit.
func (w *worker) bestFitting(set Set) (best uint16, bestMerit int) {
	for _, guess := range set {
		var answers uint64
		tally := w.codes[guess]
		for _, code := range set {
			answers |= 1 << w.score(tally, code)
		}
		w.work += int64(len(set))
		if merit := bits.OnesCount64(answers) + 1; merit > bestMerit {
			best = guess
			bestMerit = merit
		}
		if bestMerit > len(set) {
			break
		}
	}
	return best, bestMerit
}

// A memo is keyed by whole sets, not by hashes of them, so it cannot mistake one for another.
type memo struct {
	verdicts map[string]verdict
	key      []byte
}

// maxRemembered keeps a memo to about 100 MB. Forgetting costs time but changes no result.
const maxRemembered = 1 << 20

func newMemo() memo { return memo{verdicts: map[string]verdict{}} }

func (m *memo) get(set Set, left allowance) (verdict, bool) {
	v, found := m.verdicts[string(m.encode(set, left))]
	return v, found
}

func (m *memo) put(set Set, left allowance, v verdict) {
	if len(m.verdicts) >= maxRemembered {
		clear(m.verdicts)
	}
	m.verdicts[string(m.encode(set, left))] = v
}

func (m *memo) encode(set Set, left allowance) []byte {
	m.key = appendKey(m.key[:0], set, left)
	return m.key
}

func appendKey(key []byte, set Set, left allowance) []byte {
	key = append(key, byte(left))
	for _, code := range set {
		key = binary.LittleEndian.AppendUint16(key, code)
	}
	return key
}
