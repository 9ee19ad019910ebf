package cards

// fingerprinter hashes one game's hands on demand, each card at most once for each time
// that it joins a hand. Without it, long hands that nearly repeat would be compared
// card by card every few moves. Equal hashes are never trusted: the cards are compared too.
type fingerprinter [2]struct {
	// prefix runs beside the hand's ring, and holds the hash of the cards before each slot.
	prefix []uint64
	hashed uint64
}

const hashBase = 0x9e3779b97f4a7c15

// landmark is a position that may come back.
type landmark struct {
	*game
	// power is hashBase to the power of each hand's size.
	hash, power [2]uint64
}

func newFingerprinter(g *game) *fingerprinter {
	var f fingerprinter
	for player := range f {
		f[player].prefix = make([]uint64, len(g.hands[player].ring))
	}
	return &f
}

func (f *fingerprinter) keep(g *game) landmark {
	kept := landmark{game: g.clone(), power: [2]uint64{1, 1}}
	for player := range f {
		for range g.hands[player].size() {
			kept.power[player] *= hashBase
		}
	}
	kept.hash = f.hash(g, kept.power)
	return kept
}

// seek plays up to move limit, and stops early to report that the landmark has come back.
func (f *fingerprinter) seek(g *game, kept landmark, limit int64) bool {
	outline := kept.outline()
	for g.moves < limit && !g.over() {
		g.advanceTo(limit, outline)
		if g.outline() == outline &&
			g.hands[A].front() == kept.hands[A].front() && g.hands[B].front() == kept.hands[B].front() &&
			f.hash(g, kept.power) == kept.hash && g.equal(kept.game) {
			return true
		}
	}
	return false
}

func (f *fingerprinter) hash(g *game, power [2]uint64) (hash [2]uint64) {
	for player := range f {
		hand := &g.hands[player]
		prefix := f[player].prefix
		for i := max(f[player].hashed, hand.head); i < hand.tail; i++ {
			prefix[hand.slot(i+1)] = prefix[hand.slot(i)]*hashBase + uint64(hand.ring[hand.slot(i)])
		}
		f[player].hashed = hand.tail
		hash[player] = prefix[hand.slot(hand.tail)] - prefix[hand.slot(hand.head)]*power[player]
	}
	return hash
}
