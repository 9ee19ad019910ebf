package program

import (
	"context"
	"io"

	"pondbot/bot/judge/internal/confine"
)

// run holds a process to its limits, whenever it is read.
type run struct {
	ctx      context.Context
	process  *process
	scratch  *scratch
	watch    *confine.Watch
	meter    *meter
	confined bool

	unread      []byte
	written     int
	inputClosed bool
	ended       bool
	ending      Ending
}

func (r *run) Send(text string) {
	if !r.inputClosed {
		r.meter.startTurn()
		r.process.stdin <- text
	}
}

func (r *run) CloseInput() {
	if !r.inputClosed {
		r.meter.startTurn()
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
	case r.ending.Excess != 0:
		return ErrOverLimit
	case r.ending.Err != nil:
		return r.ending.Err
	case r.ended:
		return io.EOF
	}
	select {
	case piece, open := <-r.process.stdout:
		r.unread = piece
		r.ended = !open
		r.written += len(piece)
		if r.written > MaxOutput {
			r.ending.Excess = OverOutput
		}
	case <-r.meter.glances.C:
		r.look()
	case <-r.ctx.Done():
		return r.ctx.Err()
	}
	return nil
}

func (r *run) look() {
	if r.meter.starved() {
		r.ending.Err = ErrStarved
	}
	now, alive := r.process.family.usage()
	if !alive {
		return // its output and its status are on their way
	}
	r.meter.record(now)
	r.ending.Excess = r.excess(now)
	r.ending.Waiting = r.ending.Excess == OverTime && r.meter.waiting()
}

func (r *run) excess(now usage) Excess {
	limits := r.meter.limits
	switch {
	case r.confined && now.threads > MaxThreads:
		return OverThreads
	case now.memory > limits.Memory:
		return OverMemory
	case r.scratch.flooded():
		return OverOutput
	case r.confined && r.scratch.holdsMoreThan(limits.Disk):
		return OverDisk
	case r.meter.outOfTime():
		return OverTime
	default:
		return 0
	}
}

func (r *run) Stop() Ending {
	if r.ending.Waiting && !r.inputClosed {
		r.drawOut()
	}
	r.meter.glances.Stop()
	r.CloseInput()
	r.process.end()
	// The totals of a program that has ended show what the glances may have missed.
	state := r.process.cmd.ProcessState
	if state != nil {
		r.meter.settle(state.UserTime() + state.SystemTime())
		r.ending.Waiting = r.ending.Waiting && r.meter.waiting()
	}
	if state != nil && r.ended {
		r.ending.Excess = r.excess(usage{memory: peakMemory(state)})
		if !state.Success() {
			r.ending.Crash = state.String()
		}
	}
	r.ending.Took = r.meter.took()
	r.ending.Refused = r.watch.Stop()
	r.ending.Stderr = javaEcho.ReplaceAllString(r.process.stderr.String(), "")
	r.ending.File = r.scratch.output()
	r.scratch.remove()
	return r.ending
}

// drawOut finds out why a program waits. One that only looks past the end of a line, as scanf("%d\n") does, goes on
// after any character but a space. One that did not flush takes that for the start of a number, and prints what it held
// only when its input ends.
func (r *run) drawOut() {
	r.Send("0")
	r.ending.Withheld = r.nextPiece()
	r.ending.ReadsAhead = r.ending.Withheld != ""
	if !r.ending.ReadsAhead {
		r.CloseInput()
		r.ending.Withheld = r.nextPiece()
	}
}

// nextPiece is empty if the program soon ends or goes back to sleep without printing.
func (r *run) nextPiece() string {
	const longestSleep = 5 * glance
	extra := newMeter(r.meter.limits)
	defer extra.glances.Stop()
	for extra.idle < longestSleep && !extra.starved() {
		select {
		case piece := <-r.process.stdout:
			return string(piece)
		case <-r.ctx.Done():
			return ""
		case <-extra.glances.C:
		}
		now, alive := r.process.family.usage()
		isTooSlow := now.computed > r.meter.computed+extra.limits.Time
		if isTooSlow || now.memory > extra.limits.Memory || now.threads > MaxThreads {
			return ""
		}
		if alive {
			extra.record(now)
		}
	}
	return ""
}
