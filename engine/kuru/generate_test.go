package kuru_test

import (
	"slices"
	"strings"
	"testing"

	"pondbot/engine/kuru"
)

func eachGenerated(visit func(kuru.Puzzle, kuru.Difficulty)) {
	for doors := kuru.MinGenerated; doors <= 20; doors++ {
		for difficulty := range kuru.Hard + 1 {
			for seed := range uint64(10) {
				visit(kuru.Generate(doors, difficulty, seed), difficulty)
			}
		}
	}
}

func TestGeneratedHasOneSolutionAndNoNeedlessStatement(t *testing.T) {
	eachGenerated(func(p kuru.Puzzle, _ kuru.Difficulty) {
		if checkProof(t, p).Verdict != kuru.One {
			t.Fatalf("not one solution:\n%v", p)
		}
		for i := range p.Statements {
			if checkProof(t, kuru.Puzzle{Doors: p.Doors, Statements: without(p.Statements, i)}).Verdict != kuru.Several {
				t.Fatalf("statement %d is needless:\n%v", i+1, p)
			}
		}
	})
}

// needs counts each kind of deduction, and measures the longest chain of eliminations.
func needs(t *testing.T, p kuru.Puzzle) (rules [4]int, longest int) {
	depth := make([]int, p.Doors+1)
	for _, step := range checkProof(t, p).Steps {
		rules[step.Rule]++
		if step.Rule == kuru.Taken {
			depth[step.Place] = depth[step.OtherPlace] + 1
		}
	}
	return rules, slices.Max(depth)
}

func TestDifficultyFollowsTheDeductions(t *testing.T) {
	eachGenerated(func(p kuru.Puzzle, difficulty kuru.Difficulty) {
		rules, longest := needs(t, p)
		fits := map[kuru.Difficulty]bool{
			kuru.Easy:   rules[kuru.Overlap] == 0 && 2*rules[kuru.Told] >= p.Doors && longest <= 1,
			kuru.Medium: rules[kuru.Overlap] == 0 && rules[kuru.Told] == 1 && longest >= (p.Doors-1)/2,
			kuru.Hard:   rules[kuru.Overlap] > 0 && rules[kuru.Told] == 0 && longest >= min(2, p.Doors-2),
		}
		if !fits[difficulty] {
			t.Fatalf("difficulty %d needs rules %v and a chain of %d:\n%v", difficulty, rules, longest, p)
		}
		if again, chain := needs(t, p.Disguise(7)); again != rules || chain != longest {
			t.Fatalf("a disguise changes the deductions of\n%v", p)
		}
	})
}

// Teachers write seeds down, so these puzzles must never change.
func TestSeedsArePinned(t *testing.T) {
	for difficulty, want := range []string{
		kuru.Easy:   "1/9 8/2 5 5 9/1 4 6/1 9 8/1 3 9/1 7 1/1 2 4/2 1 2 6/2 8 3 4/",
		kuru.Medium: "1/9 8/2 4 6 9/2 5 4 8/2 6 5 9/2 1 3 6/1 9 4/2 8 7 8/2 7 1 7/2 3 1 9/",
		kuru.Hard:   "1/9 10/2 9 2 4/2 4 3 7/2 8 6 8/2 1 2 6/2 2 3 7/2 4 1 3/2 3 4 6/2 5 1 7/2 7 7 9/2 1 2 4/",
	} {
		if got := strings.ReplaceAll(kuru.Generate(9, kuru.Difficulty(difficulty), 2024).String(), "\n", "/"); got != want {
			t.Errorf("difficulty %d: got %s", difficulty, got)
		}
	}
}
