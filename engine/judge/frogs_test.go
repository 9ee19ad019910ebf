package judge

import (
	"slices"
	"testing"

	"pondbot/engine/frogs"
)

func TestEveryCodeIsPlayedOnce(t *testing.T) {
	seen := map[frogs.Code]bool{}
	for _, code := range FrogsCodes(3) {
		if seen[code] || frogs.Classic.CheckCode(code) != nil {
			t.Errorf("%v is repeated or no code", code)
		}
		seen[code] = true
	}
	if len(seen) != 1296 {
		t.Errorf("%d codes", len(seen))
	}
}

func rowsAgainst(code frogs.Code, guesses ...frogs.Code) (rows []frogs.Row) {
	for _, guess := range guesses {
		rows = append(rows, frogs.Row{Guess: guess, Answer: frogs.Score(code, guess)})
	}
	return rows
}

func TestGuessesAreWeighedByTheirWorstCase(t *testing.T) {
	ones := frogsCode(1, 1, 1, 1)
	rows := rowsAgainst(frogsCode(2, 2, 3, 4), ones, ones)
	want := []Guess{
		{
			Row: rows[0], Before: 1296, After: 625,
			Worst: 625, SafestWorst: 256, Safest: frogsCode(1, 1, 2, 2),
		},
		{
			Row: rows[1], Before: 625, After: 625, RuledOutBy: 1,
			Worst: 625, SafestWorst: 120, Safest: frogsCode(2, 2, 3, 3),
		},
	}
	if got := ReviewGuesses(rows); !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestMiscounts(t *testing.T) {
	code, guess := frogsCode(1, 2, 3, 3), frogsCode(1, 1, 1, 3)
	for m, want := range map[Miscount]string{
		GuessRepeatsCount: "2 2",
		CodeRepeatsCount:  "2 1",
		FrogsAreSnakesToo: "2 2",
		NumbersSwapped:    "0 2",
	} {
		if got := m.Score(code, guess).String(); got != want {
			t.Errorf("miscount %d gives %s, want %s", m, got, want)
		}
		if m.Explains(rowsAgainst(code, guess, code)) {
			t.Errorf("miscount %d explains a win that it rules out", m)
		}
	}
	if !FrogsAreSnakesToo.Explains(rowsAgainst(code, guess)) {
		t.Error("counted in that way no code gives 2 0, so the game must end there")
	}
}
