package kuru_test

// The checkers in this file go through every order, and use none of the solver's code.

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pondbot/engine/kuru"
)

// holds takes the place of each animal.
func holds(s kuru.Statement, placeOf []int) bool {
	one, other := placeOf[s.Animal], placeOf[s.Other]
	switch s.Kind {
	case kuru.OneOf:
		return one == s.Place || other == s.Place
	case kuru.Not:
		return one != s.Place
	case kuru.Before:
		return one < other
	}
	return (one-other)*(one-other) == 1
}

// fitting lists the orders that keep to some notes and satisfy a puzzle.
func fitting(p kuru.Puzzle, notes kuru.Notes) (orders []kuru.Order) {
	placeOf := make([]int, p.Doors+1)
	broken := func(s kuru.Statement) bool { return !holds(s, placeOf) }
	var extend func(kuru.Order)
	extend = func(order kuru.Order) {
		place := len(order) + 1
		if place > p.Doors && !slices.ContainsFunc(p.Statements, broken) {
			orders = append(orders, slices.Clone(order))
		}
		for animal := 1; animal <= p.Doors; animal++ {
			if placeOf[animal] == 0 && notes.Open[animal].Has(place) {
				placeOf[animal] = place
				extend(append(order, animal))
				placeOf[animal] = 0
			}
		}
	}
	extend(make(kuru.Order, 0, p.Doors))
	return orders
}

func everySolution(p kuru.Puzzle) []kuru.Order { return fitting(p, kuru.BlankNotes(p.Doors)) }

// checkDeductions verifies that each step follows from its notes and what it cites, and returns the last notes.
func checkDeductions(t *testing.T, p kuru.Puzzle, notes kuru.Notes, steps []kuru.Deduction) kuru.Notes {
	t.Helper()
	for _, step := range steps {
		if step.Before != notes || step.After == notes {
			t.Fatalf("%+v does not go on from the step before it in\n%v", step.Move, p)
		}
		notes = step.After
		cited := only(p, slices.DeleteFunc(step.Statements[:], func(number int) bool { return number == 0 }))
		switch step.Tactic {
		case kuru.Supposed:
			checkDeadEnd(t, p, checkDeductions(t, p, step.Supposing(step.Before), step.Chain))
			step.Before.Open[step.Animal] &^= kuru.At(step.Place)
		case kuru.Searched:
			cited = p
		default:
		}
		if len(fitting(cited, step.Before)) != len(fitting(cited, step.After)) {
			t.Fatalf("%+v crosses out too much in\n%v", step.Move, p)
		}
	}
	return notes
}

func checkDeadEnd(t *testing.T, p kuru.Puzzle, notes kuru.Notes) {
	t.Helper()
	animal, place := notes.DeadEnd()
	homeless := animal != 0 && notes.Open[animal] == 0
	if empty := place != 0 && len(notes.Animals(place)) == 0; !homeless && !empty {
		t.Fatalf("%+v is no dead end of\n%v", notes, p)
	}
}

func randomExtended(rng *rand.Rand) kuru.Puzzle {
	p := kuru.Puzzle{Doors: 2 + rng.IntN(5)}
	for !p.Extended() || rng.IntN(p.Doors) > 0 {
		animals := rng.Perm(p.Doors)
		s := kuru.Statement{Kind: kuru.Kind(rng.IntN(4)), Animal: 1 + animals[0], Other: 1 + animals[1]}
		if s.Kind == kuru.OneOf || s.Kind == kuru.Not {
			s.Place = 1 + rng.IntN(p.Doors)
		}
		if s.Kind == kuru.Not || (s.Kind == kuru.OneOf && rng.IntN(4) == 0) {
			s.Other = s.Animal
		}
		p.Statements = append(p.Statements, s)
	}
	return p
}

func TestExtendedPuzzlesAgreeWithBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	verdicts := map[kuru.Verdict]int{}
	for range 3000 {
		p := randomExtended(rng)
		solutions := everySolution(p)
		e, _ := p.Explain()
		verdicts[e.Verdict]++
		count, _ := p.Count()
		if count.Int64() != int64(len(solutions)) || int(e.Verdict) != min(2, len(solutions)) {
			t.Fatalf("got %v and a count of %v, want %d, for\n%v", e.Solution, count, len(solutions), p)
		}
		notes := checkDeductions(t, p, kuru.BlankNotes(p.Doors), e.Deductions)
		switch e.Verdict {
		case kuru.One:
			want := solutions[0]
			if !slices.Equal(notes.Order(), want) || !slices.Equal(e.Order, want) || p.Broken(e.Order) != nil {
				t.Fatalf("got %v by steps to %v for\n%v", e.Order, notes.Order(), p)
			}
		case kuru.Several:
			checkFreedom(t, p, e.Freedom, solutions)
		case kuru.None:
			checkMinimal(t, only(p, e.Contradiction.Statements), 0)
			if e.Deductions != nil {
				checkDeadEnd(t, p, notes)
			}
		}
	}
	if min(verdicts[kuru.None], verdicts[kuru.One], verdicts[kuru.Several]) < 200 {
		t.Errorf("the verdicts were %v", verdicts)
	}
}

