package program_test

import (
	"bytes"
	"fmt"
	"os"
	"runtime"
	"sync"
	"syscall"
	"testing"
	"time"

	"pondbot/bot/judge/internal/confine"
	"pondbot/bot/judge/internal/program"
)

// work is how long the pupil of that name computes.
const work = 100 * time.Millisecond

func init() {
	pupils["work"] = func() {
		var used syscall.Rusage
		for syscall.Getrusage(syscall.RUSAGE_SELF, &used) == nil {
			if time.Duration(used.Utime.Nano()+used.Stime.Nano()) > work {
				return
			}
		}
	}
	pupils["hoard"] = func() {
		hoard := bytes.Repeat([]byte{1}, 200<<20)
		time.Sleep(ample)
		fmt.Print(len(hoard))
	}
}

func confined(t testing.TB, args ...string) *program.Runner {
	t.Helper()
	if err := confine.Available(); err != nil {
		t.Skip(err)
	}
	return open(t, program.Command{Args: args, View: &confine.View{}, Limits: limitsOf(ample)})
}

func runToItsEnd(t testing.TB, p program.Program) (string, program.Ending) {
	t.Helper()
	run, err := p.Start(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	run.CloseInput()
	return finish(run)
}

func TestAProgramThatTakesTooMuchMemoryIsStopped(t *testing.T) {
	t.Parallel()
	limits := program.Limits{Time: ample, Memory: 64 << 20}
	_, ending := runToItsEnd(t, open(t, program.Command{Args: []string{self, "hoard"}, Limits: limits}))
	if ending.Excess != program.OverMemory {
		t.Errorf("%+v", ending)
	}
}

func TestDiskAndProcessesAreLimited(t *testing.T) {
	t.Parallel()
	for script, want := range map[string]program.Excess{
		"head -c 1000000 /dev/zero > a":                             0,
		"head -c 20000000 /dev/zero > a":                            program.OverDisk,
		"for f in a b c; do head -c 4000000 /dev/zero > $f; done":   program.OverDisk,
		"for f in $(seq 1100); do : > $f; done":                     program.OverDisk,
		"for i in $(seq 10); do true & done; wait":                  0,
		"for i in $(seq 140); do sleep 60 > /dev/null & done; wait": program.OverThreads,
	} {
		if _, ending := runToItsEnd(t, confined(t, "sh", "-c", script)); ending.Excess != want {
			t.Errorf("%s: %+v, want the excess %d", script, ending, want)
		}
	}
}

func TestAConfinedProgramSeesOnlyItsToolsSettings(t *testing.T) {
	t.Setenv("SCHOOL_PASSWORD", "secret")
	t.Setenv("LANGUAGE", "sk")
	if output, _ := runToItsEnd(t, confined(t, "sh", "-c", "echo $SCHOOL_PASSWORD$LANGUAGE")); output != "sk\n" {
		t.Errorf("the program saw %q", output)
	}
}

// By the clock each run takes twice its limit or more, as eight share every core.
func TestQueueingForAProcessorCostsNoTime(t *testing.T) {
	runner := open(t, program.Command{Args: []string{self, "work"}, Limits: limitsOf(4 * work)})
	var runs sync.WaitGroup
	for range min(8*runtime.NumCPU(), 64) {
		runs.Go(func() {
			run, err := runner.Start(t.Context(), nil)
			if err != nil {
				t.Error(err)
				return
			}
			if _, ending := finish(run); ending.Excess != 0 || ending.Took < work {
				t.Errorf("%+v", ending)
			}
		})
	}
	runs.Wait()
}

// On a busy machine the judge may get to a run long after it has ended, when it no longer computes.
func TestAProgramThatHasEndedIsNotTakenForOneThatWaits(t *testing.T) {
	t.Parallel()
	runner := open(t, program.Command{Args: []string{"echo", "won"}, Limits: limitsOf(brief)})
	var runs []program.Run
	for range 20 {
		run, err := runner.Start(t.Context(), nil)
		if err != nil {
			t.Fatal(err)
		}
		runs = append(runs, run)
	}
	time.Sleep(4 * brief)
	for _, run := range runs {
		if output, ending := finish(run); output != "won\n" || ending.Excess != 0 {
			t.Errorf("%q, and %+v", output, ending)
		}
	}
}

// BenchmarkRun shows what confinement adds to a run. A trusted program also starts through the gate, for its stack.
func BenchmarkRun(b *testing.B) {
	b.Run("bare", func(b *testing.B) {
		for b.Loop() {
			process, err := os.StartProcess("/bin/true", []string{"true"}, &os.ProcAttr{})
			if err == nil {
				_, err = process.Wait()
			}
			if err != nil {
				b.Fatal(err)
			}
		}
	})
	for name, runner := range map[string]*program.Runner{
		"trusted":  open(b, program.Command{Args: []string{"/bin/true"}, Limits: limitsOf(ample)}),
		"confined": confined(b, "/bin/true"),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				runToItsEnd(b, runner)
			}
		})
	}
}
