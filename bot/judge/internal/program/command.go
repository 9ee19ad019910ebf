package program

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"
)

// Command is a Program on this machine.
type Command struct {
	Args []string
	// Dir is where it runs, unless it runs with Files. Empty means here.
	Dir string
	// Limit is the time for one run.
	Limit time.Duration
}

// Start begins a run.
func (c Command) Start(ctx context.Context, files *Files) (Run, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	args, dir := c.Args, c.Dir
	var own *folder
	if files != nil {
		var err error
		if own, err = newFolder(*files); err != nil {
			return nil, err
		}
		args, dir = absolute(args), own.path
	}
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir = dir
	cmd.Env = slices.DeleteFunc(cmd.Environ(), keptFromPupils)
	p, err := launch(cmd)
	if err != nil {
		own.remove()
		return nil, fmt.Errorf("the program does not start: %w%s", err, startAdvice(args[0], err))
	}
	return newRun(ctx, p, c.Limit, own), nil
}

// keptFromPupils names the bot's secrets, and a setting that would hide a missing flush.
func keptFromPupils(setting string) bool {
	name, _, _ := strings.Cut(setting, "=")
	return slices.Contains([]string{"DISCORD_TOKEN", "STATE_KEY", "PYTHONUNBUFFERED"}, name)
}

func startAdvice(name string, err error) string {
	if _, missing := os.Stat(name); missing != nil {
		return ""
	}
	if errors.Is(err, exec.ErrNotFound) || errors.Is(err, exec.ErrDot) {
		return "; for a program in this folder write ./" + name + ", and for a source file use its interpreter or --each"
	}
	return "; for a source file use its interpreter or --each"
}