func checkFreedom(t *testing.T, p kuru.Puzzle, f *kuru.Freedom, solutions []kuru.Order) {
	t.Helper()
	var settled []int
	for i, animal := range solutions[0] {
		if !slices.ContainsFunc(solutions, func(order kuru.Order) bool { return order[i] != animal }) {
			settled = append(settled, i+1)
		}
	}
	if !slices.Equal(f.Settled, settled) || !reflect.DeepEqual([]kuru.Order{f.First, f.Second}, solutions[:2]) {
		t.Fatalf("got %+v for\n%v", f, p)
	}
}

// checkMinimal verifies that a puzzle has so many solutions, and more without any one statement.
func checkMinimal(t *testing.T, p kuru.Puzzle, solutions int) {
	t.Helper()
	if got := len(everySolution(p)); got != solutions {
		t.Fatalf("%d solutions, want %d, for\n%v", got, solutions, p)
	}
	for i := range p.Statements {
		if len(everySolution(kuru.Puzzle{Doors: p.Doors, Statements: without(p.Statements, i)})) == solutions {
			t.Fatalf("statement %d is needless in\n%v", i+1, p)
		}
	}
}

func TestBrokenAgreesWithTheDefinitions(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	for range 500 {
		p := randomExtended(rng)
		order := make(kuru.Order, p.Doors)
		placeOf := make([]int, p.Doors+1)
		for i, animal := range rng.Perm(p.Doors) {
			order[i] = animal + 1
			placeOf[animal+1] = i + 1
		}
		for i, s := range p.Statements {
			if slices.Contains(p.Broken(order), i+1) == holds(s, placeOf) || s.Met(make(kuru.Order, p.Doors)) {
				t.Fatalf("%v is misjudged on %v, or met by no order at all", s, order)
			}
		}
	}
}

func parseExtended(text string) (lines []string, err error) {
	batch, err := kuru.ParseExtended(strings.NewReader(text))
	for _, p := range batch.All() {
		lines = append(lines, p.Solve().String())
	}
	return lines, err
}

func TestParseExtended(t *testing.T) {
	cases := map[string]string{
		"3 3\n4 3 1\n5 1 2\n3 3 2":    "3 2 1",
		"1 3 3 4 3 1 5 1 2 3 3 2":     "3 2 1",
		"3 3 4 3 1 5 1 2 3 3 2":       "3 2 1",
		"2\n2 1\n4 2 1\n\n2 1\n5 1 2": "2 1|Vice reseni",
		"12 2\n4 1 2\n4 2 1":          "Nema reseni",

		"3 1\n6 1 2":   "puzzle 1, line 2: a statement starts with 1, 2, 3, 4 or 5, not 6",
		"3 1\n0 1 2":   "puzzle 1, line 2: a statement starts with 1, 2, 3, 4 or 5, not 0",
		"3 1\n4 2 2":   "puzzle 1, line 2: a statement that starts with 4 needs two different animals",
		"3 1\n5 4 2":   "puzzle 1, line 2: animal 4, but this puzzle has 3 doors",
		"3 1\n3 4 2":   "puzzle 1, line 2: door 4, but this puzzle has 3 doors",
		"3 1\n3 1 2 3": "puzzle 1, line 2: a statement that starts with 3 has 3 numbers, not 4",
		"13 1\n4 1 2":  "puzzle 1, line 2: 13 doors, but a puzzle with statements 3, 4 or 5 has at most 12",
		"13 1 4 1 2":   "puzzle 1, line 1: 13 doors, but a puzzle with statements 3, 4 or 5 has at most 12",
	}
	many := fmt.Sprint(kuru.MaxExtendedPuzzles+1, strings.Repeat("\n2 1\n4 1 2", kuru.MaxExtendedPuzzles+1))
	cases[many] = "puzzle 1001, line 2003: more than 1000 puzzles have statements 3, 4 or 5"
	maps.Copy(cases, accepted)
	for text, want := range cases {
		lines, err := parseExtended(text)
		got := strings.Join(lines, "|")
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%.40q: got %q, want %q", text, got, want)
		}
	}
}

func TestAnExtendedPuzzleReadsBackButNotAsTheContests(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 8))
	for range 2000 {
		p := randomExtended(rng)
		for _, text := range []string{p.String(), strings.ReplaceAll(p.String(), "\n", " ")} {
			batch, err := kuru.ParseExtended(strings.NewReader(text))
			if err != nil || !reflect.DeepEqual(batch.First(), p) {
				t.Fatalf("%q reads back as %v, %v", text, batch.First(), err)
			}
			if _, err := kuru.Parse(strings.NewReader(text)); err == nil {
				t.Fatalf("%q passes for the contest's format", text)
			}
		}
	}
}
