package kuru_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"pondbot/engine/kuru"
)

// gradedDoors are the sizes that rounds use.
var gradedDoors = map[kuru.Difficulty]int{kuru.Expert: 6, kuru.Master: 7, kuru.Legend: 8}

// supported reports whether a statement alone can hold with an animal at a place.
func supported(s kuru.Statement, notes kuru.Notes, animal, place int) bool {
	if animal != s.Animal && animal != s.Other {
		return s.Kind != kuru.OneOf || s.Place != place
	}
	other := s.Animal + s.Other - animal
	placeOf := make([]int, notes.Doors+1)
	for _, otherPlace := range notes.Open[other].List() {
		placeOf[other] = otherPlace
		placeOf[animal] = place
		if s.Kind == kuru.OneOf || holds(s, placeOf) {
			return true
		}
	}
	return false
}

// fallsToCrossingOut takes one statement at a time, an animal with one place, and a place with one animal.
func fallsToCrossingOut(p kuru.Puzzle) bool {
	notes := kuru.BlankNotes(p.Doors)
	var before kuru.Notes
	for before != notes {
		before = notes
		for animal := 1; animal <= p.Doors; animal++ {
			for _, place := range before.Open[animal].List() {
				forbids := func(s kuru.Statement) bool { return !supported(s, before, animal, place) }
				if slices.ContainsFunc(p.Statements, forbids) {
					notes.Open[animal] &^= kuru.At(place)
				}
				if before.Open[animal].Len() == 1 || len(before.Animals(place)) == 1 {
					notes.Settle(place, animal)
				}
			}
		}
	}
	return notes.Settled.Len() == p.Doors
}

func tactics(steps []kuru.Deduction) (used []kuru.Tactic) {
	for _, step := range steps {
		used = append(append(used, step.Tactic), tactics(step.Chain)...)
	}
	return used
}

func TestGradedPuzzlesAgainstBruteForce(t *testing.T) {
	for difficulty := range gradedDoors {
		for seed := range uint64(60) {
			doors := kuru.MinGraded
			if seed < 2 {
				doors = gradedDoors[difficulty]
			}
			p := kuru.Generate(doors, difficulty, seed)
			checkMinimal(t, p, 1)
			e, _ := p.Explain()
			notes := checkDeductions(t, p, kuru.BlankNotes(doors), e.Deductions)
			hardest := slices.Max(tactics(e.Deductions))
			switch {
			case !p.Extended() || !slices.Equal(notes.Order(), everySolution(p)[0]):
				t.Errorf("the steps give %v for\n%v", notes.Order(), p)
			case hardest.Difficulty() != difficulty || hardest == kuru.Searched:
				t.Errorf("difficulty %d needs tactic %d in\n%v", difficulty, hardest, p)
			case fallsToCrossingOut(p) != (difficulty == kuru.Expert):
				t.Errorf("crossing out belies difficulty %d of\n%v", difficulty, p)
			}
		}
	}
}

// shape is the same for puzzles that differ only in their animals' names and their statements' order.
func shape(p kuru.Puzzle) string {
	order := p.Solve().Order
	var lines []string
	for _, s := range p.Statements {
		one, other := slices.Index(order, s.Animal), slices.Index(order, s.Other)
		lines = append(lines, fmt.Sprint(s.Kind, s.Place, min(one, other), max(one, other)))
	}
	return fmt.Sprint(slices.Sorted(slices.Values(lines)))
}

func TestSeedsDifferAndDisguisesDoNot(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for difficulty, doors := range gradedDoors {
		shapes := map[string]bool{}
		for seed := range uint64(100) {
			p := kuru.Generate(doors, difficulty, seed)
			shapes[shape(p)] = true
			twin := p.Disguise(rng)
			own, _ := p.Explain()
			twins, _ := twin.Explain()
			sameSteps := slices.Equal(tactics(own.Deductions), tactics(twins.Deductions))
			if !sameSteps || slices.Equal(own.Order, twins.Order) {
				t.Fatalf("a disguise must keep the steps and change the order of\n%v", p)
			}
		}
		t.Logf("difficulty %d: %d shapes", difficulty, len(shapes))
		if len(shapes) < 95 {
			t.Error("too few")
		}
	}
}

// A change to a tactic can change which puzzles pass, so this pins the solver too.
func TestGradedSeedsArePinned(t *testing.T) {
	for difficulty, want := range map[kuru.Difficulty]string{
		kuru.Expert: "1/6 6/4 3 1/2 2 2 6/4 3 4/5 3 4/2 4 1 3/2 1 4 6/",
		kuru.Master: "1/7 7/5 1 7/4 2 4/4 3 2/5 4 5/4 5 7/4 1 6/5 4 7/",
		kuru.Legend: "1/8 9/2 1 6 7/2 5 4 5/4 4 5/5 2 6/5 1 7/4 8 5/4 4 3/5 3 4/4 2 6/",
	} {
		p := kuru.Generate(gradedDoors[difficulty], difficulty, 2024)
		if got := strings.ReplaceAll(p.String(), "\n", "/"); got != want {
			t.Errorf("difficulty %d: got %s", difficulty, got)
		}
	}
}

func BenchmarkGenerate(b *testing.B) {
	for difficulty := kuru.Expert; difficulty <= kuru.Legend; difficulty++ {
		b.Run(fmt.Sprint("difficulty ", difficulty), func(b *testing.B) {
			var times []time.Duration
			for b.Loop() {
				start := time.Now()
				kuru.Generate(gradedDoors[difficulty], difficulty, uint64(len(times)))
				times = append(times, time.Since(start))
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
		})
	}
}
