package play

import (
	"sync"

	"golang.org/x/sync/semaphore"
)

// Effort is how long a piece of work may hold a core.
type Effort int

// Each effort above Light has its own pool, so short work never queues behind long work.
const (
	Light  Effort = iota // a few milliseconds: runs at once
	Medium               // a picture, a proof, a review of a small board
	Heavy                // up to seconds: a large board or a large file
)

const (
	maxMediumJobs = 256
	maxHeavyJobs  = 32 // a class, all asking for their reviews
	maxOwnJobs    = 2
	// mostWorkers bounds the memory that jobs take on a machine with many cores.
	mostWorkers = 4
	// Uploads above smallUpload share largeUploadBytes, from before their download until they are dealt with.
	smallUpload, largeUploadBytes = 512 << 10, 17 << 20
)

type pools struct {
	byEffort map[Effort]pool
	uploads  uploads
}

type pool struct {
	*queue
	workers chan struct{}
}

// newPools leaves a core to light work even when both pools are full. On two cores that holds for
// each pool alone: with one worker between them, every picture would wait for a large file.
func newPools(cores int) *pools {
	workers := min(max(1, (cores-1)/2), mostWorkers)
	return &pools{
		byEffort: map[Effort]pool{
			Medium: {newQueue(maxMediumJobs), make(chan struct{}, workers)},
			Heavy:  {newQueue(maxHeavyJobs), make(chan struct{}, workers)},
		},
		uploads: uploads{newQueue(maxHeavyJobs), semaphore.NewWeighted(largeUploadBytes)},
	}
}

// Work runs job when a core can be spared for it, or refuses at once if too much is waiting.
// A job does not wait on the network. Work inside a job runs at once, on the core that the job holds.
func (r *Request) Work(effort Effort, job func() error) error {
	if effort == Light || *r.working {
		return job()
	}
	p := r.pools.byEffort[effort]
	return p.admit(r, func() error {
		select {
		case p.workers <- struct{}{}:
			*r.working = true
			defer func() { *r.working = false; <-p.workers }()
			return job()
		case <-r.Context.Done():
			return r.Limit("general.busy")
		}
	})
}

type uploads struct {
	*queue
	bytes *semaphore.Weighted
}

// WithUpload runs job, which fetches so many bytes and works through them, when there is memory for that.
func (r *Request) WithUpload(size int64, job func() error) error {
	u := r.pools.uploads
	return u.admit(r, func() error {
		if size > smallUpload {
			if u.bytes.Acquire(r.Context, size) != nil {
				return r.Limit("general.busy")
			}
			defer u.bytes.Release(size)
		}
		return job()
	})
}

// queue bounds the jobs that run or wait, and each member's share of them.
type queue struct {
	maxJobs int

	mu       sync.Mutex
	jobs     int
	byMember map[string]int
}

func newQueue(maxJobs int) *queue { return &queue{maxJobs: maxJobs, byMember: map[string]int{}} }

func (q *queue) admit(r *Request, job func() error) error {
	own, all := q.count(r.Member.ID, +1)
	defer q.count(r.Member.ID, -1)
	switch {
	case own > maxOwnJobs:
		return r.Limit("general.busy_for_you")
	case all > q.maxJobs:
		return r.Limit("general.busy")
	}
	return job()
}

func (q *queue) count(member string, change int) (own, all int) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.jobs += change
	own = q.byMember[member] + change
	q.byMember[member] = own
	if own == 0 {
		delete(q.byMember, member)
	}
	return own, q.jobs
}
