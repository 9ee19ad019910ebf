package judge

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"pondbot/bot/judge/internal/grade"
	"pondbot/engine/stones"
)

var games = map[string]grade.Game{"frogs": grade.Frogs, "stones": grade.Stones, "kuru": grade.Kuru, "cards": grade.Cards}

// task is what both subcommands are told: which game, and which of its tests.
type task struct {
	game  string
	seed  uint64
	rules stones.Rules
}

// parse adds the task's flags to a subcommand's own, takes them on either side of GAME, and returns what follows them.
func (t *task) parse(flags *flag.FlagSet, usage string, args []string, out io.Writer) ([]string, error) {
	flags.SetOutput(io.Discard)
	flags.Uint64Var(&t.seed, "seed", 1, "the `number` that the random tests are made from")
	jumping := flags.Bool("jumping", false, "stones: let a stone jump to any free square on its left")
	err := flags.Parse(args)
	if t.game = strings.ToLower(flags.Arg(0)); err == nil && t.game != "" {
		err = flags.Parse(flags.Args()[1:])
	}
	switch {
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprint(out, usage)
		flags.SetOutput(out)
		flags.PrintDefaults()
		return nil, err
	case err != nil:
		return nil, fmt.Errorf("%w; see %s --help", err, flags.Name())
	case games[t.game] == nil:
		return nil, fmt.Errorf("name the game first: frogs, stones, kuru or cards; see %s --help", flags.Name())
	case *jumping && t.game != "stones":
		return nil, errors.New("--jumping is for stones")
	}
	if t.rules = stones.Sliding; *jumping {
		t.rules = stones.Jumping
	}
	return flags.Args(), nil
}

// timeLimit is a flag that takes "2", "0,5" or "500ms".
type timeLimit time.Duration

func (l *timeLimit) String() string { return time.Duration(*l).String() }

func (l *timeLimit) Set(text string) error {
	text = strings.NewReplacer(",", ".", " ", "").Replace(text)
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	limit, err := time.ParseDuration(text)
	if err != nil || limit < time.Millisecond || limit > 10*time.Minute {
		return errors.New("give seconds, up to 600, such as 2 or 0.5, or a time such as 500ms")
	}
	*l = timeLimit(limit)
	return nil
}
