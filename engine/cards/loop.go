package cards

import "context"

// Loop says that the position after move Start, with the same player to move, comes
// back every Length moves for ever. Both are as small as they can be.
type Loop struct {
	Start, Length int64
}

// stride is how many moves are played between looks at the context.
const stride = 1 << 20

// findLength plays up to move limit and returns the loop's length as soon as a position
// repeats, or else 0. This is Brent's method: it keeps one earlier position, and
// replaces it each time that the number of moves has doubled.
func findLength(ctx context.Context, g *game, limit int64) (int64, error) {
	prints := newFingerprinter(g)
	for g.moves < limit && !g.over() {
		kept := prints.keep(g)
		for renewal := min(limit, 2*g.moves+2); g.moves < renewal && !g.over(); {
			if err := ctx.Err(); err != nil {
				return 0, err
			}
			if prints.seek(g, kept, min(renewal, g.moves+stride)) {
				return g.moves - kept.moves, nil
			}
		}
	}
	return 0, nil
}

// findStart returns the first move whose position comes back after length moves, given
// one that does. Every later one does too, so it can bisect, which costs no more than one replay.
func findStart(ctx context.Context, start *game, length, inLoop int64) (int64, error) {
	early, late := start, start.clone()
	if err := late.advanceWithin(ctx, length); err != nil || early.equal(late) {
		return 0, err
	}
	for inLoop-early.moves > 1 {
		middle := (early.moves + inLoop) / 2
		nextEarly, nextLate := early.clone(), late.clone()
		if err := nextEarly.advanceWithin(ctx, middle); err != nil {
			return 0, err
		}
		if err := nextLate.advanceWithin(ctx, middle+length); err != nil {
			return 0, err
		}
		if nextEarly.equal(nextLate) {
			inLoop = middle
		} else {
			early, late = nextEarly, nextLate
		}
	}
	return inLoop, nil
}

// advanceWithin is advance that gives up when the context ends.
func (g *game) advanceWithin(ctx context.Context, limit int64) error {
	for g.moves < limit && !g.over() {
		if err := ctx.Err(); err != nil {
			return err
		}
		g.advance(min(limit, g.moves+stride))
	}
	return nil
}
