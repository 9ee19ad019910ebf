package grade

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"iter"
	"strings"
	"testing"
	"time"

	"pondbot/bot/judge/internal/program"
	"pondbot/bot/judge/internal/words"
)

// fake is a pupil's program that runs inside the test, as a coroutine of its judge, so no clock is involved.
// It crashes by panicking, and is too slow by panicking with errTooSlow.
type fake func(c console)

var errTooSlow = errors.New("out of time")

// console is a fake's standard streams.
type console struct {
	in *bufio.Reader
	io.Writer
}

// number skips to the next number, as scanf does.
func (c console) number() (n int) {
	for started := false; ; {
		switch b, err := c.in.ReadByte(); {
		case err == nil && '0' <= b && b <= '9':
			n, started = 10*n+int(b-'0'), true
		case started:
			return n
		case err != nil:
			panic("EOFError")
		}
	}
}

func (c console) println(values ...int) { fmt.Fprintln(c, strings.Trim(fmt.Sprint(values), "[]")) }

type fakeRun struct {
	in, out     bytes.Buffer
	inputClosed bool
	resume      func() (struct{}, bool)
	cancel      func()
	ending      program.Ending
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(into []byte) (int, error) { return f(into) }

func (f fake) Start(context.Context, *program.Files) (program.Run, error) {
	r := &fakeRun{}
	r.resume, r.cancel = iter.Pull(func(wait func(struct{}) bool) {
		defer func() {
			if cause := recover(); cause == errTooSlow { //nolint:errorlint // it is never wrapped
				r.timeOut()
			} else if cause != nil {
				r.ending.Crash, r.ending.Stderr = "exit status 1", fmt.Sprint(cause)
			}
		}()
		f(console{bufio.NewReader(readerFunc(func(into []byte) (int, error) {
			for r.in.Len() == 0 && !r.inputClosed && wait(struct{}{}) { //nolint:revive // waiting is all there is to do
			}
			return r.in.Read(into)
		})), &r.out})
	})
	return r, nil
}

func (f fake) Watched() program.Program { return f }

func (r *fakeRun) timeOut() {
	r.ending.Excess = program.OverTime
	r.ending.Took = time.Second
}

func (r *fakeRun) Send(text string) { r.in.WriteString(text) }

func (r *fakeRun) CloseInput() { r.inputClosed = true }

func (r *fakeRun) Read(into []byte) (int, error) {
	if r.out.Len() == 0 {
		if _, waiting := r.resume(); waiting && r.out.Len() == 0 {
			r.timeOut()
			r.ending.Waiting = true
		}
	}
	if r.out.Len() == 0 && r.ending.Excess != 0 {
		return 0, program.ErrOverLimit
	}
	return r.out.Read(into)
}

func (r *fakeRun) Stop() program.Ending {
	ending := r.ending
	r.cancel()
	if ending.Waiting {
		ending.Withheld = r.out.String()
	}
	return ending
}

// unflushed holds a program's output back until it ends.
func unflushed(f fake) fake {
	return func(c console) {
		var held bytes.Buffer
		defer func() { _, _ = held.WriteTo(c) }()
		f(console{c.in, &held})
	}
}

// solution is a program, and what the judge must make of it.
type solution struct {
	name    string
	program fake
	// sets has a letter for each set: . right, W wrong, S too slow, C crashed, F bad format.
	sets string
	// says is a part of the explanation, and shows a part of the exhibits.
	says, shows string
}

const allRight = ".........."

var letters = map[Verdict]string{Right: ".", Wrong: "W", TooSlow: "S", Crashed: "C", BadFormat: "F"}

func (r Report) letters() (sets string) {
	for _, set := range r.Sets {
		sets += letters[set.Verdict]
	}
	return sets
}

func judged(t *testing.T, game Game, p fake, options Options) Report {
	t.Helper()
	options.Limits.Time = time.Second
	report, err := game(t.Context(), p, options)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

var otherSeeds = flag.Uint64("seeds", 0, "also try every solution under this many other seeds")

// prove pins each verdict under one seed. Under another, full marks must go to the same programs.
func prove(t *testing.T, game Game, options Options, solutions []solution) {
	t.Helper()
	for _, s := range solutions {
		t.Run(s.name, func(t *testing.T) {
			options.Seed = 1
			report := judged(t, game, s.program, options)
			var why, exhibits string
			if report.Failure != nil {
				why = words.Join("\n", report.Failure.Why...).String()
				exhibits = fmt.Sprint(report.Failure.Exhibits)
			}
			if report.letters() != s.sets || !strings.Contains(why, s.says) || !strings.Contains(exhibits, s.shows) {
				t.Errorf("got %s, want %s with %q and %q\n%.600s\n%.600s",
					report.letters(), s.sets, s.says, s.shows, exhibits, why)
			}
			for seed := range *otherSeeds {
				options.Seed = 2 + seed
				if sets := judged(t, game, s.program, options).letters(); (sets == allRight) != (s.sets == allRight) {
					t.Errorf("seed %d gives %s", options.Seed, sets)
				}
			}
		})
	}
}
