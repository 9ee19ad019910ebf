// Package judge is the subcommands that grade pupils' programs and hand out their tasks.
package judge

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"pondbot/bot/contest"
	"pondbot/bot/judge/internal/confine"
	"pondbot/bot/judge/internal/grade"
	"pondbot/bot/judge/internal/program"
)

// Command is `pondbot judge`.
type Command struct {
	Task
	Program []string    `arg:"" optional:"" passthrough:"partial" help:"The command that runs the program, after --."`
	Time    timeLimit   `default:"2" help:"The seconds that one run may take."`
	Memory  memoryLimit `default:"512" help:"The megabytes of memory that one run may take."`
	Seed    *uint64     `help:"The number that the random tests are made from (default: a fresh one)."`
	Files   bool        `help:"Kuru, cards: use KURU.IN and KURU.OUT, or joc7.in and game7.out, for input and output."`
	Trust   bool        `help:"Do not confine programs, which then have your rights. For code that you have read."`

	Each       string `placeholder:"FOLDER" help:"Build and judge every pupil in this folder or zip."`
	MarksFile  string `name:"out" placeholder:"FILE" help:"With --each: the CSV to write (default: GAME-marks.csv)."`
	Reports    string `placeholder:"FOLDER" help:"With --each: write each pupil's full report here."`
	Semicolons bool   `help:"With --each: separate cells as a Czech or Slovak Excel expects."`
}

// Help follows the subcommand's summary.
func (*Command) Help() string {
	return `It runs a program on ten test sets, and explains its first failure.
It exits with 0 for full marks, 1 for less, and 2 if judging failed.
On Linux a program is confined: it has no network, and cannot change your files.

  pondbot judge kuru -- python3 solution.py
  pondbot judge kuru --each class.zip`
}

var (
	// ErrLostMarks is exit status 1. The output has said all there is to say.
	ErrLostMarks = errors.New("less than full marks")
	// ErrCannotJudge is exit status 2: the fault is not the program's.
	ErrCannotJudge = errors.New("cannot judge")
)

// Run judges. Its error is ErrLostMarks or ErrCannotJudge.
func (c *Command) Run(streams contest.Streams) error {
	// Programs have a session of their own, so no signal reaches them unless the judge lives to stop them.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	defer program.Sweep()

	if len(c.Program) > 0 && c.Program[0] == "--" {
		c.Program = c.Program[1:]
	}
	fullMarks, err := c.judge(ctx, streams)
	switch {
	case ctx.Err() != nil:
		return fmt.Errorf("%w: interrupted", ErrCannotJudge)
	case err != nil:
		return fmt.Errorf("%w: %s", ErrCannotJudge, printable(err.Error()))
	case !fullMarks:
		return ErrLostMarks
	}
	return nil
}

// check refuses flags that do not go together.
func (c *Command) check() error {
	if err := c.Task.check(); err != nil {
		return err
	}
	switch {
	case c.Files && c.Game != "kuru" && c.Game != "cards":
		return errors.New("--files is for kuru and cards")
	case c.Each == "" && len(c.Program) == 0:
		return fmt.Errorf("name the program, as in: pondbot judge %s -- python3 solution.py", c.Game)
	case c.Each != "" && len(c.Program) > 0:
		return errors.New("give --each FOLDER or a command, not both")
	case c.Each == "" && (c.MarksFile != "" || c.Reports != "" || c.Semicolons):
		return errors.New("--out, --reports and --semicolons go with --each")
	}
	return nil
}

// session is one use of the subcommand.
type session struct {
	contest.Streams
	*Command
	reporter
	limits program.Limits
}

func (c *Command) judge(ctx context.Context, streams contest.Streams) (fullMarks bool, err error) {
	if err := c.check(); err != nil {
		return false, err
	}
	s := session{
		Streams:  streams,
		Command:  c,
		reporter: reporter{game: c.Game, seed: c.drawSeed(), tongue: c.language()},
		limits:   program.Limits{Time: time.Duration(c.Time), Memory: int64(c.Memory), Disk: diskLimit},
	}
	if c.Each != "" {
		return s.judgeClass(ctx)
	}
	return s.judgeCommand(ctx)
}

// diskLimit is the most that a run may have in its scratch folder.
const diskLimit = 32 << 20

// drawSeed makes a fresh one unless one was given, so that no table of answers can be made beforehand.
func (c *Command) drawSeed() uint64 {
	if c.Seed != nil {
		return *c.Seed
	}
	const least = 100_000_000 // nine digits are easy to copy
	return least + rand.Uint64N(9*least)
}

func (s *session) judgeCommand(ctx context.Context) (fullMarks bool, err error) {
	here, err := os.Getwd()
	if err != nil {
		return false, err
	}
	command := program.Command{Args: s.Program, Dir: here, Limits: s.limits}
	if !s.Trust {
		command.View, err = s.viewOfCommand()
	}
	if err != nil {
		return false, err
	}
	report, err := s.grade(ctx, s.Game, command)
	if err != nil {
		return false, err
	}
	_, err = fmt.Fprint(s.Out, s.describe(report))
	return report.Score() == grade.Sets, err
}

// viewOfCommand is nil where there is no confinement.
func (s *session) viewOfCommand() (*confine.View, error) {
	if reason := confinement(); reason != nil {
		fmt.Fprintf(s.Err, "The program runs with your rights. It cannot be confined, as %v.\n", reason)
		return nil, nil
	}
	tool := filepath.Base(s.Program[0])
	if slices.Contains([]string{"go", "cargo", "dotnet"}, tool) && slices.Contains(s.Program, "run") {
		return nil, fmt.Errorf("%s run writes to its cache, which a confined program may not; "+
			"build the program and name the result, or add --trust", tool)
	}
	view := confine.ViewOfCommand(s.Program)
	return &view, nil
}

// confinement says why programs cannot be confined here. Tests replace it.
var confinement = confine.Available

// grade runs a command under a progress bar with a label.
func (s *session) grade(ctx context.Context, label string, command program.Command) (grade.Report, error) {
	runner, err := command.Open()
	if err != nil {
		return grade.Report{}, err
	}
	defer runner.Close()
	progress, done := showProgress(s.Err, label)
	defer done()
	options := grade.Options{Seed: s.seed, Limits: s.limits, Files: s.Files, Rules: s.rules(), Progress: progress}
	return games[s.Game](ctx, runner, options)
}
