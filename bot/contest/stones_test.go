package contest_test

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pondbot/bot/contest"
	"pondbot/engine/stones"
)

func stonesScript(input string, args ...string) (string, error) {
	var out strings.Builder
	err := run("stones", args, contest.Streams{In: strings.NewReader(input), Out: &out, Err: io.Discard})
	return out.String(), err
}

var stonesInputs = []string{
	"2\n1 4\n0 1\n", "2 1 4 0 1", "2\r\n\r\n4, 1\r\n0;1\r\n\x1a",
	"\uFEFF2\n1\n4\n0\t1\x1a", "HRA.IN\n2\n1 4\n0 1\n", "```text\n2\n1\u00a04\n```\n0 1\n",
}

func TestStonesReadsInputAsPeopleGiveIt(t *testing.T) {
	for _, input := range stonesInputs {
		if got, err := stonesScript(input); err != nil || got != "1 2\n1 1\n" {
			t.Errorf("%q: got %q, %v", input, got, err)
		}
	}
}

func TestStonesEndsOnTheOpponentsLastMove(t *testing.T) {
	if got, err := stonesScript("2\n1 2\n1 1\n"); err != nil || got != "0 1\n" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestStonesNamesWhatIsWrong(t *testing.T) {
	for input, want := range map[string]string{
		"":                 "reading the number of stones: the input ended",
		"3\n1 4":           "reading square 3 of 3: the input ended",
		"0\n":              "line 1: a position needs at least one stone",
		"2000000000\n":     "line 1: a position has at most 32 stones",
		"1\n2147483648\n":  "line 2: 2147483648 is outside 0 to 2147483647",
		"2\n4 4\n":         "line 2: two stones are on square 4",
		"2\n0 1\n":         "line 2: no stone can move, so the game is already over",
		"2\n1 4\n":         "reading the opponent's move: the input ended",
		"2\n1 4\nresign\n": `line 3: "resign" is not a whole number of 0 or more`,
		"2\n1 4\n2 1\n":    "line 3: illegal move: stone 2, but the stones are numbered 0 to 1",
		"2\n1 4\n0 0\n": `line 3: illegal move "0 0": ` +
			`the stone on square 1 must move left by one square or more`,
		"2\n1 4\n1 2\n": `line 3: illegal move "1 2": ` +
			`the stone on square 2 cannot slide over the stone on square 1`,
		"2\n1 4\n0 2147483647\n": `line 3: illegal move "0 2147483647": the stone on square 1 cannot go below square 0`,
	} {
		if _, err := stonesScript(input); err == nil || err.Error() != want {
			t.Errorf("%q: got %v, want %s", input, err, want)
		}
	}
	if _, err := stonesScript("1\n1\n", "HRA.IN"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a file that is not there gave %v", err)
	}
}

func TestStonesTakesThePositionFromAFile(t *testing.T) {
	file := filepath.Join(t.TempDir(), "HRA.IN")
	for contents, want := range map[string]string{
		"2\n1 4\n":                           "1 2\n1 1\n",
		"HRA.IN\r\n2 4 1\x1a":                "1 2\n1 1\n",
		"\xff\xfe2\x00\n\x001\x00 \x004\x00": "1 2\n1 1\n",
		"":                                   "the input has no numbers",
		"3\n1 4\n": "the file starts with the number of stones, 3, " +
			"but the squares that follow number 2",
		"2\n1 4\n0 1\n": "the file starts with the number of stones, 2, " +
			"but the squares that follow number 4",
		"\xdaloha\n2\n1 4\n": "1 2\n1 1\n",
		"2\n1\xa04\n": "the file is not UTF-8; " +
			"in your editor, choose Save As and the encoding UTF-8",
		"2\n1 4.5\n": `"4.5" is not a whole number of 0 or more`,
	} {
		if err := os.WriteFile(file, []byte(contents), 0o600); err != nil {
			t.Fatal(err)
		}
		got, err := stonesScript("0 1\n", file)
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", contents, got, want)
		}
	}
}

// The pipes have no buffer, so reading ahead or holding a move back would deadlock.
func TestStonesBeatsALiveJudge(t *testing.T) {
	random := rand.New(rand.NewPCG(1997, 4))
	for rules, args := range map[stones.Rules][]string{stones.Sliding: nil, stones.Jumping: {"--jumping"}} {
		starts := []stones.Position{
			{7}, {2, 5, 10}, {3, 1000, 77777, stones.MaxSquare}, rules.WinningStart(stones.MaxStones, random.Uint64()),
		}
		for _, start := range starts {
			in, toBot := io.Pipe()
			fromBot, out := io.Pipe()
			go func() { out.CloseWithError(run("stones", args, contest.Streams{In: in, Out: out, Err: io.Discard})) }()
			fmt.Fprintf(toBot, "%d\n", len(start))
			fmt.Fprintln(toBot, start)
			moves := bufio.NewReader(fromBot)
			game := stonesReferee(t, stones.NewGame(rules, start), moves, toBot, random)
			if rest, err := io.ReadAll(moves); game.Turn() != stones.Second || len(rest) > 0 || err != nil {
				t.Errorf("%s %v: over after %d moves, then %q, %v", rules, start, game.Played, rest, err)
			}
		}
	}
}

func stonesReferee(t *testing.T, game stones.Game, fromBot io.Reader, toBot io.Writer, random *rand.Rand) stones.Game {
	t.Helper()
	for !game.Over() {
		var index, steps int
		if game.Turn() == stones.Second {
			move := game.Rules.Choose(game.Position, stones.Medium, random)
			index, _ = game.Position.Index(move.From)
			steps = move.Steps()
			fmt.Fprintln(toBot, index, steps)
		} else if _, err := fmt.Fscanln(fromBot, &index, &steps); err != nil {
			t.Fatal(err)
		}
		from := game.Position[index]
		if err := game.Play(stones.Move{From: from, To: from - steps}); err != nil {
			t.Fatal(err)
		}
	}
	return game
}

func FuzzStones(f *testing.F) {
	for _, input := range stonesInputs {
		f.Add(input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		for _, args := range [][]string{nil, {"--jumping"}} {
			if out, err := stonesScript(input, args...); err == nil && out == "" {
				t.Fatal("ended well without a move")
			}
		}
	})
}
