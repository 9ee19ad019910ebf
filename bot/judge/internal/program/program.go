// Package program runs a pupil's program within limits, and leaves none of its processes behind.
package program

import (
	"context"
	"errors"
	"io"
	"time"

	"pondbot/bot/judge/internal/confine"
)

const (
	// MaxOutput is the most bytes that a run may print. The longest right output is a hundredth of it.
	MaxOutput = 1 << 20
	// MaxThreads counts the threads of all the processes of a confined run.
	MaxThreads = 128
	// MaxFiles counts what a confined run has in its scratch folder.
	MaxFiles = 1000
)

// Limits are for one run.
type Limits struct {
	// Time counts what a program spends computing or waiting, but not its queueing for a processor.
	Time time.Duration
	// Memory and Disk are in bytes.
	Memory, Disk int64
}

// Program can be run any number of times at once.
type Program interface {
	// Start begins a run. With files it works in a folder of its own.
	Start(ctx context.Context, files *Files) (Run, error)
	// Watched is the same program with Ending.Refused filled in. It is slower, and only for explaining.
	Watched() Program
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

var (
	// ErrOverLimit means that a run has to be stopped. Its Ending says why.
	ErrOverLimit = errors.New("the program is over a limit")
	// ErrStarved is no verdict: a run had neither ended nor used its time after far longer than that.
	ErrStarved = errors.New("the machine is too busy to run the program")
)

// Excess is the limit that a run went over.
type Excess int

// The excesses. The zero value is none.
const (
	OverTime Excess = iota + 1
	OverOutput
	OverMemory
	OverDisk
	OverThreads
)

// Ending is how a run ended.
type Ending struct {
	// Err is ErrStarved, or nil.
	Err error
	// Crash is empty unless the program ended by itself and badly: "exit status 1".
	Crash  string
	Excess Excess
	// Waiting is true if the program was not computing when its time ran out.
	Waiting bool
	// Withheld is what a waiting program printed when it was sent one more character, in which case ReadsAhead is true,
	// or else when its input was closed.
	Withheld   string
	ReadsAhead bool
	// Stderr is the start and the end of standard error.
	Stderr string
	// File is the output file, or nil if there is none.
	File []byte
	// Took is the time that counts against the limit.
	Took    time.Duration
	Refused []confine.Refusal
}
