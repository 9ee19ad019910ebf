package play

import (
	"runtime"
	"sync"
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
)

type pools map[Effort]*pool

func newPools() pools {
	// One core stays free for everybody's clicks.
	workers := max(1, runtime.GOMAXPROCS(0)-1)
	return pools{Medium: newPool(workers, maxMediumJobs), Heavy: newPool(workers, maxHeavyJobs)}
}

// pool bounds the jobs that run, those that wait, and each member's share of them.
type pool struct {
	workers chan struct{}
	maxJobs int

	mu       sync.Mutex
	jobs     int
	byMember map[string]int
}

func newPool(workers, maxJobs int) *pool {
	return &pool{workers: make(chan struct{}, workers), maxJobs: maxJobs, byMember: map[string]int{}}
}

// Work runs job when a core can be spared for it, or refuses at once if too much is waiting.
// A job does not wait on the network. Work inside a job runs at once, on the core that the job holds.
func (c *Call) Work(effort Effort, job func() error) error {
	if effort == Light || c.working {
		return job()
	}
	p := c.pools[effort]
	if refusal := p.enter(c.Member.ID); refusal != "" {
		return c.Limit(refusal)
	}
	defer p.leave(c.Member.ID)

	select {
	case p.workers <- struct{}{}:
		c.working = true
		defer func() { c.working = false; <-p.workers }()
		return job()
	case <-c.Context.Done():
		return c.Limit("general.busy")
	}
}

// enter takes a place in the queue, or returns the catalogue key of why not.
func (p *pool) enter(member string) string {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch {
	case p.byMember[member] >= maxOwnJobs:
		return "general.busy_for_you"
	case p.jobs >= p.maxJobs:
		return "general.busy"
	}
	p.jobs++
	p.byMember[member]++
	return ""
}

func (p *pool) leave(member string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.jobs--
	if p.byMember[member]--; p.byMember[member] == 0 {
		delete(p.byMember, member)
	}
}
