// Package judge is the subcommands that grade pupils' programs and hand out their tasks.
package judge

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"pondbot/bot/contest"
	"pondbot/bot/judge/internal/grade"
	"pondbot/bot/judge/internal/program"
)

// Command is `pondbot judge`.
type Command struct {
	Task
	Program []string  `arg:"" optional:"" passthrough:"partial" help:"The command that runs the program, after --."`
	Time    timeLimit `default:"2" help:"The seconds that one run may take."`
	Files   bool      `help:"Kuru, cards: use KURU.IN and KURU.OUT, or joc7.in and game7.out, not the standard streams."`

	Each       string `placeholder:"FOLDER" help:"Build and judge every Python, C, C++, Pascal and Go file here."`
	MarksFile  string `name:"out" placeholder:"FILE" help:"With --each: the CSV to write (default: GAME-marks.csv)."`
	Reports    string `placeholder:"FOLDER" help:"With --each: write each pupil's full report here."`
	Semicolons bool   `help:"With --each: separate cells as a Czech or Slovak Excel expects."`
}

// Help follows the subcommand's summary.
func (*Command) Help() string {
	return `It runs a program on ten test sets, and explains its first failure.
It exits with 0 for full marks, 1 for less, and 2 if judging failed.
The program runs on this machine with your rights. This is no sandbox.

  pondbot judge kuru -- python3 solution.py
  pondbot judge kuru --each class`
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
	s := session{Streams: streams, Command: c}
	fullMarks, err := false, c.check()
	if err == nil && s.Each != "" {
		fullMarks, err = s.judgeClass(ctx)
	} else if err == nil {
		fullMarks, err = s.judgeCommand(ctx)
	}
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
}

func (s *session) judgeCommand(ctx context.Context) (fullMarks bool, err error) {
	report, err := s.grade(ctx, s.Game, s.Program, "")
	if err != nil {
		return false, err
	}
	_, err = fmt.Fprint(s.Out, s.describe(report))
	return report.Score() == grade.Sets, err
}

// grade runs a command in a folder, under a progress bar with a label.
func (s *session) grade(ctx context.Context, label string, command []string, folder string) (grade.Report, error) {
	progress, done := showProgress(s.Err, label)
	defer done()
	limit := time.Duration(s.Time)
	return games[s.Game](ctx, program.Command{Args: command, Dir: folder, Limit: limit},
		grade.Options{Seed: s.Seed, Limit: limit, Files: s.Files, Rules: s.rules(), Progress: progress})
}
