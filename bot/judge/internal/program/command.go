package program

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"

	"pondbot/bot/judge/internal/confine"
)

// Command says how to run a program on this machine.
type Command struct {
	Args []string
	// Dir is where it runs, unless it runs with Files. Empty means the run's scratch folder.
	Dir string
	// Data is put in each run's scratch folder, by its path there.
	Data map[string][]byte
	// Env is added to the environment.
	Env []string
	// View is all that the program can reach. If it is nil, the program is trusted and has the judge's rights.
	View   *confine.View
	Limits Limits
}

// Runner is the Program that a Command describes.
type Runner struct {
	command Command
	cell    *confine.Cell
	// scratches holds a folder for each run.
	scratches string
	watched   bool
}

// Open makes a command ready to run. The caller must close the Runner.
func (c Command) Open() (*Runner, error) {
	if _, err := exec.LookPath(c.Args[0]); err != nil {
		return nil, cannotStart(c.Args, err)
	}
	scratches, err := os.MkdirTemp("", "pondbot-run-")
	if err != nil {
		return nil, err
	}
	r := &Runner{command: c, scratches: scratches}
	if c.View != nil {
		r.cell, err = confine.NewCell(*c.View, scratches)
	}
	if err != nil {
		r.Close()
		return nil, err
	}
	return r, nil
}

// Close is for when all runs have been stopped.
func (r *Runner) Close() {
	r.cell.Close()
	removeAll(r.scratches)
}

// Watched shares all else with the Runner.
func (r *Runner) Watched() Program {
	watched := *r
	watched.watched = true
	return &watched
}

// Start begins a run.
func (r *Runner) Start(ctx context.Context, files *Files) (Run, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	scratch, err := newScratch(r.scratches, r.command.Data, files)
	if err != nil {
		return nil, err
	}
	args, dir := r.command.Args, r.command.Dir
	if dir == "" || files != nil {
		args, dir = absolute(args), scratch.path
	}
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir = dir
	cmd.Env = r.command.environment(cmd.Environ(), scratch.path)

	limits := r.command.Limits
	options := confine.Options{
		Scratch:   scratch.path,
		Stack:     limits.Memory,
		FileSize:  limits.Disk + 1, // so that a file can be seen to be too large
		Processor: limits.Time,
		Watch:     r.watched,
	}
	var watch *confine.Watch
	process, err := launch(cmd, func() (err error) {
		watch, err = r.cell.Start(cmd, options)
		return err
	})
	if err != nil {
		scratch.remove()
		return nil, cannotStart(args, err)
	}
	return &run{
		ctx: ctx, process: process, scratch: scratch, watch: watch,
		meter: newMeter(limits), confined: r.cell != nil,
	}, nil
}

func cannotStart(args []string, err error) error {
	return fmt.Errorf("the program does not start: %w%s", err, startAdvice(args[0], err))
}

func startAdvice(name string, err error) string {
	_, missing := os.Stat(name)
	switch {
	case missing != nil && len(strings.Fields(name)) > 1:
		return "; leave out the quotes around the command, as in: -- " + name
	case missing != nil:
		return ""
	case errors.Is(err, exec.ErrNotFound) || errors.Is(err, exec.ErrDot):
		return "; for a program in this folder write ./" + name +
			", and for a source file use its interpreter or --each"
	default:
		return "; for a source file use its interpreter or --each"
	}
}
