package stones

import (
	"slices"

	"pondbot/engine/internal/draw"
)

// WinningStart deals 1 to MaxStones stones on a short strip so that the player to move can
// win, but not with most moves. A seed gives the same position in every release.
func (r Rules) WinningStart(stones int, seed uint64) Position {
	return r.dealWinning(stones, draw.New(seed))
}

// LosingStart deals 2 to MaxStones stones so that the player who moves second can win.
// No such start has a single stone.
func (r Rules) LosingStart(stones int, seed uint64) Position {
	const fewestMoves = 4
	for choices := draw.New(seed); ; {
		p := r.dealWinning(max(stones, 2), choices)
		wins := r.WinningMoves(p)
		p = p.After(wins[choices.Below(len(wins))])
		if r.CountMoves(p) >= fewestMoves {
			return p
		}
	}
}

// dealWinning leaves squares 0 and 1 free, so that two stones or more take several moves to win.
func (r Rules) dealWinning(stones int, choices draw.Stream) Position {
	for {
		p := Position(choices.Order(2*stones + 5)[:stones])
		for i := range p {
			p[i]++
		}
		slices.Sort(p)
		if wins := len(r.WinningMoves(p)); wins > 0 && r.CountMoves(p) >= int64(3*wins) {
			return p
		}
	}
}
