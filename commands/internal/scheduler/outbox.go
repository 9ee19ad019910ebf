package scheduler

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"pondbot/commands/chat"
	"pondbot/commands/store"
)

const mostDeliveries, mostBulkDeliveries = 16, 8

// outbox sends each channel's messages in order, and several channels' at once.
type outbox struct {
	*Scheduler
	courier chat.Courier
	slots   chan struct{}
	running sync.WaitGroup
	// draining is set while bulk posts are going out.
	draining atomic.Bool
}

func (o *outbox) reaches(job entry) bool {
	presence, isChoosy := o.courier.(chat.Presence)
	return !isChoosy || presence.Reaches(job.server, job.Channel)
}

func (o *outbox) start(ctx context.Context, channel string) {
	if !o.claim(channel) {
		return
	}
	o.running.Go(func() {
		defer o.release(channel)
		select {
		case o.slots <- struct{}{}:
			defer func() { <-o.slots }()
			o.deliver(ctx, channel)
		case <-ctx.Done():
		}
	})
}

// drain sends bulk posts a few at a time, so that any other post has only those few ahead of it.
func (o *outbox) drain(ctx context.Context, jobs []entry) {
	if len(jobs) == 0 {
		return
	}
	o.draining.Store(true)
	o.running.Go(func() {
		var few errgroup.Group
		few.SetLimit(mostBulkDeliveries)
		for _, job := range jobs {
			few.Go(func() error {
				if ctx.Err() == nil && o.reaches(job) && o.claim(job.Channel) {
					defer o.release(job.Channel)
					o.deliver(ctx, job.Channel)
				}
				return nil
			})
		}
		_ = few.Wait()
		o.draining.Store(false)
		o.world.WakeScheduler()
	})
}

func (o *outbox) deliver(ctx context.Context, channel string) {
	// A post that waits for another try goes too, or a later one would overtake it.
	posts, edits := o.pending(ctx, func(tx *store.Tx) []entry { return waitingJobs(tx, channel, longestWait) })
	for i, job := range posts {
		message, ok := o.word(ctx, job)
		if !ok {
			continue
		}
		if err := o.courier.Post(ctx, channel, message); err == nil {
			o.finish(job)
		} else if errors.Is(err, chat.ErrRefused) {
			o.postpone(err, job)
		} else {
			o.postpone(err, posts[i:]...)
			break
		}
	}
	for _, job := range edits {
		o.finish(job) // first, so that a change from now on asks for another edit
		err := recovering(func() error {
			id, message, err := o.tasks.Edits[job.Kind](o.call(ctx, job), job.Subject)
			if err == nil {
				// A message that was deleted or cannot be reached spoils nothing: its buttons tell the truth.
				_ = o.courier.Edit(ctx, channel, id, message)
			}
			return err
		})
		if err != nil && !errors.Is(err, ErrGone) {
			o.complain(ctx, "cannot word an edit", err)
		}
	}
}

// sendLetter never falls back on the channel. A failure that may pass is tried again in an hour.
func (o *outbox) sendLetter(ctx context.Context, job entry) {
	postman, canSend := o.courier.(chat.Postman)
	if !canSend {
		o.finish(job)
		return
	}
	o.move(job, time.Now().Add(time.Hour))
	o.running.Go(func() {
		err := recovering(func() error {
			member, message, err := o.tasks.Letters[job.Kind](o.call(ctx, job), job.Subject)
			if err != nil {
				return err
			}
			message.Owed = job.name()
			return postman.SendPrivately(ctx, member, message)
		})
		if err == nil || errors.Is(err, ErrGone) || errors.Is(err, chat.ErrRefused) {
			o.finish(job)
		}
	})
}
