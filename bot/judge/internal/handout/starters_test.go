package handout_test

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"pondbot/bot/judge/internal/build"
	"pondbot/bot/judge/internal/handout"
	"pondbot/bot/judge/internal/program"
	"pondbot/bot/judge/internal/source"
	"pondbot/bot/judge/internal/words"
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
		edition := handout.Edition{Rules: stones.Sliding, Language: words.Czech}
		if _, _, err := edition.Write(folder, game); err != nil {
			t.Fatal(err)
		}
		for _, name := range []string{"starter.py", "starter.c", "starter.pas"} {
			t.Run(game+"/"+name, func(t *testing.T) {
				t.Parallel()
				starter := built(t, filepath.Join(folder, name))
				for _, e := range exchanges {
					converse(t, starter, e)
				}
			})
		}
	}
}

var tools = map[source.Language]string{source.Python: "python3", source.C: "gcc", source.Pascal: "fpc"}

func built(t *testing.T, path string) program.Program {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	file := source.NewFile(filepath.Base(path), path, content)
	if _, err := exec.LookPath(tools[file.Language]); err != nil {
		t.Skip(err)
	}
	builder := build.Builder{Trusted: true, Limits: program.Limits{Time: time.Minute, Memory: 512 << 20}}
	command, err := builder.Build(t.Context(), source.Program{Entry: file, Files: []*source.File{file}}, t.TempDir())
	if err != nil {
		t.Fatalf("%#v", err)
	}
	runner, err := command.Open()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(runner.Close)
	return runner
}

func converse(t *testing.T, starter program.Program, e exchange) {
	t.Helper()
	run, err := starter.Start(t.Context(), nil)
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
