package session

import (
	"context"
	"errors"
	"iter"
	"log/slog"
	"sync"
	"time"
)

// disk is the recovery copy as the journal needs it. Tests stand in a full one.
type disk interface {
	write([]change) error
	// draft writes a new file beside the old one, and may run alongside write.
	draft(iter.Seq[change]) error
	// adopt brings the draft up to date and puts it in the old file's place.
	adopt([]change) error
	close() error
}

type change struct {
	channel string
	record
}

// batch is whatever arrived while the previous write was under way.
type batch struct {
	changes []change
	// scrubs are closed once the file has been written afresh with these changes.
	scrubs []chan struct{}
	done   chan struct{}
}

// journal writes changes behind the store, one batch at a time.
type journal struct {
	disk     disk
	snapshot iter.Seq[change]
	log      *slog.Logger

	wake, stop, stopped chan struct{}

	mu      sync.Mutex
	filling *batch
	latest  *batch // filling, being written, or done
	failure error

	rewrite rewrite // only the writer touches it
}

func startJournal(d disk, snapshot iter.Seq[change], log *slog.Logger) *journal {
	j := &journal{
		disk: d, snapshot: snapshot, log: log,
		wake: make(chan struct{}, 1), stop: make(chan struct{}), stopped: make(chan struct{}),
		rewrite: rewrite{due: time.NewTimer(rewriteEvery)},
	}
	// A bot that restarts often would never reach rewriteEvery.
	j.rewriteNow()
	go j.run()
	return j
}

func (j *journal) add(channel string, edits []edit) {
	j.fill(func(b *batch) {
		for _, e := range edits {
			b.changes = append(b.changes, change{channel, e.after})
		}
	})
}

func (j *journal) scrub(ctx context.Context) {
	done := make(chan struct{})
	j.fill(func(b *batch) { b.scrubs = append(b.scrubs, done) })
	j.await(ctx, done)
}

func (j *journal) fill(with func(*batch)) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.filling == nil {
		j.filling = &batch{done: make(chan struct{})}
		j.latest = j.filling
	}
	with(j.filling)
	select {
	case j.wake <- struct{}{}:
	default:
	}
}

func (j *journal) flush(ctx context.Context) {
	j.mu.Lock()
	latest := j.latest
	j.mu.Unlock()
	if latest != nil {
		j.await(ctx, latest.done)
	}
}

func (j *journal) await(ctx context.Context, done <-chan struct{}) {
	select {
	case <-done:
	case <-j.stopped:
	case <-ctx.Done():
	}
}

func (j *journal) err() error {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.failure
}

func (j *journal) close() error {
	close(j.stop)
	<-j.stopped
	return errors.Join(j.err(), j.disk.close())
}

func (j *journal) run() {
	defer close(j.stopped)
	for {
		select {
		case <-j.wake:
			j.writeBatch()
		case <-j.rewrite.due.C:
			j.beginRewrite()
		case err := <-j.rewrite.drafted:
			j.finishRewrite(err)
		case <-j.stop:
			j.writeBatch()
			j.settle()
			return
		}
	}
}

func (j *journal) writeBatch() {
	j.mu.Lock()
	b := j.filling
	j.filling = nil
	j.mu.Unlock()
	if b == nil {
		return
	}
	// After a failure the file has a gap, which only a rewrite from memory closes.
	if j.err() == nil && len(b.changes) > 0 {
		j.report(j.disk.write(b.changes))
	}
	j.rewrite.note(b, j.err() != nil)
	b.changes = nil
	close(b.done)
}

func (j *journal) report(err error) {
	j.mu.Lock()
	before := j.failure
	j.failure = err
	j.mu.Unlock()

	switch {
	case err != nil && before == nil:
		j.log.Error("cannot write the state file; play goes on from memory, but a restart would lose moves", "error", err)
	case err == nil && before != nil:
		j.log.Info("the state file is up to date again")
	}
}
