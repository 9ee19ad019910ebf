// Package program runs a pupil's program within limits, and leaves none of its processes behind.
// It guards against accidents and is no sandbox.
package program

import (
	"context"
	"errors"
	"io"
	"time"
)

// MaxOutput is the most bytes that a run may write. The longest right output is a hundredth of it.
const MaxOutput = 1 << 20

// Program can be run any number of times at once.
type Program interface {
	// Start begins a run. With files it has a folder of its own.
	Start(ctx context.Context, files *Files) (Run, error)
}

// Files take the place of the standard streams.
type Files struct {
	InputName, Input string
	// OutputNames are tried in order, in any letter case.
	OutputNames []string
}

// Run is a program that has been started. It is for one goroutine, which must call Stop.
type Run interface {
	// Read reads standard output. It gives io.EOF once the program has ended, and ErrOverLimit if it has to be stopped.
	io.Reader
	// Send writes to standard input, without waiting for the program to read.
	Send(text string)
	CloseInput()
	// Stop ends the program if it still runs, and all that it started.
	Stop() Ending
}

// ErrOverLimit means that a run took too long or wrote too much. Its Ending says which.
var ErrOverLimit = errors.New("the program is over a limit")

// Ending is how a run ended.
type Ending struct {
	// Crash is empty unless the program ended by itself and badly: "exit status 1".
	Crash             string
	TimedOut, Flooded bool
	// Waiting is true if the program was not computing when its time ran out.
	Waiting bool
	// Withheld is what a program that was out of time printed as soon as its input was closed.
	Withheld string
	// Stderr is the start and the end of standard error.
	Stderr string
	// File is the output file, or nil if there is none.
	File []byte
	Took time.Duration
}
