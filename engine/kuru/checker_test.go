package kuru_test

// The checkers in this file use only the definition of a solution, and none of the solver's code.

import (
	"math/big"
	"slices"

	"pondbot/engine/kuru"
)

// failer is what testing.T and rapid.T share.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// allowed lists the animals that the statements leave for each place.
func allowed(p kuru.Puzzle) [][]int {
	everyone := make([]int, p.Doors)
	for i := range everyone {
		everyone[i] = i + 1
	}
	left := slices.Repeat([][]int{everyone}, p.Doors+1)
	for _, s := range p.Statements {
		var kept []int
		for _, animal := range slices.Compact([]int{s.Animal, s.Other}) {
			if slices.Contains(left[s.Place], animal) {
				kept = append(kept, animal)
			}
		}
		left[s.Place] = kept
	}
	return left
}

// bruteForce lists every solution.
func bruteForce(p kuru.Puzzle) (solutions []kuru.Order) {
	left := allowed(p)
	var extend func(kuru.Order)
	extend = func(order kuru.Order) {
		if len(order) == p.Doors {
			solutions = append(solutions, slices.Clone(order))
			return
		}
		for _, animal := range left[len(order)+1] {
			if !slices.Contains(order, animal) {
				extend(append(order, animal))
			}
		}
	}
	extend(nil)
	return solutions
}

// solvable looks for a perfect matching by augmenting paths.
func solvable(p kuru.Puzzle) bool {
	left := allowed(p)
	owner := make([]int, p.Doors+1)
	var seat func(place int, seen []bool) bool
	seat = func(place int, seen []bool) bool {
		if i := slices.IndexFunc(left[place], func(animal int) bool { return owner[animal] == 0 }); i >= 0 {
			owner[left[place][i]] = place
			return true
		}
		for _, animal := range left[place] {
			if !seen[animal] {
				seen[animal] = true
				if seat(owner[animal], seen) {
					owner[animal] = place
					return true
				}
			}
		}
		return false
	}
	for place := 1; place <= p.Doors; place++ {
		if !seat(place, make([]bool, p.Doors+1)) {
			return false
		}
	}
	return true
}

func only(p kuru.Puzzle, numbers []int) kuru.Puzzle {
	part := kuru.Puzzle{Doors: p.Doors}
	for _, number := range numbers {
		part.Statements = append(part.Statements, p.Statements[number-1])
	}
	return part
}

func without[T any](list []T, i int) []T { return slices.Concat(list[:i], list[i+1:]) }

func sorted(list []int) []int { return slices.Sorted(slices.Values(list)) }

func checkOrder(t failer, p kuru.Puzzle, order kuru.Order) {
	t.Helper()
	left := allowed(p)
	if !slices.Equal(sorted(order), left[0]) {
		t.Fatalf("%v is not an order of all the animals", order)
	}
	for i, animal := range order {
		if !slices.Contains(left[i+1], animal) {
			t.Fatalf("%v breaks a statement about place %d", order, i+1)
		}
	}
}

// checkSteps verifies that each step follows from what it cites and the steps before it.
func checkSteps(t failer, p kuru.Puzzle, steps []kuru.Step, order kuru.Order) {
	t.Helper()
	known := make(kuru.Order, p.Doors)
	for i, step := range steps {
		left := allowed(only(p, step.Statements))[step.Place]
		var follows bool
		switch step.Rule {
		case kuru.Told:
			follows = len(step.Statements) == 1 && slices.Equal(left, []int{step.Animal})
		case kuru.Overlap:
			follows = len(step.Statements) == 2 && slices.Equal(left, []int{step.Animal})
		case kuru.Taken:
			follows = len(step.Statements) == 1 && known[step.OtherPlace-1] == step.Other &&
				slices.Equal(sorted(left), sorted([]int{step.Animal, step.Other}))
		case kuru.LastLeft:
			follows = i == p.Doors-1
		}
		if !follows || known[step.Place-1] != 0 || slices.Contains(known, step.Animal) {
			t.Fatalf("step %+v does not follow from %v", step, known)
		}
		known[step.Place-1] = step.Animal
	}
	if !slices.Equal(known, order) {
		t.Fatalf("the steps give %v, not %v", known, order)
	}
}

func checkContradiction(t failer, p kuru.Puzzle, c *kuru.Contradiction) {
	t.Helper()
	if solvable(only(p, c.Statements)) {
		t.Fatalf("statements %v can all hold", c.Statements)
	}
	for i, number := range c.Statements {
		if !solvable(only(p, without(c.Statements, i))) {
			t.Fatalf("statement %d can be dropped from %v", number, c.Statements)
		}
	}
	var animals, cited []int
	for _, choice := range c.Choices {
		left := allowed(only(p, choice.Statements))[choice.Place]
		if !slices.Equal(sorted(left), sorted(choice.Animals)) {
			t.Fatalf("%+v: the statements leave %v", choice, left)
		}
		animals = append(animals, choice.Animals...)
		cited = append(cited, choice.Statements...)
	}
	if !slices.Equal(slices.Compact(sorted(animals)), c.Animals) || len(c.Animals) != len(c.Choices)-1 ||
		!slices.Equal(sorted(cited), c.Statements) {
		t.Fatalf("the reason does not add up: %+v", c)
	}
}

// checkProof verifies whichever proof the puzzle gets, and returns it.
func checkProof(t failer, p kuru.Puzzle) kuru.Explanation {
	t.Helper()
	e, err := p.Explain()
	if err != nil {
		t.Fatalf("%v", err)
	}
	switch e.Verdict {
	case kuru.None:
		checkContradiction(t, p, e.Contradiction)
	case kuru.One:
		checkOrder(t, p, e.Order)
		checkSteps(t, p, e.Steps, e.Order)
	case kuru.Several:
		checkOrder(t, p, e.Freedom.First)
		checkOrder(t, p, e.Freedom.Second)
		if slices.Equal(e.Freedom.First, e.Freedom.Second) {
			t.Fatalf("both orders are %v", e.Freedom.First)
		}
	}
	return e
}

func checkAgainstBruteForce(t failer, p kuru.Puzzle) {
	t.Helper()
	solutions := bruteForce(p)
	e := checkProof(t, p)
	want := big.NewInt(int64(len(solutions)))
	if count, err := p.Count(); err != nil || count.Cmp(want) != 0 {
		t.Fatalf("counted %v, %v; want %v", count, err, want)
	}
	if verdict := []kuru.Verdict{kuru.None, kuru.One, kuru.Several}[min(2, len(solutions))]; e.Verdict != verdict {
		t.Fatalf("got %v with %d solutions", e.Solution, len(solutions))
	}
	if e.Verdict != kuru.Several {
		return
	}
	var settled []int
	for i, animal := range solutions[0] {
		if !slices.ContainsFunc(solutions, func(order kuru.Order) bool { return order[i] != animal }) {
			settled = append(settled, i+1)
		}
	}
	if e.Freedom.Count.Cmp(want) != 0 || !slices.Equal(e.Freedom.Settled, settled) {
		t.Fatalf("got %+v, want %v solutions and settled places %v", e.Freedom, want, settled)
	}
}
