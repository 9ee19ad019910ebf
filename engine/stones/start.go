package stones

import (
	"math/rand/v2"
	"slices"
)

// WinningStart deals 1 to MaxStones stones on a short strip so that the player to move
// can win. With two stones or more, that takes more than one move, and a move can go wrong.
func (r Rules) WinningStart(stones int, random *rand.Rand) Position {
	for {
		p := scatter(stones, random)
		wins := r.WinningMoves(p)
		if len(wins) == 0 || r.CountMoves(p) < int64(3*len(wins)) {
			continue
		}
		if _, short := r.finishingMove(p); stones == 1 || !short {
			return p
		}
	}
}

// LosingStart deals 2 to MaxStones stones so that the player who moves second can win.
// No such start has a single stone.
func (r Rules) LosingStart(stones int, random *rand.Rand) Position {
	const fewestMoves = 4
	for {
		p := r.WinningStart(max(stones, 2), random)
		wins := r.WinningMoves(p)
		if p = p.After(wins[random.IntN(len(wins))]); r.CountMoves(p) >= fewestMoves {
			return p
		}
	}
}

func scatter(stones int, random *rand.Rand) Position {
	squares := random.Perm(2*stones + 7)[:stones]
	return slices.Sorted(slices.Values(squares))
}
