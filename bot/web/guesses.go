package web

import (
	"maps"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// The allowances of wrong codes. The room's holds back somebody with many addresses.
const (
	senderGuesses, senderGuessEvery = 20, 5 * time.Second
	roomGuesses, roomGuessEvery     = 300, 500 * time.Millisecond
)

// guesses slows down the guessing of codes. Right ones cost nothing, as a whole class may share an address.
type guesses struct {
	mu       sync.Mutex
	room     *rate.Limiter
	bySender map[netip.Addr]*rate.Limiter
}

// try makes an attempt if the sender has a guess left, and takes that guess if the attempt reports a wrong code.
func (g *guesses) try(sender netip.Addr, attempt func() (wrong bool)) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.room == nil {
		g.room, g.bySender = rate.NewLimiter(rate.Every(roomGuessEvery), roomGuesses), map[netip.Addr]*rate.Limiter{}
	}
	own := g.bySender[sender]
	if own == nil {
		own = rate.NewLimiter(rate.Every(senderGuessEvery), senderGuesses)
	}
	if own.Tokens() < 1 || g.room.Tokens() < 1 {
		return
	}
	if attempt() {
		maps.DeleteFunc(g.bySender, func(_ netip.Addr, l *rate.Limiter) bool { return l.Tokens() >= senderGuesses })
		own.Allow()
		g.room.Allow()
		g.bySender[sender] = own
	}
}
