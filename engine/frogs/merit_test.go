package frogs_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pondbot/engine/frogs"
)

func botsGame(t *testing.T, size frogs.Size, code frogs.Code) (rows []frogs.Row) {
	for len(rows) == 0 || rows[len(rows)-1].Guess != code {
		next, err := frogs.Next(size, rows, 0)
		if err != nil {
			t.Fatal(err)
		}
		rows = append(rows, frogs.Row{Guess: next.Guess, Answer: frogs.Score(code, next.Guess)})
	}
	return rows
}

func TestTheBotWastesNothingAndItsLuckEvensOut(t *testing.T) {
	const games = 500
	random := rand.New(rand.NewPCG(1, 2))
	for _, size := range []frogs.Size{{Pegs: 3, Colours: 5}, frogs.Classic, {Pegs: 5, Colours: 6}} {
		var luck float64
		for range games {
			rows := botsGame(t, size, size.RandomCode(random))
			merit := frogs.Appraise(size, rows)
			if math.Abs(merit.Waste) >= 0.5 {
				t.Errorf("%v wastes %.2f", rows, merit.Waste)
			}
			luck += merit.Luck
		}
		if math.Abs(luck/games) > 0.1 {
			t.Errorf("%v: the average luck is %.2f", size, luck/games)
		}
	}
}

func TestAGuessThatTellsNothingIsWasteAndAFlukeIsLuck(t *testing.T) {
	code := frogs.Classic.RandomCode(rand.New(rand.NewPCG(1, 2)))
	rows := botsGame(t, frogs.Classic, code)
	plain := frogs.Appraise(frogs.Classic, rows)
	repeated := frogs.Appraise(frogs.Classic, slices.Insert(slices.Clone(rows), 1, rows[0]))
	if math.Abs(repeated.Waste-plain.Waste-1) > 1e-9 || math.Abs(repeated.Luck-plain.Luck) > 1e-9 {
		t.Errorf("a repeat turns %+v into %+v", plain, repeated)
	}
	if fluke := frogs.Appraise(frogs.Classic, rows[len(rows)-1:]); fluke.Luck < 3 {
		t.Errorf("a win with the first guess is %+v", fluke)
	}
}
