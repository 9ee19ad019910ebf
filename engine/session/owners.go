package session

import (
	"maps"
	"slices"
	"sync"
)

// owners knows in which channels each member owns anything, so that erasing need not look at the others.
type owners struct {
	mu       sync.Mutex
	holdings map[string][]holding
}

type holding struct {
	channel string
	records int
}

func (o *owners) add(owner, channel string, records int) {
	if owner == "" {
		return
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	held := o.holdings[owner]
	i := slices.IndexFunc(held, func(h holding) bool { return h.channel == channel })
	if i < 0 {
		i, held = len(held), append(held, holding{channel: channel})
	}
	if held[i].records += records; held[i].records == 0 {
		held = slices.Delete(held, i, i+1)
	}
	if o.holdings[owner] = held; len(held) == 0 {
		delete(o.holdings, owner)
	}
}

func (o *owners) channels(owner string) (channels []string) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for _, h := range o.holdings[owner] {
		channels = append(channels, h.channel)
	}
	return channels
}

func (o *owners) shrink() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.holdings = maps.Collect(maps.All(o.holdings))
}
