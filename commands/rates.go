package commands

import (
	"maps"
	"sync"

	"golang.org/x/time/rate"
)

// Each user's allowance, well above what fingers manage.
const (
	userBurst     = 60
	userPerSecond = 5
)

type rates struct {
	mu     sync.Mutex
	byUser map[string]*rate.Limiter
}

func (r *rates) allow(user string) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.byUser == nil {
		r.byUser = map[string]*rate.Limiter{}
	}
	if r.byUser[user] == nil {
		r.byUser[user] = rate.NewLimiter(userPerSecond, userBurst)
	}
	return r.byUser[user].Allow()
}

// sweep forgets users whose allowance is whole again.
func (r *rates) sweep() {
	r.mu.Lock()
	defer r.mu.Unlock()
	maps.DeleteFunc(r.byUser, func(_ string, l *rate.Limiter) bool { return l.Tokens() >= userBurst })
	r.byUser = maps.Collect(maps.All(r.byUser)) // a Go map never shrinks
}
