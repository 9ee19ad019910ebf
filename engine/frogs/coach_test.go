package frogs_test

import (
	"math"
	"slices"
	"testing"

	"pondbot/engine/frogs"
)

func review(t *testing.T, size frogs.Size, rows []frogs.Row) []frogs.Step {
	t.Helper()
	steps, err := frogs.Review(size, rows)
	if err != nil || len(steps) != len(rows) {
		t.Fatalf("rows %v: got %v, %v", rows, steps, err)
	}
	for i, step := range steps {
		if step.Before != frogs.Count(size, rows[:i]) || step.After != frogs.Count(size, rows[:i+1]) {
			t.Errorf("row %d of %v: wrong counts in %+v", i, rows, step)
		}
		if step.Cost < 0 || step.Cost > 1 || (step.Cost == 0) != (step.Best == rows[i].Guess) {
			t.Errorf("row %d of %v: cost and best guess disagree in %+v", i, rows, step)
		}
	}
	return steps
}

func TestReviewPricesASillyClassicGame(t *testing.T) {
	steps := review(t, frogs.Classic, answered(t, "2 3 4 5", "1 1 1 1", "1 1 1 1"))
	// The best total after 1 1 1 1 is 6318, against the optimum of 5625. The repeat tells nothing.
	for i, want := range []float64{(6318.0 - 5625) / 1296, 1} {
		if !steps[i].Exact || math.Abs(steps[i].Cost-want) > 1e-9 {
			t.Errorf("row %d: got %+v, want cost %g", i, steps[i], want)
		}
	}
}

func TestAnEquallyGoodGuessCostsNothing(t *testing.T) {
	// The search prefers 1 1 2 3, which is this opening relabelled.
	step := review(t, frogs.Size{Pegs: 4, Colours: 5}, answered(t, "1 2 3 4", "5 2 4 2"))[0]
	if !step.Exact || step.Cost != 0 {
		t.Errorf("got %+v", step)
	}
}

func TestAGuessThatTellsNothingIsEstimatedAtOne(t *testing.T) {
	rows := answered(t, "2 3 4 5 6 6", "1 2 3 4 5 5", "1 2 3 4 5 5")
	if step := review(t, smallHeavy, rows)[1]; step.Cost != 1 || step.Exact {
		t.Errorf("got %+v", step)
	}
}

func TestFollowingTheAdviceCostsNothing(t *testing.T) {
	for _, size := range []frogs.Size{frogs.Classic, {Pegs: 5, Colours: 6}, smallHeavy} {
		secret := size.RandomCode(seeded(8))
		var rows []frogs.Row
		for advice := (frogs.Advice{}); advice.Guess != secret; {
			var err error
			advice, err = frogs.Best(size, rows)
			if err != nil || len(rows) > 7 {
				t.Fatalf("%v, rows %v: %v", size, rows, err)
			}
			if size == frogs.Classic && !advice.Exact || size != frogs.Classic && rows == nil && advice.Exact {
				t.Errorf("%v, rows %v: wrongly flagged %+v", size, rows, advice)
			}
			rows = append(rows, frogs.Row{Guess: advice.Guess, Answer: frogs.Score(secret, advice.Guess)})
		}
		if steps := review(t, size, rows); slices.ContainsFunc(steps, func(s frogs.Step) bool { return s.Cost > 0 }) {
			t.Errorf("%v, rows %v: got %+v", size, rows, steps)
		}
	}
}

func TestReviewOfTheLastTwoCodes(t *testing.T) {
	size := frogs.Size{Pegs: 2, Colours: 2}
	// After the first row only 1 2 and 2 1 fit, and 2 2 cannot tell them apart.
	steps := review(t, size, answered(t, "2 1", "1 1", "2 2", "1 2", "2 1"))
	for i, want := range []float64{0, 1, 0, 0} {
		if !steps[i].Exact || steps[i].Cost != want {
			t.Errorf("row %d: got %+v, want cost %g", i, steps[i], want)
		}
	}
}

func TestReviewTakesAGameThatEndedInAContradiction(t *testing.T) {
	guess := code(t, "1 2 3")
	rows := []frogs.Row{{Guess: guess}, {Guess: guess, Answer: frogs.Answer{Frogs: 1}}}
	if steps := review(t, frogs.Size{Pegs: 3, Colours: 5}, rows); steps[1].After != 0 {
		t.Errorf("got %+v", steps)
	}
}
