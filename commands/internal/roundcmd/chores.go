package roundcmd

import (
	"context"
	"runtime/debug"
	"sync"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/engine/round"
	"pondbot/engine/session"
)

const (
	tick = 500 * time.Millisecond
	// deliveryLimit is how long a post or an edit may take.
	deliveryLimit = 30 * time.Second
	// retryAfter is the wait before closing is tried again.
	retryAfter = 10 * time.Second
)

// debt is a result that the channel has not seen. It is written with the
// closing and struck out after the post, so that not even a crash loses it.
type debt struct {
	Round string `json:"round"`
	// From is when the post can no longer be under way.
	From time.Time `json:"from"`
}

const debts = session.Shelf[debt]("owed")

func (s sheet) owe(tx *session.Tx, from time.Time) error {
	return debts.Put(tx, s.ID, debt{s.ID, from}, session.Terms{Until: s.keptUntil()})
}

// Resume arms the timers of the rounds that a restart found open.
func (d *Desk) Resume() {
	for _, channel := range d.world.Store.Channels() {
		d.world.Store.Visit(channel, func(tx *session.Tx) {
			for s := range sheets.All(tx, "") {
				if !s.Closed {
					s.Clock.Resume(time.Now())
					_ = s.save(tx) // only a new record can be refused
					d.watch.add(channel, s)
				}
			}
		})
	}
}

// Run closes rounds on time and keeps their cards fresh, until ctx ends.
func (d *Desk) Run(ctx context.Context, courier chat.Courier) {
	var chores sync.WaitGroup
	defer chores.Wait()
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case now := <-ticker.C:
			d.watch.takeDue(now, func(r ref, c chore) {
				chores.Go(func() { d.watch.done(r, c, d.do(ctx, courier, r, c)) })
			})
		}
	}
}

// do runs a chore, and returns when to run it again, if ever.
func (d *Desk) do(ctx context.Context, courier chat.Courier, r ref, chore chore) time.Time {
	defer d.logPanic()
	ctx, cancel := context.WithTimeout(ctx, deliveryLimit)
	defer cancel()

	var s sheet
	var found bool
	d.world.Store.Visit(r.channel, func(tx *session.Tx) {
		if s, found = sheets.Get(tx, r.id); found && chore == recordPulse && !s.Closed {
			s.Clock.Seen = time.Now()
			_ = s.save(tx) // only a new record can be refused
		}
	})
	if !found {
		return time.Time{}
	}
	// The round stands in for a member, so that it has a share of the pools to itself.
	request := chat.Request{Channel: r.channel, ServerLocale: s.Locale, Member: chat.Member{ID: s.ID}}
	c := d.world.NewCall(ctx, request, chat.Public, nil)
	switch {
	case chore == recordPulse && !s.Closed:
		return time.Now().Add(pulseEvery)
	case chore == closeOnTime:
		if err := d.closeOnTime(c, courier, s); err != nil {
			d.log.Error("cannot close a round", "error", err)
			return time.Now().Add(retryAfter)
		}
	case chore == refreshCard && s.Card != "":
		// A card that was deleted or cannot be reached spoils nothing: its buttons tell the truth.
		_ = courier.Edit(ctx, r.channel, s.Card, card(c.Say, s, round.Summarise(s.entries(c))))
	}
	return time.Time{}
}

func (d *Desk) logPanic() {
	if cause := recover(); cause != nil {
		d.log.Error("a round's result or card failed", "panic", cause, "stack", string(debug.Stack()))
	}
}

func (d *Desk) closeOnTime(c *play.Call, courier chat.Courier, s sheet) error {
	var closing bool
	err := c.Update(func(tx *session.Tx) error {
		var found bool
		s, found = sheets.Get(tx, s.ID)
		if closing = found && !s.Closed; !closing {
			return nil
		}
		if err := s.close(tx); err != nil {
			return err
		}
		return s.owe(tx, time.Now().Add(deliveryLimit))
	})
	if err != nil || !closing {
		return err
	}
	d.watch.add(c.Channel, s)
	c.Store.Flush(c.Context)
	for _, message := range d.announcement(c, s) {
		if courier.Post(c.Context, c.Channel, play.Fit(c.Say, message)) != nil {
			return c.Update(func(tx *session.Tx) error { return s.owe(tx, time.Now()) })
		}
	}
	c.Visit(func(tx *session.Tx) { debts.Delete(tx, s.ID) })
	return nil
}

// Overdue returns the oldest result that could not be posted in the call's channel, once.
func (d *Desk) Overdue(c *play.Call) []chat.Message {
	defer d.logPanic()
	var s sheet
	var found bool
	c.Visit(func(tx *session.Tx) {
		for owed := range debts.All(tx, "") {
			if !found && !time.Now().Before(owed.From) {
				debts.Delete(tx, owed.Round)
				s, found = sheets.Get(tx, owed.Round)
			}
		}
	})
	if !found {
		return nil
	}
	return d.announcement(c, s)
}
