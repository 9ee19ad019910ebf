package kuru_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"pondbot/engine/input"
	"pondbot/engine/kuru"
)

const example = "2\n4 4\n2 1 1 2\n2 2 4 3\n2 3 2 4\n2 2 1 4\n\n3 1\n1 1 2\n"

var accepted = map[string]string{
	example:                                             "1 4 2 3|Vice reseni",
	strings.ReplaceAll(example, "\n", " "):              "1 4 2 3|Vice reseni",
	strings.ReplaceAll(example, " ", "\n"):              "1 4 2 3|Vice reseni",
	strings.ReplaceAll(example, " ", ";"):               "1 4 2 3|Vice reseni",
	"KURU.IN\r\n```text\n" + example + "```":            "1 4 2 3|Vice reseni",
	"2 4 4 2 1\n1 2 2 2 4 3 2\n3 2 4 2 2 1 4 3 1 1 1 2": "1 4 2 3|Vice reseni",

	"2 1\n1 1 2":          "2 1",
	"2 1 1 1 2":           "2 1",
	"1 0":                 "1",
	"1 2 0":               "Vice reseni",
	"2 1\n2 1 2 2":        "2 1",
	"2 2\n1 1 1\n1 1 2":   "Nema reseni",
	"2 2 1 1 1 2 2 0":     "2 1|Vice reseni",
	"2 2 1 1 1 1 2 1":     "Nema reseni",
	"100000 1\n1 1 99999": "Vice reseni",
}

var refused = map[string]string{
	"1\n4 1\n\n2 1 1 7":                   "puzzle 1, line 4: animal 7, but this puzzle has 4 doors",
	"1 4 1 2 1 1 7":                       "puzzle 1, line 1: animal 7, but this puzzle has 4 doors",
	"4 1 2 1 1 7":                         "puzzle 1, line 1: animal 7, but this puzzle has 4 doors",
	"4 4 2 1 1 9 2 2 4 3 2 3 2 4 2 2 1 4": "puzzle 1, line 1: animal 9, but this puzzle has 4 doors",
	"9 1 1 5 10":                          "puzzle 1, line 1: animal 10, but this puzzle has 9 doors",
	"1 1\n1 0 1":                          "puzzle 1, line 2: door 0, but this puzzle has 1 door",
	"2 1\n3 1 1":                          "puzzle 1, line 2: a statement starts with 1 or 2, not 3",
	"2 1\n1 1 1.5":                        `puzzle 1, line 2: "1.5" is not a whole number of 0 or more`,
	"2 1\n1 1 1 x":                        `puzzle 1, line 2: "x" is not a whole number of 0 or more`,
	"4 3\n1 1 2\n1 2 3":                   "puzzle 1, line 3: too few statements: found 2 of 3",
	"2\n4 2\n1 1 2\n\n3 1\n1 1 2":         "puzzle 1, line 3: too few statements: found 1 of 2",
	"4 2\n2 1 2\n1 2 3":                   "puzzle 1, line 2: a statement that starts with 2 has 4 numbers, not 3",
	"4 2\n1 1 2 3\n1 2 3":                 "puzzle 1, line 2: a statement that starts with 1 has 3 numbers, not 4",
	"4 1\n1 1":                            "puzzle 1, line 2: a statement that starts with 1 has 3 numbers, not 2",
	"4 1\n1 1 2\n1 2 3":                   "line 3: numbers are left over, starting with 1",
	"3\n1 0\n1 0":                         "line 1: the number of puzzles is 3, but the input ends after 2",

	"999999999999999999999\n1 0": "line 1: the number of puzzles is 999999999999999999999, " +
		"but the input ends after 1",

	"0":                        "line 1: the number of puzzles is 0",
	"1\n4":                     "puzzle 1, line 2: the number of statements is missing",
	"0 0":                      "puzzle 1, line 1: 0 doors, but a puzzle has 1 to 100000",
	"1\n4000000000 4000000000": "puzzle 1, line 2: 4000000000 doors, but a puzzle has 1 to 100000",
	"4 100001":                 "puzzle 1, line 1: 100001 statements, but a puzzle has at most 100000",
	"21\n" + strings.Repeat("100000 0\n", 21): "puzzle 21, line 22: the puzzles have more than 2000000 doors in all",
}

func TestParseAccepts(t *testing.T) {
	for text, want := range accepted {
		puzzles, err := kuru.Parse(strings.NewReader(text))
		var lines []string
		for _, puzzle := range puzzles {
			lines = append(lines, puzzle.Solve().String())
		}
		if got := strings.Join(lines, "|"); err != nil || got != want {
			t.Errorf("%q: got %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestParseRefuses(t *testing.T) {
	for text, want := range refused {
		if _, err := kuru.Parse(strings.NewReader(text)); err == nil || err.Error() != want {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seeds := range []map[string]string{accepted, refused} {
		for text := range seeds {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		puzzles, err := kuru.Parse(strings.NewReader(text))
		if _, typed := errors.AsType[*input.Error](err); typed == (len(puzzles) > 0) {
			t.Fatalf("got %d puzzles and error %v", len(puzzles), err)
		}
		for _, puzzle := range puzzles {
			again, err := kuru.Parse(strings.NewReader(puzzle.String()))
			if err != nil || !reflect.DeepEqual(again, []kuru.Puzzle{puzzle}) {
				t.Fatalf("%v reads back as %v, %v", puzzle, again, err)
			}
			if puzzle.Doors <= 6 {
				checkAgainstBruteForce(t, puzzle)
			}
		}
	})
}
