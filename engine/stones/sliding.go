package stones

// Sliding is Nim in disguise. Pair the stones from the right, and the gap inside
// each pair is a heap: the right stone shrinks it and the left stone widens it.

// firstRight is the index of the right stone of the leftmost pair.
func firstRight(p Position) int { return 1 - len(p)%2 }

func slidingValue(p Position) int {
	value := 0
	for right := firstRight(p); right < len(p); right += 2 {
		value ^= p.gapBefore(right)
	}
	return value
}

func slidingPairs(p Position) []Pair {
	var pairs []Pair
	for right := firstRight(p); right < len(p); right += 2 {
		gap := p.gapBefore(right)
		pairs = append(pairs, Pair{Left: p[right] - gap - 1, Right: p[right], Value: gap})
	}
	return pairs
}

// appendSlidingWins gives each gap, where it can, the one size that makes the XOR 0.
func appendSlidingWins(wins []Move, p Position) []Move {
	value := slidingValue(p)
	if value == 0 {
		return wins
	}
	for right := firstRight(p); right < len(p); right += 2 {
		gap := p.gapBefore(right)
		growth := (gap ^ value) - gap
		left := right - 1
		switch {
		case growth < 0:
			wins = append(wins, Move{From: p[right], To: p[right] + growth})
		case left >= 0 && growth <= p.gapBefore(left):
			wins = append(wins, Move{From: p[left], To: p[left] - growth})
		}
	}
	return wins
}
