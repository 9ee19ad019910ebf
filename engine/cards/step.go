package cards

import "slices"

// Move is one card laid.
type Move struct {
	Player Player
	Card   int
	// Taken is what a capture puts at the back of the hand, starting with Card. Otherwise it is empty.
	Taken Pile
}

// Next makes one move in a game that nobody has won.
func (p Position) Next() (Position, Move) {
	player := p.Turn()
	move := Move{Player: player, Card: p.Hands[player][0]}
	g := newGame(p)
	g.advance(p.Moves + 1)
	next := g.position()
	if kept := len(p.Hands[player]) - 1; len(next.Hands[player]) > kept {
		move.Taken = slices.Clone(next.Hands[player][kept:])
	}
	return next, move
}

// NextCapture is the number of the next move that captures or wins, in a game that nobody has won.
// The table never holds a value twice, so that move is near.
func (p Position) NextCapture() int64 {
	g := newGame(p)
	for {
		before := len(g.table)
		g.advance(g.moves + 1)
		if len(g.table) < before || g.over() {
			return g.moves
		}
	}
}
