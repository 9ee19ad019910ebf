package program

import (
	"context"
	"io"
	"time"
)

const (
	// glance is how often a run that is past its time is looked at again.
	glance = 200 * time.Millisecond
	// patience is how many times its limit a program may take on a machine that is busy with other work.
	patience = 4
	// fileGlance is how often the size of an output file is looked at.
	fileGlance = 10 * time.Millisecond
)

// activity is what a family has done with the processor.
type activity struct {
	used time.Duration
	// runnable is true if one of them wants the processor now.
	runnable bool
}

// run holds a process to its limits, whenever it is read.
type run struct {
	ctx     context.Context
	process *process
	folder  *folder
	limit   time.Duration
	started time.Time
	alarm   *time.Timer
	// used is the processor time at the last glance, or negative before the first.
	used        time.Duration
	unobserved  bool // this system does not tell whether a program computes
	unread      []byte
	written     int
	inputClosed bool
	ended       bool
	ending      Ending
}

func newRun(ctx context.Context, p *process, limit time.Duration, own *folder) *run {
	return &run{ctx: ctx, process: p, folder: own, limit: limit, started: time.Now(), alarm: time.NewTimer(limit), used: -1}
}

func (r *run) Send(text string) {
	if !r.inputClosed {
		r.process.stdin <- text
	}
}

func (r *run) CloseInput() {
	if !r.inputClosed {
		r.inputClosed = true
		close(r.process.stdin)
	}
}

func (r *run) Read(into []byte) (int, error) {
	for len(r.unread) == 0 {
		if err := r.await(); err != nil {
			return 0, err
		}
	}
	n := copy(into, r.unread)
	r.unread = r.unread[n:]
	return n, nil
}

// await waits for one thing to happen.
func (r *run) await() error {
	switch {
	case r.ending.TimedOut || r.ending.Flooded:
		return ErrOverLimit
	case r.ended:
		return io.EOF
	}
	var checkFiles <-chan time.Time
	if r.folder != nil {
		checkFiles = time.After(fileGlance)
	}
	select {
	case piece, open := <-r.process.stdout:
		r.unread, r.ended = piece, !open
		r.written += len(piece)
	case <-r.alarm.C:
		r.checkTime()
	case <-checkFiles:
	case <-r.ctx.Done():
		return r.ctx.Err()
	}
	r.ending.Flooded = r.written > MaxOutput || r.folder.flooded()
	return nil
}

// checkTime lets a program go on while it computes and has not had the processor for its whole
// time, so that a busy machine costs no marks.
func (r *run) checkTime() {
	now, known := r.process.family.activity()
	r.ending.Waiting = known && now.used <= r.used && !now.runnable
	r.ending.TimedOut = !known || now.used >= r.limit || r.ending.Waiting || time.Since(r.started) > patience*r.limit+glance
	r.used, r.unobserved = now.used, !known
	r.alarm.Reset(glance)
}

func (r *run) Stop() Ending {
	r.alarm.Stop()
	r.ending.Took = time.Since(r.started)
	if r.ending.TimedOut && !r.inputClosed && (r.ending.Waiting || r.unobserved) {
		r.ending.Withheld = r.withheld()
	}
	r.CloseInput()
	r.process.end()
	if state := r.process.cmd.ProcessState; r.ended && state != nil {
		r.ending.TimedOut = min(r.ending.Took, state.UserTime()+state.SystemTime()) > r.limit
		if !state.Success() {
			r.ending.Crash = state.String()
		}
	}
	r.ending.Stderr, r.ending.File = r.process.stderr.String(), r.folder.output()
	r.folder.remove()
	return r.ending
}

// withheld closes the input, after which most programs end or fill their buffer, and so print what it held.
func (r *run) withheld() string {
	r.CloseInput()
	select {
	case piece := <-r.process.stdout:
		return string(piece)
	case <-time.After(time.Second):
		return ""
	}
}
