package channel

import "slices"

// MaxWatchers is how many pages one member can have live. A further one replaces the oldest, which may well be dead.
const MaxWatchers = 4

// Watcher tells a page that it should look again. Nothing queues for it, so a slow one only skips versions.
type Watcher struct {
	// Own signals a change that the member is waiting for, and Others any other.
	Own, Others chan struct{}
	// Replaced is closed when the member has opened too many more pages.
	Replaced chan struct{}
	member   string
}

// Watch starts to follow the channel for a member, until Unwatch.
func (c *Channel) Watch(member string) *Watcher {
	c.mu.Lock()
	defer c.mu.Unlock()
	if own := slices.DeleteFunc(slices.Clone(c.watchers), func(w *Watcher) bool { return w.member != member }); len(own) >= MaxWatchers {
		close(own[0].Replaced)
		c.unwatch(own[0])
	}
	w := &Watcher{Own: make(chan struct{}, 1), Others: make(chan struct{}, 1), Replaced: make(chan struct{}), member: member}
	c.watchers = append(c.watchers, w)
	return w
}

// Unwatch ends a Watch.
func (c *Channel) Unwatch(w *Watcher) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.unwatch(w)
}

func (c *Channel) unwatch(w *Watcher) {
	c.watchers = slices.DeleteFunc(c.watchers, func(other *Watcher) bool { return other == w })
}

// Present returns the members who have a page open.
func (c *Channel) Present() map[string]bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	present := map[string]bool{}
	for _, w := range c.watchers {
		present[w.member] = true
	}
	return present
}

// Nudge has a member's pages look again soon, for a change outside the channel.
func (c *Channel) Nudge(member string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, w := range c.watchers {
		if w.member == member {
			signal(w.Others)
		}
	}
}

// NudgeAll is Nudge for everybody.
func (c *Channel) NudgeAll() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.nudgeAll()
}

func (c *Channel) nudgeAll() {
	for _, w := range c.watchers {
		signal(w.Others)
	}
}

func (c *Channel) wake(member string) {
	for _, w := range c.watchers {
		if w.member == member {
			signal(w.Own)
		}
	}
}

func signal(to chan struct{}) {
	select {
	case to <- struct{}{}:
	default:
	}
}
