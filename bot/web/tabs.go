package web

import (
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"pondbot/bot/web/internal/seats"
	"pondbot/commands/chat"
)

const (
	// maxTabs is how many a member has at once. A further one takes the place of the one longest unused.
	// A browser opens six connections at most, and each stream takes one.
	maxTabs = 4
	// A member's requests wait their turn past this pace, which is well above what fingers manage.
	requestBurst, requestsPerSecond = 100, 20
)

// tab is one open page: where it is, and what it has been sent.
type tab struct {
	id string
	// wake has its stream look again.
	wake chan struct{}

	// requests lets one in at a time. A page numbers them, so that one which is sent again is not done twice.
	requests    sync.Mutex
	lastOutcome outcome

	mu       sync.Mutex
	lastStep int
	// busy leaves the view to the request that is under way.
	busy bool
	sight
	// checked is the snapshot that the sight was last compared with, and stamp what that said of it.
	checked *snapshot
	stamp   stamp
	arrived time.Time
	// stale asks for a fresh look, and unsent for the sight to be drawn.
	stale, unsent bool
	// spotlight is what the room followed when the tab last looked.
	spotlight chat.Subject
	offers    []offer
	sent      sentParts

	// stop ends its stream, and is nil while it has none. The lock of tabs guards it.
	stop chan struct{}
}

// sentParts is what a page has, and what that was drawn from.
type sentParts struct {
	html        map[string]string
	seats       *seats.List
	present     map[string]bool
	calls, home []row
}

// tabs has each member's, the one longest unused first.
type tabs struct {
	mu       sync.Mutex
	byMember map[string][]*tab
	paces    map[string]*rate.Limiter
}

// find makes the tab if it is new.
func (ts *tabs) find(member, id string, at place) *tab {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	if ts.byMember == nil {
		ts.byMember = map[string][]*tab{}
	}
	own := ts.byMember[member]
	t := &tab{id: id, wake: make(chan struct{}, 1), sight: sight{place: at}, stale: true}
	if i := slices.IndexFunc(own, func(other *tab) bool { return other.id == id }); i >= 0 {
		t = own[i]
		own = slices.Delete(own, i, i+1)
	} else if len(own) >= maxTabs {
		// One with no stream has most likely been closed.
		i := max(0, slices.IndexFunc(own, func(other *tab) bool { return other.stop == nil }))
		own[i].stopStream()
		own = slices.Delete(own, i, i+1)
	}
	ts.byMember[member] = append(own, t)
	return t
}

func (t *tab) stopStream() {
	if t.stop != nil {
		close(t.stop)
		t.stop = nil
	}
}

// connect gives a tab a stream, in place of any that it had. The channel is closed when that one is to end.
func (ts *tabs) connect(t *tab) chan struct{} {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	t.stopStream()
	t.stop = make(chan struct{})
	return t.stop
}

func (ts *tabs) disconnect(t *tab, stop chan struct{}) {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	if t.stop == stop {
		t.stopStream()
	}
}

// present has the members who have a page open.
func (ts *tabs) present() map[string]bool {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	present := make(map[string]bool, len(ts.byMember))
	for member, own := range ts.byMember {
		if slices.ContainsFunc(own, func(t *tab) bool { return t.stop != nil }) {
			present[member] = true
		}
	}
	return present
}

// of lists a member's.
func (ts *tabs) of(member string) []*tab {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	return slices.Clone(ts.byMember[member])
}

func (ts *tabs) pace(member string) *rate.Limiter {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	if ts.paces == nil {
		ts.paces = map[string]*rate.Limiter{}
	}
	if ts.paces[member] == nil {
		ts.paces[member] = rate.NewLimiter(requestsPerSecond, requestBurst)
	}
	return ts.paces[member]
}

// forget is for a member who has lost their seat, which their streams will find out.
func (ts *tabs) forget(member string) {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	delete(ts.byMember, member)
	delete(ts.paces, member)
}
