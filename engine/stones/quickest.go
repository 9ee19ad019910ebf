package stones

// QuickestWin is the fewest moves in which the player to move beats BestMove, counting
// only their own. It looks no further than most, which it returns if there is no quicker win.
func (r Rules) QuickestWin(p Position, most int) int {
	for moves := 1; moves < most; moves++ {
		if r.winsWithin(p, moves) {
			return moves
		}
	}
	return most
}

func (r Rules) winsWithin(p Position, moves int) bool {
	// Each stone beyond the final squares needs a move, which keeps the search small.
	if home, _ := p.Index(len(p)); len(p)-home > 2*moves-1 {
		return false
	}
	for _, win := range r.WinningMoves(p) {
		after := p.After(win)
		if after.Over() || r.winsWithin(after.After(r.BestMove(after)), moves-1) {
			return true
		}
	}
	return false
}
