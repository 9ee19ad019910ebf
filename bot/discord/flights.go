package discord

import (
	"context"
	"sync"
	"time"
)

// maxFlights bounds memory while Discord sends interactions but takes no replies.
const maxFlights = 10_000

// flights are the interactions being answered.
type flights struct {
	// Handlers run under working and deliveries under sending. Both outlive the
	// signal to stop, and working ends first so that a handler can still say sorry.
	working, sending         context.Context
	stopWorking, stopSending context.CancelFunc

	mu      sync.Mutex
	count   int
	landing bool
	landed  chan struct{}
}

func newFlights() *flights {
	f := &flights{landed: make(chan struct{})}
	f.working, f.stopWorking = context.WithCancel(context.Background())
	f.sending, f.stopSending = context.WithCancel(context.Background())
	return f
}

// start runs the task in a goroutine, unless there are too many or it is time to stop.
func (f *flights) start(task func()) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.landing || f.count >= maxFlights {
		return false
	}
	f.count++
	go func() {
		defer f.finish()
		task()
	}()
	return true
}

func (f *flights) finish() {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.count--; f.landing && f.count == 0 {
		close(f.landed)
	}
}

// land refuses new tasks and waits for the others, for no longer than drain plus flush.
func (f *flights) land(drain, flush time.Duration) {
	defer f.stopSending()
	defer f.stopWorking()
	f.mu.Lock()
	if f.landing = true; f.count == 0 {
		close(f.landed)
	}
	f.mu.Unlock()
	defer time.AfterFunc(drain, f.stopWorking).Stop()
	select {
	case <-f.landed:
	case <-time.After(drain + flush):
	}
}
