package kuru_test

import (
	"math/rand/v2"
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
			rest := kuru.Puzzle{Doors: p.Doors, Statements: without(p.Statements, i)}
			if checkProof(t, rest).Verdict != kuru.Several {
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
	rng := rand.New(rand.NewPCG(1, 2))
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
		disguised := p.Disguise(rng)
		if again, chain := needs(t, disguised); again != rules || chain != longest ||
			slices.Equal(disguised.Solve().Order, p.Solve().Order) {
			t.Fatalf("a disguise must keep the deductions and change the order of\n%v", p)
		}
	})
}

// Teachers write seeds down, so these puzzles must never change.
func TestSeedsArePinned(t *testing.T) {
	for difficulty, want := range []string{
		kuru.Easy:   "1/9 8/1 9 4/1 3 6/2 8 4 8/1 4 9/1 2 2/2 1 5 6/1 6 1/2 5 3 9/",
		kuru.Medium: "1/9 8/2 1 1 4/2 4 6 7/2 6 2 7/2 3 3 4/2 8 2 4/2 5 6 9/2 9 3 8/1 7 9/",
		kuru.Hard:   "1/9 10/2 2 7 9/2 1 1 8/2 3 7 9/2 5 1 5/2 7 1 2/2 9 1 5/2 4 6 7/2 3 6 9/2 6 3 6/2 9 5 8/",
	} {
		p := kuru.Generate(9, kuru.Difficulty(difficulty), 2024)
		if got := strings.ReplaceAll(p.String(), "\n", "/"); got != want {
			t.Errorf("difficulty %d: got %s", difficulty, got)
		}
	}
}
