package session

import (
	"context"
	"errors"
	"iter"
	"log/slog"
	"sync"
	"time"
)

const (
	scrubEvery = 12 * time.Hour
	retryEvery = 10 * time.Second
	// Moves wait for a scrub, so scrubs get at most one part in scrubRest of the time.
	scrubRest = 20
)

// disk is the recovery copy as the journal needs it. Tests stand in a full one.
type disk interface {
	write([]change) error
	rewrite(iter.Seq2[string, record]) error
	close() error
}

type change struct {
	channel string
	record
}

// batch is whatever arrived while the previous write was under way.
type batch struct {
	changes []change
	scrub   bool
	done    chan struct{}
}

// journal writes changes behind the store, one batch at a time.
type journal struct {
	disk     disk
	snapshot iter.Seq2[string, record]
	log      *slog.Logger

	wake, stop, stopped chan struct{}

	mu      sync.Mutex
	filling *batch
	latest  *batch // filling, being written, or done
	failure error

	// Only the writer touches these.
	scrubOwed bool
	restUntil time.Time
	nextScrub *time.Timer
}

func startJournal(d disk, snapshot iter.Seq2[string, record], log *slog.Logger) *journal {
	j := &journal{
		disk: d, snapshot: snapshot, log: log,
		wake: make(chan struct{}, 1), stop: make(chan struct{}), stopped: make(chan struct{}),
		nextScrub: time.NewTimer(scrubEvery),
	}
	// A bot that restarts often would never reach scrubEvery.
	j.rewrite()
	j.restUntil = time.Time{}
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

func (j *journal) scrub() {
	j.fill(func(b *batch) { b.scrub = true })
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
	if latest == nil {
		return
	}
	select {
	case <-latest.done:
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
		case <-j.nextScrub.C:
			j.rewrite()
		case <-j.stop:
			j.writeBatch()
			if j.scrubOwed || j.err() != nil {
				j.rewrite()
			}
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
	defer close(b.done)

	// After a failure the file has a gap, which only a rewrite from memory closes.
	if j.err() != nil {
		return
	}
	err := j.disk.write(b.changes)
	b.changes = nil
	switch rest := time.Until(j.restUntil); {
	case err != nil:
		j.report(err)
	case b.scrub && rest > 0:
		j.scrubOwed = true
		j.nextScrub.Reset(rest)
	case b.scrub:
		j.rewrite()
	}
}

// rewrite may catch changes that are still queued. Writing them again is harmless.
func (j *journal) rewrite() {
	start := time.Now()
	err := j.disk.rewrite(j.snapshot)
	j.scrubOwed = false
	j.restUntil = time.Now().Add(scrubRest * time.Since(start))
	j.nextScrub.Reset(scrubEvery)
	j.report(err)
}

func (j *journal) report(err error) {
	j.mu.Lock()
	before := j.failure
	j.failure = err
	j.mu.Unlock()

	if err != nil {
		j.nextScrub.Reset(max(retryEvery, time.Until(j.restUntil)))
	}
	switch {
	case err != nil && before == nil:
		j.log.Error("cannot write the state file; play goes on from memory, but a restart would lose moves", "error", err)
	case err == nil && before != nil:
		j.log.Info("the state file is up to date again")
	}
}
