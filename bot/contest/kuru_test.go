package contest_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pondbot/bot/cli"
	"pondbot/bot/contest"
)

func run(command string, args []string, streams contest.Streams) error {
	return cli.Run(append([]string{command}, args...), streams)
}

// batch is one run of a command that reads its whole input and then prints.
type batch struct {
	name, in         string
	args             []string
	out, remark, err string
}

func runBatches(t *testing.T, command string, batches []batch) {
	t.Helper()
	for _, b := range batches {
		t.Run(b.name, func(t *testing.T) {
			var out, remark strings.Builder
			streams := contest.Streams{In: strings.NewReader(b.in), Out: &out, Err: &remark}
			refusal := ""
			if err := run(command, b.args, streams); err != nil {
				refusal = err.Error()
			}
			if out.String() != b.out || remark.String() != b.remark || refusal != b.err {
				t.Errorf("got output %q, remark %q, error %q\nwant output %q, remark %q, error %q",
					&out, &remark, refusal, b.out, b.remark, b.err)
			}
		})
	}
}

func TestKuru(t *testing.T) {
	const example = "2\n4 4\n2 1 1 2\n2 2 4 3\n2 3 2 4\n2 2 1 4\n\n3 1\n1 1 2\n"
	file := filepath.Join(t.TempDir(), "KURU.IN")
	if err := os.WriteFile(file, []byte(example), 0o600); err != nil {
		t.Fatal(err)
	}
	runBatches(t, "kuru", []batch{
		{name: "standard input", in: example, out: "1 4 2 3\nVice reseni\n"},
		{name: "a dash", in: "2 2\n1 1 1\n1 2 1", args: []string{"-"}, out: "Nema reseni\n"},
		{name: "a file", args: []string{file}, out: "1 4 2 3\nVice reseni\n"},
		{name: "a flag before the file", args: []string{"--count", file}, out: "1\n2\n"},
		{name: "a flag after the file", args: []string{file, "--count"}, out: "1\n2\n"},
		{name: "a big count", in: "25 0", args: []string{"--count"}, out: "15511210043330985984000000\n"},
		{
			name: "too large to count", in: "2\n1001 0\n1001 2\n1 1 1\n1 2 1", args: []string{"--count"},
			out:    "Vice reseni\n0\n",
			remark: "puzzle 1 gets only its verdict: counts and explanations cover up to 1000 doors\n",
		},
		{
			name: "two files",
			args: []string{"a", "b"},
			err:  "unexpected argument b\nFor its usage, run: pondbot kuru --help",
		},
		{
			name: "a late mistake prints nothing", in: "2\n1 0\n4 1\n2 1 1 7\n",
			err: "puzzle 2, line 4: animal 7, but this puzzle has 4 doors",
		},
	})
}
