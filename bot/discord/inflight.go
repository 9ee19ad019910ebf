package discord

import (
	"context"
	"runtime"
	"sync"
	"time"
)

// maxInFlight bounds memory while Discord sends interactions but takes no replies.
const maxInFlight = 10_000

// inFlight tracks the interactions being answered.
type inFlight struct {
	// Handlers run under working and deliveries under sending. Both outlive the
	// signal to stop, and working ends first so that a handler can still say sorry.
	working, sending         context.Context
	stopWorking, stopSending context.CancelFunc

	mu       sync.Mutex
	count    int
	stopping bool
	idle     chan struct{}
}

func newInFlight() *inFlight {
	f := &inFlight{idle: make(chan struct{})}
	f.working, f.stopWorking = context.WithCancel(context.Background())
	f.sending, f.stopSending = context.WithCancel(context.Background())
	return f
}

// start runs the task in a goroutine, unless there are too many or it is time to stop.
func (f *inFlight) start(task func()) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.stopping || f.count >= maxInFlight {
		return false
	}
	f.count++
	go func() {
		defer f.finish()
		growStack()
		task()
	}()
	return true
}

// growStack gives a new goroutine the stack that a reply needs, while there is next to nothing on it to copy.
// Left alone, the stack doubles several times deep in a handler, which takes a fifteenth of a reply's time.
//
//go:noinline
func growStack() {
	var room [20 << 10]byte
	runtime.KeepAlive(&room)
}

func (f *inFlight) finish() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.count--
	if f.stopping && f.count == 0 {
		close(f.idle)
	}
}

// shutDown refuses new tasks, and gives the others time to work, then to send,
// and then to report what they could not send.
func (f *inFlight) shutDown(work, send, report time.Duration) {
	f.mu.Lock()
	f.stopping = true
	if f.count == 0 {
		close(f.idle)
	}
	f.mu.Unlock()
	f.awaitIdle(work)
	f.stopWorking()
	f.awaitIdle(send)
	f.stopSending()
	f.awaitIdle(report)
}

func (f *inFlight) awaitIdle(limit time.Duration) {
	select {
	case <-f.idle:
	case <-time.After(limit):
	}
}
