package cards

import (
	"context"
	"fmt"
	"math"
)

// Budget is enough moves for random hands of 1,000 cards to finish.
const Budget = 100_000_000

// BudgetError says that a game neither ended nor repeated within the budget, so its result is unknown.
type BudgetError struct {
	Moves int64
}

func (e *BudgetError) Error() string {
	return fmt.Sprintf("no result: nobody has won and no loop was found in %d moves", e.Moves)
}

// Result is how a game stands when it stops. One that is played ToTheEnd
// and loops stops the first time that a position comes back.
type Result struct {
	Position
	// Loop is nil unless a position has come back by then.
	Loop *Loop
}

// shortGame is the most moves in which a loop is never missed. Brent's method may
// notice one only after three times as many, and a short game can afford to look that far.
const shortGame = 100_000

// Play finds the result, jumping over the laps of a loop. Its memory does not grow with the moves.
// It fails with a *BudgetError if budget moves prove nothing, or with the context's error.
func (d Deal) Play(ctx context.Context, budget int64) (Result, error) {
	last := d.Moves
	if last == ToTheEnd {
		last = math.MaxInt64
	}
	horizon := last
	if last <= shortGame {
		horizon = 3*last + 2
	}
	g := d.start()
	length, err := findLength(ctx, g, min(horizon, budget))
	if err != nil {
		return Result{}, err
	}
	if length > 0 {
		start, err := findStart(ctx, d.start(), length, g.moves-length)
		if err != nil {
			return Result{}, err
		}
		if d.Moves == ToTheEnd {
			last = start + length
		}
		if start+length <= last {
			return jump(ctx, g, Loop{Start: start, Length: length}, last)
		}
	}
	if g.moves > last {
		g = d.start()
		err = g.advanceWithin(ctx, last)
	} else if g.moves < last && !g.over() {
		return Result{}, &BudgetError{Moves: budget}
	}
	return Result{Position: g.position()}, err
}

// jump takes a game that is inside its loop to any move that is inside it too.
func jump(ctx context.Context, g *game, loop Loop, move int64) (Result, error) {
	ahead := ((move-g.moves)%loop.Length + loop.Length) % loop.Length
	if err := g.advanceWithin(ctx, g.moves+ahead); err != nil {
		return Result{}, err
	}
	g.moves = move
	return Result{Position: g.position(), Loop: &loop}, nil
}

func (d Deal) start() *game { return newGame(Position{Hands: d.Hands}) }

// Sample is the size of both hands after a move.
type Sample struct {
	Move  int64
	Sizes [2]int
}

// History samples the hands at the start and at up to points evenly spread moves, ending
// with move last or the winning move. It plays every move, and fails only with the context's error.
func (d Deal) History(ctx context.Context, last int64, points int) ([]Sample, error) {
	g := d.start()
	steps := min(last, int64(points))
	var samples []Sample
	for step := int64(1); ; step++ {
		samples = append(samples, Sample{Move: g.moves, Sizes: [2]int{g.hands[A].size(), g.hands[B].size()}})
		if step > steps || g.over() {
			return samples, nil
		}
		if err := g.advanceWithin(ctx, last/steps*step+last%steps*step/steps); err != nil {
			return nil, err
		}
	}
}
