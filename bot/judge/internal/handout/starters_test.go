package handout_test

import (
	"errors"
	"io"
	"path/filepath"
	"testing"
	"time"

	"pondbot/bot/judge/internal/build"
	"pondbot/bot/judge/internal/handout"
	"pondbot/bot/judge/internal/program"
	"pondbot/engine/judge"
	"pondbot/engine/stones"
)

// exchange is all that a starter reads in one run, and all that it must print.
type exchange struct{ in, out string }

var exchanges = map[string][]exchange{
	"frogs": {{"4 0\n", "1 1 1 1\n"}, {"2 0\n3 0\n4 0\n", "1 1 1 1\n2 1 1 1\n2 2 1 1\n"}},
	"stones": {
		{"1\n2147483647\n", "0 2147483647\n"}, // it ends with its own move,
		{"2\n1 4\n1 3\n", "0 1\n"},            // with the opponent's,
		{"3\n2 5 9\n2 8\n", "0 2\n2 3\n"},     // and after a jump
	},
	"kuru":  {{"2\n2 2\n2 1 1 2\n2 2 1 2\n\n3 1\n1 1 2\n", "Vice reseni\nVice reseni\n"}},
	"cards": {{"3\n1 2 0\n3 4 0\n", "A\n4\n1 3 2\n"}},
}

func TestEveryStarterBuildsAndSpeaksItsProtocol(t *testing.T) {
	for game, exchanges := range exchanges {
		folder := t.TempDir()
		if _, _, err := handout.Write(folder, game, stones.Sliding); err != nil {
			t.Fatal(err)
		}
		for _, name := range []string{"starter.py", "starter.c", "starter.pas"} {
			t.Run(game+"/"+name, func(t *testing.T) {
				t.Parallel()
				language, _ := build.LanguageOf(name)
				command, err := language.Build(t.Context(), filepath.Join(folder, name), t.TempDir())
				if _, missing := errors.AsType[*build.MissingError](err); missing {
					t.Skip(err)
				} else if err != nil {
					t.Fatalf("%#v", err)
				}
				for _, e := range exchanges {
					converse(t, command, e)
				}
			})
		}
	}
}

func converse(t *testing.T, command []string, e exchange) {
	t.Helper()
	run, err := program.Command{Args: command, Limit: time.Minute}.Start(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	run.Send(e.in)
	run.CloseInput()
	out, _ := io.ReadAll(run)
	if ending := run.Stop(); judge.Decode(out) != e.out || ending.Crash != "" {
		t.Errorf("%q gives %q and %+v, want %q", e.in, out, ending, e.out)
	}
}
