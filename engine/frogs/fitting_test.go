package frogs_test

import (
	"errors"
	"slices"
	"testing"

	"pondbot/engine/frogs"
)

func TestCountsAgreeWithBruteForce(t *testing.T) {
	random := seeded(2)
	sizes := []frogs.Size{
		frogs.Classic, {Pegs: 5, Colours: 9}, smallHeavy, {Pegs: 7, Colours: 5}, {Pegs: 8, Colours: 4},
	}
	for _, size := range sizes {
		codes := allCodes(t, size)
		for range 2 {
			_, rows := randomRows(size, 6, random)
			fitting := codes
			for i, row := range rows {
				parts := divide(fitting, row.Guess)
				checkFitting(t, size, rows[:i], fitting)
				checkSplit(t, size, rows[:i], row.Guess, parts)
				fitting = parts[row.Answer]
			}
		}
	}
}

func checkFitting(t *testing.T, size frogs.Size, rows []frogs.Row, fitting []frogs.Code) {
	t.Helper()
	if got := frogs.Count(size, rows); got != len(fitting) {
		t.Errorf("%v, rows %v: counted %d, want %d", size, rows, got, len(fitting))
	}
	if example, err := frogs.Example(size, rows); !slices.Contains(fitting, example) {
		t.Errorf("%v, rows %v: the example %v does not fit (%v)", size, rows, example, err)
	}
}

func checkSplit(
	t *testing.T, size frogs.Size, rows []frogs.Row, guess frogs.Code, parts map[frogs.Answer][]frogs.Code,
) {
	t.Helper()
	var want []frogs.Part
	for _, answer := range size.Answers() {
		if codes := len(parts[answer]); codes > 0 {
			want = append(want, frogs.Part{Answer: answer, Codes: codes})
		}
	}
	if got, err := frogs.Split(size, rows, guess); !slices.Equal(got, want) {
		t.Errorf("%v, rows %v, guess %v: got %v, %v, want %v", size, rows, guess, got, err, want)
	}
}

func TestCountsOnTheLargestBoard(t *testing.T) {
	for _, c := range []struct {
		guess  string
		answer frogs.Answer
		want   int
	}{
		{"1 1 1 1 1 1 1 1", frogs.Answer{}, 43046721},           // 9^8
		{"10 10 10 10 10 10 10 10", frogs.Answer{Frogs: 7}, 72}, // 8 places, 9 colours
		{"1 2 3 4 5 6 7 8", frogs.Answer{Snakes: 8}, 14833},     // the derangements of 8
	} {
		if got := frogs.Count(largest, []frogs.Row{{Guess: code(t, c.guess), Answer: c.answer}}); got != c.want {
			t.Errorf("%s answered %v: counted %d, want %d", c.guess, c.answer, got, c.want)
		}
	}
}

// everyCall runs each function that takes rows and returns an error.
func everyCall(size frogs.Size, rows []frogs.Row, guess frogs.Code) map[string]error {
	errs := map[string]error{}
	_, errs["Next"] = frogs.Next(size, rows, 0)
	_, errs["Example"] = frogs.Example(size, rows)
	_, errs["Split"] = frogs.Split(size, rows, guess)
	_, errs["Slippery"] = frogs.Slippery(size, rows, guess)
	_, errs["Best"] = frogs.Best(size, rows)
	_, errs["Review"] = frogs.Review(size, append(rows, frogs.Row{Guess: guess}))
	return errs
}

func TestContradictionsAreAlwaysSeen(t *testing.T) {
	for _, size := range []frogs.Size{frogs.Classic, largest} {
		guess := size.RandomCode(seeded(3))
		rows := []frogs.Row{
			{Guess: guess, Answer: frogs.Answer{Frogs: 1}}, {Guess: guess, Answer: frogs.Answer{Frogs: 2}},
		}
		for name, err := range everyCall(size, rows, guess) {
			if !errors.Is(err, frogs.ErrNoCodeFits) {
				t.Errorf("%s on %v: got %v", name, size, err)
			}
		}
	}
}

func TestRowsFromAnotherBoardAreRefused(t *testing.T) {
	guess := code(t, "1 2 3 4")
	for _, c := range []struct {
		size frogs.Size
		row  frogs.Row
	}{
		{frogs.Size{}, frogs.Row{Guess: guess}},
		{frogs.Classic, frogs.Row{}},
		{frogs.Classic, frogs.Row{Guess: code(t, "1 2 3 9")}},
		{frogs.Classic, frogs.Row{Guess: guess, Answer: frogs.Answer{Frogs: 40}}},
	} {
		for name, err := range everyCall(c.size, []frogs.Row{c.row}, guess) {
			if err == nil || errors.Is(err, frogs.ErrNoCodeFits) {
				t.Errorf("%s on %v with %v: got %v", name, c.size, c.row, err)
			}
		}
		if got := frogs.Count(c.size, []frogs.Row{c.row}); got != 0 {
			t.Errorf("Count on %v with %v: got %d", c.size, c.row, got)
		}
	}
}

func TestRuledOutByNamesTheFirstRow(t *testing.T) {
	rows := answered(t, "1 2 3 4", "1 1 2 2", "5 5 6 6", "1 2 4 3")
	for guess, want := range map[string]int{"6 6 6 6": 0, "1 2 3 5": 1, "1 2 4 3": 2, "1 2 3 4": -1} {
		if row, ruledOut := frogs.RuledOutBy(rows, code(t, guess)); row != want || ruledOut != (want >= 0) {
			t.Errorf("guess %s: got row %d, %t, want %d", guess, row, ruledOut, want)
		}
	}
}

func TestSlipperyKeepsTheMostCodesAndYieldsLast(t *testing.T) {
	for _, size := range []frogs.Size{{Pegs: 2, Colours: 2}, frogs.Classic, smallHeavy} {
		var rows []frogs.Row
		for fitting := allCodes(t, size); ; {
			guess := fitting[len(fitting)/2]
			answer, err := frogs.Slippery(size, rows, guess)
			if err != nil || (answer == size.Win()) != (len(fitting) == 1) {
				t.Fatalf("%v with %d codes left: got %v, %v", size, len(fitting), answer, err)
			}
			if answer == size.Win() {
				break
			}
			parts := divide(fitting, guess)
			for other, part := range parts {
				if len(part) > len(parts[answer]) {
					t.Fatalf("%v, rows %v: %v keeps more codes than %v", size, rows, other, answer)
				}
			}
			rows = append(rows, frogs.Row{Guess: guess, Answer: answer})
			fitting = parts[answer]
		}
	}
}
