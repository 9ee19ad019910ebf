package stones

import (
	"cmp"
	"iter"
	"math/rand/v2"
	"slices"
)

// Level is how well the bot plays.
type Level string

// The levels.
const (
	Easy    Level = "easy"    // moves at random, but sees a move that ends the game
	Medium  Level = "medium"  // plays the best move two times in three, and always near the end
	Perfect Level = "perfect" // always plays BestMove
)

// Choose picks the bot's move in a position that is not over.
func (r Rules) Choose(p Position, level Level, random *rand.Rand) Move {
	const nearTheEnd = 3 // legal moves
	switch {
	case level == Perfect:
		return r.BestMove(p)
	case level == Medium && (r.CountMoves(p) <= nearTheEnd || random.IntN(3) > 0):
		return r.BestMove(p)
	}
	if last, found := r.finishingMove(p); found {
		return last
	}
	return r.randomMove(p, random)
}

// BestMove plays perfectly in a position that is not over. It takes the longest winning
// move, to finish soon. With none, it makes the opponent's win as hard to find as it can.
func (r Rules) BestMove(p Position) Move {
	wins := r.WinningMoves(p)
	if len(wins) == 0 {
		return r.resist(p)
	}
	return slices.MaxFunc(wins, func(a, b Move) int { return cmp.Compare(a.Steps(), b.Steps()) })
}

// finishingMove looks for a move that ends the game. Only the last stone can make one.
func (r Rules) finishingMove(p Position) (Move, bool) {
	last := len(p) - 1
	move := p.nthMove(last, p.freeBefore(last)-1)
	return move, r.Check(p, move) == nil && p.After(move).Over()
}

// odds are the chances of finding a winning move by luck.
type odds struct {
	wins, moves int64
}

func (o odds) compare(other odds) int {
	return cmp.Compare(o.wins*other.moves, other.wins*o.moves)
}

// resist leaves the opponent the smallest share of winning replies.
// Among equals it takes the shortest move, which leaves the most time to go wrong.
func (r Rules) resist(p Position) Move {
	var (
		best     Move
		bestOdds = odds{wins: 1} // worse than any real odds
		next     = make(Position, 0, len(p))
		wins     = make([]Move, 0, len(p))
	)
	for move := range r.candidates(p) {
		next = p.appendAfter(next[:0], move)
		left := odds{wins: int64(len(r.appendWins(wins, next))), moves: r.CountMoves(next)}
		if cmp.Or(left.compare(bestOdds), cmp.Compare(move.Steps(), best.Steps())) < 0 {
			best = move
			bestOdds = left
		}
	}
	return best
}

// longStretch is the most room that counts as short.
const longStretch = 32

// candidates yields the moves that resist weighs: each stone's shortest, and the fewer
// the more it costs to weigh one. While there is a long stretch, it yields only moves
// that cross a quarter of the longest. A tiny step is answered by copying it, and
// would only drag the game out for a billion moves.
func (r Rules) candidates(p Position) iter.Seq[Move] {
	const effort = 2048
	cost := 2 * len(p)
	longest := 0
	first := 0
	if r == Jumping {
		cost = len(p) * len(p)
	}
	for i := range p {
		longest = max(longest, r.Room(p, i))
	}
	if longest > longStretch {
		first = longest / 4
	}
	return func(yield func(Move) bool) {
		for i := range p {
			for n := first; n < min(r.Room(p, i), first+min(longStretch, effort/cost)); n++ {
				if !yield(p.nthMove(i, n)) {
					return
				}
			}
		}
	}
}

// randomMove gives every legal move the same chance.
func (r Rules) randomMove(p Position, random *rand.Rand) Move {
	n := random.Int64N(r.CountMoves(p))
	for i := 0; ; i++ {
		room := int64(r.Room(p, i))
		if n < room {
			return p.nthMove(i, int(n))
		}
		n -= room
	}
}
