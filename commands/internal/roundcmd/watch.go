package roundcmd

import (
	"sync"
	"time"
)

// Clicks never edit a card. They mark it, and it is edited once in this time at most.
const cardEvery = 2 * time.Second

// pulseEvery bounds how much extra time a crash gives a round.
const pulseEvery = 5 * time.Second

type ref struct{ channel, id string }

// chore is something that a round needs done with no request to prompt it.
type chore int

const (
	refreshCard chore = iota
	closeOnTime
	recordPulse
	choreKinds
)

type watched struct {
	// due is when each chore is next needed, or zero.
	due     [choreKinds]time.Time
	running [choreKinds]bool
}

// watchList holds the open rounds' timers. The store is the truth: a chore that finds nothing to do is harmless.
type watchList struct {
	mu     sync.Mutex
	rounds map[ref]*watched
}

// add starts or keeps watching a round that has just changed.
func (l *watchList) add(channel string, s sheet) {
	l.mu.Lock()
	defer l.mu.Unlock()
	r, now := ref{channel, s.ID}, time.Now()
	if l.rounds[r] == nil {
		l.rounds[r] = &watched{}
	}
	due := &l.rounds[r].due
	if due[refreshCard].IsZero() {
		due[refreshCard] = now.Add(cardEvery)
	}
	due[closeOnTime] = s.Clock.Deadline()
	if s.Closed {
		due[closeOnTime], due[recordPulse] = time.Time{}, time.Time{}
	} else if s.Clock.Short() && due[recordPulse].IsZero() {
		due[recordPulse] = now.Add(pulseEvery)
	}
}

// takeDue hands out each chore that is due, and not again until it is done.
func (l *watchList) takeDue(now time.Time, take func(ref, chore)) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for r, w := range l.rounds {
		if *w == (watched{}) {
			delete(l.rounds, r)
		}
		for c, due := range w.due {
			if !due.IsZero() && !now.Before(due) && !w.running[c] {
				w.due[c], w.running[c] = time.Time{}, true
				take(r, chore(c))
			}
		}
	}
}

// done ends a chore, and asks for it again at a given time unless that is zero.
func (l *watchList) done(r ref, c chore, again time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	w := l.rounds[r]
	w.running[c] = false
	if !again.IsZero() {
		w.due[c] = again
	}
}
