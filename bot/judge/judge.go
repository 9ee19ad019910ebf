// Package judge is the subcommands that grade pupils' programs and hand out their tasks.
package judge

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"pondbot/bot/contest"
	"pondbot/bot/judge/internal/grade"
	"pondbot/bot/judge/internal/program"
)

const judgeUsage = `Usage: pondbot judge GAME [flags] -- COMMAND...
       pondbot judge GAME [flags] --each FOLDER

Runs a program on the ten test sets of frogs, stones, kuru or cards, and explains its first failure.
It exits with 0 for full marks, 1 for less, and 2 if judging failed.
The program runs on this machine with your rights. This is no sandbox.

  pondbot judge kuru -- python3 solution.py

`

var (
	// ErrLostMarks is exit status 1. The output has said all there is to say.
	ErrLostMarks = errors.New("less than full marks")
	// ErrCannotJudge is exit status 2: the fault is not the program's.
	ErrCannotJudge = errors.New("cannot judge")
)

// Run is `pondbot judge`. Its error is flag.ErrHelp, ErrLostMarks or ErrCannotJudge.
func Run(args []string, streams contest.Streams) error {
	// Programs have a session of their own, so no signal reaches them unless the judge lives to stop them.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	defer program.Sweep()

	s := session{Streams: streams}
	fullMarks, err := false, s.parse(args)
	if err == nil && s.each != "" {
		fullMarks, err = s.judgeClass(ctx)
	} else if err == nil {
		fullMarks, err = s.judgeCommand(ctx)
	}
	switch {
	case errors.Is(err, flag.ErrHelp):
		return err
	case ctx.Err() != nil:
		return fmt.Errorf("%w: interrupted", ErrCannotJudge)
	case err != nil:
		return fmt.Errorf("%w: %s", ErrCannotJudge, printable(err.Error()))
	case !fullMarks:
		return ErrLostMarks
	}
	return nil
}

// session is one use of the subcommand.
type session struct {
	contest.Streams
	task
	command []string
	limit   timeLimit
	files   bool

	each, marksFile, reports string
	semicolons               bool
}

func (s *session) parse(args []string) (err error) {
	flags := flag.NewFlagSet("pondbot judge", flag.ContinueOnError)
	s.limit = timeLimit(2 * time.Second)
	flags.Var(&s.limit, "time", "the `seconds` that one run may take")
	flags.BoolVar(&s.files, "files", false, "kuru, cards: use KURU.IN and KURU.OUT, or joc7.in and game7.out, in place of the standard streams")
	flags.StringVar(&s.each, "each", "", "build and judge every Python, C, C++, Pascal and Go file in this `folder`")
	flags.StringVar(&s.marksFile, "out", "", "with --each: the CSV `file` to write (default GAME-marks.csv)")
	flags.StringVar(&s.reports, "reports", "", "with --each: write each pupil's full report into this `folder`")
	flags.BoolVar(&s.semicolons, "semicolons", false, "with --each: separate cells as a Czech or Slovak Excel expects")
	switch s.command, err = s.task.parse(flags, judgeUsage, args, s.Out); {
	case err != nil:
		return err
	case s.files && s.game != "kuru" && s.game != "cards":
		return errors.New("--files is for kuru and cards")
	case s.each == "" && len(s.command) == 0:
		return fmt.Errorf("name the program, as in: pondbot judge %s -- python3 solution.py", s.game)
	case s.each != "" && len(s.command) > 0:
		return errors.New("give --each FOLDER or a command, not both")
	case s.each == "" && (s.marksFile != "" || s.reports != "" || s.semicolons):
		return errors.New("--out, --reports and --semicolons go with --each")
	}
	return nil
}

func (s *session) judgeCommand(ctx context.Context) (fullMarks bool, err error) {
	report, err := s.grade(ctx, s.game, s.command, "")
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
	limit := time.Duration(s.limit)
	return games[s.game](ctx, program.Command{Args: command, Dir: folder, Limit: limit},
		grade.Options{Seed: s.seed, Limit: limit, Files: s.files, Rules: s.rules, Progress: progress})
}
