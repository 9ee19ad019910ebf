package contest_test

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"

	"pondbot/bot/contest"
	"pondbot/engine/frogs"
)

// frogsReferee has an answer to read only once a guess has been written, as a real judge does.
type frogsReferee struct {
	bytes.Buffer
	secrets []frogs.Code
	guesses int
	// miscounts has the answer to give instead of the right one, by the number of the guess.
	miscounts map[int]frogs.Answer
}

func (r *frogsReferee) Write(line []byte) (int, error) {
	var guess frogs.Code
	if err := guess.UnmarshalText(line); err != nil || len(r.secrets) == 0 {
		return 0, fmt.Errorf("unexpected output %q", line)
	}
	r.guesses++
	answer, wrong := r.miscounts[r.guesses]
	if !wrong {
		answer = frogs.Score(r.secrets[0], guess)
	}
	fmt.Fprintln(&r.Buffer, answer)
	if answer.Frogs == guess.Pegs() {
		r.secrets = r.secrets[1:]
	}
	return len(line), nil
}

func TestFrogsPlaysEveryCodeInARow(t *testing.T) {
	for _, c := range []struct {
		size  frogs.Size
		args  string
		total int
	}{
		{frogs.Classic, "--games 1296", 5626},
		{frogs.Classic, "--games 1296 --forgive", 5626},
		{frogs.Size{Pegs: 3, Colours: 5}, "--pegs 3 --colours 5 --games 125", 451},
	} {
		referee := new(frogsReferee)
		for i := range c.size.Codes() {
			var colours []int
			for rest := i; len(colours) < c.size.Pegs; rest /= c.size.Colours {
				colours = append(colours, rest%c.size.Colours+1)
			}
			secret, _ := c.size.NewCode(colours)
			referee.secrets = append(referee.secrets, secret)
		}
		err := run("frogs", strings.Fields(c.args), contest.Streams{In: referee, Out: referee, Err: io.Discard})
		if err != nil || len(referee.secrets) > 0 || referee.guesses != c.total {
			t.Errorf("%s: %v, with %d codes left after %d guesses", c.args, err, len(referee.secrets), referee.guesses)
		}
	}
}

func frogsRun(args, input string) (output string, err error) {
	var out strings.Builder
	err = run("frogs", strings.Fields(args), contest.Streams{In: strings.NewReader(input), Out: &out, Err: io.Discard})
	return out.String(), err
}

func TestFrogsReadsAnswersAsPeopleTypeThem(t *testing.T) {
	want, err := frogsRun("", "1 2\n4 0\n")
	if err != nil || !strings.HasPrefix(want, "1 1 2 3\n") || strings.Count(want, "\n") != 2 {
		t.Fatalf("clean input gave %q, %v", want, err)
	}
	for _, input := range []string{"\uFEFF1 2\r\n4 0\r\n", "\n 1,2 \n\n4, 0", "1\t2\n4;0\x1A", "1\u00A02\n4 0\n"} {
		if got, err := frogsRun("", input); got != want || err != nil {
			t.Errorf("%q gave %q, %v", input, got, err)
		}
	}
}

func TestFrogsNamesEachMistake(t *testing.T) {
	for _, c := range []struct{ args, input, want string }{
		{"", "", "the input ended before the guess 1 1 2 3 was answered"},
		{"--games 2", "4 0\n", "game 2: the input ended"},
		{"", "\n3 1\n", "line 2: the answer 3 1 is impossible"},
		{"", "3 2\n", "add up to 4 at most"},
		{"", "-1 2\n", "cannot be negative"},
		{"", "1\n", "line 1: expected two whole numbers"},
		{"", "1 2 3\n", "expected two whole numbers"},
		{"", "1.5 0\n", `but read "1.5 0"`},
		{"", strings.Repeat("0 0\n", 5), "no code fits"},
		{"--forgive", strings.Repeat("0 0\n", 8), "at least two of them are off"},
		{"--forgive", "3 1\n", "line 1: the answer 3 1 is impossible"},
		{"--pegs 2 --colours 9", strings.Repeat("1", 1<<17), "reading line 1"},
		{"--pegs 9", "", "a board has 2 to 8 pegs"},
		{"--games 0", "", "--games must be 1 or more"},
		{"answers.txt", "", `unexpected argument answers.txt`},
	} {
		if _, err := frogsRun(c.args, c.input); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q with input %.20q: got %v, want %q", c.args, c.input, err, c.want)
		}
	}
}

func TestFrogsForgivesAndNamesTheWrongRow(t *testing.T) {
	opening, _ := frogs.Classic.NewCode([]int{1, 1, 2, 3})
	other, _ := frogs.Classic.NewCode([]int{3, 5, 3, 5})
	for _, c := range []struct {
		args      string
		secrets   []frogs.Code
		miscounts map[int]frogs.Answer
		want      string
	}{
		{"", []frogs.Code{other}, nil, ""},
		{
			"",
			[]frogs.Code{other},
			map[int]frogs.Answer{1: {Snakes: 2}},
			"row 1 was wrong: the code 3 5 3 5 answers 1 1 2 3 with 0 1, not 0 2\n",
		},
		{
			"--games 3", []frogs.Code{opening, opening, other}, map[int]frogs.Answer{2: {Frogs: 3}},
			"game 2: row 1 was wrong: the code 1 1 2 3 answers 1 1 2 3 with 4 0, not 3 0\n",
		},
	} {
		var remarks strings.Builder
		referee := &frogsReferee{secrets: c.secrets, miscounts: c.miscounts}
		streams := contest.Streams{In: referee, Out: referee, Err: &remarks}
		err := run("frogs", strings.Fields("--forgive "+c.args), streams)
		if err != nil || len(referee.secrets) > 0 || remarks.String() != c.want {
			t.Errorf("%v: got %q, %v, with %d codes left, want %q",
				c.miscounts, remarks.String(), err, len(referee.secrets), c.want)
		}
	}
}

func FuzzFrogs(f *testing.F) {
	f.Add("1 2\n4 0\n")
	f.Add("\uFEFF0,0\r\n\r\n3 1")
	f.Fuzz(func(t *testing.T, input string) {
		out, err := frogsRun("", input)
		if guesses := strings.Count(out, "\n"); guesses < 1 || guesses > 5 {
			t.Errorf("made %d guesses (%v)", guesses, err)
		}
		if out, err := frogsRun("--forgive", input); strings.Count(out, "\n") > 8 {
			t.Errorf("forgiving, it guessed %q (%v)", out, err)
		}
	})
}
