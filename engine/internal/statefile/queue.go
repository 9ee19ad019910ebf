package statefile

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/ncruces/go-sqlite3"
)

const (
	retryEvery = 5 * time.Second
	// A commit costs far more than a move in it. So after one that a crowd shared, the next
	// waits a moment for company. Somebody who plays alone never waits.
	crowd, gatherFor = 3, 5 * time.Millisecond
	// scrubPatience is how long Scrub waits for a reader, such as a backup, to let go of the log.
	scrubPatience, scrubPause = 10 * time.Second, 50 * time.Millisecond
)

type recordKey struct{ channel, key string }

// batch is whatever arrived while the previous commit was under way.
type batch struct {
	records    map[recordKey]Record
	statements []func(*Tx)
	scrub      bool
	// updates counts those that brought records.
	updates int

	// done is closed once a commit has been tried, with these results.
	done          chan struct{}
	err, scrubErr error
}

func (b *batch) await(ctx context.Context) error {
	if b == nil {
		return nil
	}
	select {
	case <-b.done:
		return b.err
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Queue adds records and statements to the next commit. Statements run in order, and
// again if the disk refuses a commit, so they change nothing but the database.
func (f *File) Queue(channel string, records []Record, statements []func(*Tx)) {
	f.mu.Lock()
	defer f.mu.Unlock()
	b := f.fill()
	for _, r := range records {
		b.records[recordKey{channel, r.Key}] = r
	}
	if len(records) > 0 {
		b.updates++
	}
	if len(statements) > 0 {
		b.statements, f.latestSQL = append(b.statements, statements...), b
	}
}

// fill returns the batch that is next to be committed, and sees that it will be.
func (f *File) fill() *batch {
	if f.pending == nil {
		f.pending = &batch{records: map[recordKey]Record{}, done: make(chan struct{})}
		f.latest = f.pending
	}
	if !f.writing && f.failure == nil {
		f.writing = true
		go f.drain()
	}
	return f.pending
}

// Flush waits until everything queued so far is on disk, or returns why it is not.
func (f *File) Flush(ctx context.Context) error {
	f.mu.Lock()
	latest := f.latest
	f.mu.Unlock()
	return latest.await(ctx)
}

// Scrub is Flush that also empties the log, so that nothing deleted lingers in it.
func (f *File) Scrub(ctx context.Context) error {
	for begun := time.Now(); ; time.Sleep(scrubPause) {
		f.mu.Lock()
		b := f.fill()
		b.scrub = true
		f.mu.Unlock()
		if err := b.await(ctx); err != nil {
			return err
		}
		if !errors.Is(b.scrubErr, sqlite3.BUSY) || time.Since(begun) > scrubPatience {
			return cmp.Or(b.scrubErr, f.Err())
		}
	}
}

// Err says why the file is out of date, or is nil.
func (f *File) Err() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	return cmp.Or(f.failure, f.loss)
}

// drain commits until nothing is pending, or a commit fails.
func (f *File) drain() {
	for written := f.commit(); written != nil; written = f.commit() {
		if written.updates < crowd {
			continue
		}
		select {
		case <-time.After(gatherFor):
		case <-f.closing:
		}
	}
}

// commit writes the pending batch and returns it, or nil if there is none or it has failed.
func (f *File) commit() *batch {
	writer := <-f.writer
	defer func() { f.writer <- writer }()
	f.mu.Lock()
	b := f.pending
	f.pending, f.writing = nil, b != nil
	if b != nil && b.err != nil {
		b = f.reopen(b)
	}
	f.mu.Unlock()
	if b == nil {
		return nil
	}

	err := f.apply(writer, "COMMIT", b.statements, func(tx *Tx) {
		for at, r := range b.records {
			tx.PutRecord(at.channel, r)
		}
	})
	if err == nil && b.scrub && f.Durable() {
		b.scrubErr = writer.emptyLog()
	}
	if f.settle(b, err); err != nil {
		return nil
	}
	return b
}

// reopen copies a batch that has failed, so that new callers wait for the new attempt.
func (f *File) reopen(failed *batch) *batch {
	b := &batch{records: failed.records, statements: failed.statements, scrub: failed.scrub, done: make(chan struct{})}
	f.latest, f.latestSQL = b, b
	return b
}

// settle tells those who wait how a commit went. What failed stays queued, ahead of anything newer.
func (f *File) settle(b *batch, err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	switch {
	case err != nil && f.failure == nil:
		f.log.Error("cannot write the state file; play goes on from memory, but a restart would lose moves", "error", err)
	case err == nil && f.failure != nil:
		f.log.Info("the state file is up to date again")
	}
	f.failure, b.err = err, err
	defer close(b.done)
	if err == nil {
		b.records, b.statements = nil, nil
		return
	}
	if newer := f.pending; newer != nil {
		maps.Copy(b.records, newer.records)
		b.statements, b.scrub = append(b.statements, newer.statements...), b.scrub || newer.scrub
		newer.err = err
		close(newer.done)
	}
	f.pending, f.latest, f.writing = b, b, false
	if !f.closed {
		f.retry = time.AfterFunc(retryEvery, f.drain)
	}
}

// apply runs statements and then the rest in one transaction. It leaves out a statement that is
// wrong in itself or meets a damaged page, as that would block the queue for ever.
func (f *File) apply(writer *Tx, ending string, statements []func(*Tx), rest func(*Tx)) error {
	for {
		culprit := -1
		err := damaged(writer.run(ending, func(tx *Tx) {
			for i := 0; i < len(statements) && tx.err == nil; i++ {
				if statements[i](tx); tx.err != nil {
					culprit = i
				}
			}
			if tx.err == nil {
				rest(tx)
			}
		}))
		if culprit < 0 || isDiskTrouble(err) {
			return err
		}
		f.log.Error("a change to the state file was left out", "error", err)
		f.mu.Lock()
		statements[culprit], f.loss = func(*Tx) {}, fmt.Errorf("a change was left out: %w", err)
		f.mu.Unlock()
	}
}

// isDiskTrouble reports whether an error may pass.
func isDiskTrouble(err error) bool {
	passing := []sqlite3.ErrorCode{sqlite3.FULL, sqlite3.IOERR, sqlite3.BUSY, sqlite3.CANTOPEN, sqlite3.READONLY, sqlite3.NOMEM}
	return !errors.Is(err, ErrDamaged) && slices.ContainsFunc(passing, func(code sqlite3.ErrorCode) bool { return errors.Is(err, code) })
}
