package cards

import "slices"

// NeedsReversal reports whether somebody who takes cards oldest first gets a wrong
// result. It plays every move, so the deal must have a small number of them.
func (d Deal) NeedsReversal() bool {
	right, wrong := Position{Hands: d.Hands}, Position{Hands: d.Hands}
	for range d.Moves {
		if _, won := right.Winner(); !won {
			right, _ = right.Next()
		}
		if _, won := wrong.Winner(); !won {
			var move Move
			wrong, move = wrong.Next()
			hand := wrong.Hands[move.Player]
			slices.Reverse(hand[len(hand)-len(move.Taken):])
		}
	}
	return right.String() != wrong.String()
}
