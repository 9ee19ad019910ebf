package stones

import (
	"math/rand/v2"
	"slices"
)

// Disguise returns a position that plays like p on other squares: it has as many stones,
// the same Value, as many winning moves and about as many legal ones, and under Sliding
// the same gaps. If it finds none, as for a single stone, it returns p.
func (r Rules) Disguise(p Position, random *rand.Rand) Position {
	const attempts = 200
	wins := len(r.WinningMoves(p))
	moves := r.CountMoves(p)
	_, short := r.finishingMove(p)
	rearrange := shufflePairs
	if r == Jumping {
		rearrange = jostle
	}
	for range attempts {
		twin := rearrange(p, random)
		surplus := r.CountMoves(twin) - moves
		similar := max(surplus, -surplus) <= moves/4+3 && len(r.WinningMoves(twin)) == wins
		if !similar || twin.Over() || slices.Equal(twin, p) {
			continue
		}
		if _, alsoShort := r.finishingMove(twin); alsoShort == short {
			return twin
		}
	}
	return p
}

// shufflePairs reorders the gaps and spreads the pairs out, neither of which changes their XOR.
// It returns p if the result would run off the strip.
func shufflePairs(p Position, random *rand.Rand) Position {
	const mostAdded = 5
	pairs := slidingPairs(p)
	random.Shuffle(len(pairs), func(i, j int) { pairs[i], pairs[j] = pairs[j], pairs[i] })
	twin := make(Position, len(p))
	square := int64(-1)
	for i := range p {
		if i%2 == firstRight(p) {
			square += int64(pairs[i/2].Value) + 1
		} else {
			square += int64(p.gapBefore(i)) + 1 + random.Int64N(mostAdded+1)
		}
		if square > MaxSquare {
			return p
		}
		twin[i] = int(square)
	}
	return twin
}

// jostle nudges one jumping stone and puts another where it restores the value, a few times over.
func jostle(p Position, random *rand.Rand) Position {
	const times = 4
	wanted := jumpingValue(p)
	for range times {
		from := p[random.IntN(len(p))]
		to := nudge(from, random)
		if _, taken := p.Index(to); taken {
			continue
		}
		nudged := p.After(Move{From: from, To: to})
		i := random.IntN(len(p))
		value, shares := jumpingShares(nudged)
		restoring := bitPlanes(nudged).squareWithShare(uint32(wanted^value^shares[i]), allBut(i, len(p)))
		if restoring <= MaxSquare {
			p = nudged.After(Move{From: nudged[i], To: int(restoring)})
		}
	}
	return p
}

// nudge returns a number near n, from 0 to MaxSquare.
func nudge(n int, random *rand.Rand) int {
	const reach = 3
	down, up := min(reach, n), min(reach, MaxSquare-n)
	return n - down + random.IntN(down+up+1)
}
