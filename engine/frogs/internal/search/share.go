package search

import (
	"sync"
	"sync/atomic"
)

// A contest keeps the best candidate so far. The lower rank wins a tie, so the winner does not
// depend on the order in which results come in.
type contest struct {
	total int
	rank  int // -1 while nothing has beaten the starting total
}

// limit is the total that a candidate must stay below.
func (c *contest) limit(rank int) int {
	if rank < c.rank {
		return c.total + 1
	}
	return c.total
}

func (c *contest) enter(rank, total int) {
	if total < c.limit(rank) {
		c.total = total
		c.rank = rank
	}
}

// worthSharing leaves out the whole board, which has few candidates and one clear favourite.
func (w *worker) worthSharing(set Set) bool {
	const smallest = 64
	return w.crew != nil && len(set) >= smallest && len(set) < len(w.codes)
}

// share has the crew try the candidates.
func (w *worker) share(n node, candidates []candidate, best *contest) {
	var (
		taken atomic.Int32
		lock  sync.Mutex // guards best
		done  sync.WaitGroup
	)
	for _, helper := range w.crew {
		done.Go(func() {
			for rank := int(taken.Add(1)) - 1; rank < len(candidates); rank = int(taken.Add(1)) - 1 {
				lock.Lock()
				limit := best.limit(rank)
				lock.Unlock()
				total := helper.try(n, candidates[rank].guess(), limit)
				lock.Lock()
				best.enter(rank, total)
				lock.Unlock()
			}
		})
	}
	done.Wait()
}
