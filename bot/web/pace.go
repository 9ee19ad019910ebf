package web

import (
	"errors"
	"maps"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"pondbot/bot/web/internal/seats"
)

// The allowances of wrong codes. The room's holds back somebody with many addresses.
const (
	senderGuesses, senderGuessEvery = 20, 5 * time.Second
	roomGuesses, roomGuessEvery     = 300, 500 * time.Millisecond
)

// An address takes a class's worth of seats at once. The pages of any more wait, and ask again by themselves.
const senderSeats, senderSeatEvery = 40, time.Second

// door slows down the guessing of codes and the taking of seats.
type door struct {
	mu          sync.Mutex
	roomGuesses *rate.Limiter
	bySender    map[netip.Addr]allowance
}

type allowance struct{ guesses, seats *rate.Limiter }

func (a allowance) isWhole() bool {
	return a.guesses.Tokens() >= senderGuesses && a.seats.Tokens() >= senderSeats
}

// try lets a sender join if they have enough allowance left, and charges it. Only the room's own code takes a seat.
func (d *door) try(sender netip.Addr, takesSeat bool, join func() error) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.bySender == nil {
		d.roomGuesses = rate.NewLimiter(rate.Every(roomGuessEvery), roomGuesses)
		d.bySender = map[netip.Addr]allowance{}
	}
	maps.DeleteFunc(d.bySender, func(_ netip.Addr, a allowance) bool { return a.isWhole() })
	own, known := d.bySender[sender]
	if !known {
		own.guesses = rate.NewLimiter(rate.Every(senderGuessEvery), senderGuesses)
		own.seats = rate.NewLimiter(rate.Every(senderSeatEvery), senderSeats)
		d.bySender[sender] = own
	}
	switch {
	case own.guesses.Tokens() < 1 || d.roomGuesses.Tokens() < 1:
		return errGuessing
	case own.seats.Tokens() < 1 && takesSeat:
		return errCrowded
	}
	err := join()
	if errors.Is(err, seats.ErrWrongCode) {
		own.guesses.Allow()
		d.roomGuesses.Allow()
	} else if err == nil && takesSeat {
		own.seats.Allow()
	}
	return err
}
