package stones_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"pondbot/engine/stones"
)

var levels = []struct {
	name  string
	set   func(seed uint64) stones.Task
	ideas []stones.Idea
	// seed2026 is what that seed sets.
	seed2026 string
}{
	{"expert", stones.ExpertTask, line(stones.LongBalance, stones.LongBalance), "5 10 28 30 33 36 49"},
	{"master", stones.MasterTask, line(stones.Widen, stones.LongBalance), "7 29 34 47 54 63 79 89 pinned 29"},
	{"legend", stones.LegendTask, line(stones.NewPartner, stones.MendPair), "3 4 10 15 17 jumping"},
}

func line(first, later stones.Idea) []stones.Idea { return []stones.Idea{first, later, later, later} }

func ideasOf(task stones.Task) (ideas []stones.Idea) {
	for _, step := range task.Solve() {
		ideas = append(ideas, step.Idea)
	}
	return ideas
}

// winsByTrying plays every move that the task allows.
func winsByTrying(task stones.Task, p stones.Position, loses func(stones.Position) bool) (wins []stones.Move) {
	for i, square := range p {
		if square == task.Pinned && slices.Equal(p, task.Start) {
			continue
		}
		for move := range task.Rules.Moves(p, i) {
			if loses(p.After(move)) {
				wins = append(wins, move)
			}
		}
	}
	return wins
}

// jumpingLosses remembers, for the positions that jumpingLoses has searched, whether the player to move loses.
var jumpingLosses = map[board]bool{}

func jumpingLoses(b board) bool {
	loses, known := jumpingLosses[b]
	if !known {
		wins := func(m stones.Move) bool { return jumpingLoses(b.after(m)) }
		loses = !slices.ContainsFunc(b.moves(stones.Jumping), wins)
		jumpingLosses[b] = loses
	}
	return loses
}

// oracleOf searches a jumping task to its end. A sliding one is too long for that, and trusts the formula.
func oracleOf(task stones.Task) (loses func(stones.Position) bool) {
	return func(p stones.Position) bool {
		if task.Rules == stones.Sliding {
			return stones.Sliding.Value(p) == 0
		}
		var b board
		for _, square := range p {
			b |= 1 << square
		}
		return jumpingLoses(b)
	}
}

func TestATaskAndItsVersionsHaveOneFirstMoveAndTheIdeasOfTheirLevel(t *testing.T) {
	random := seeded()
	for _, level := range levels {
		for seed := range uint64(100) {
			set := level.set(seed)
			version := set.Disguise(random)
			if version.String() == set.String() {
				t.Errorf("%v has no disguise", set)
			}
			for _, task := range []stones.Task{set, version} {
				if got := ideasOf(task); !slices.Equal(got, level.ideas) {
					t.Fatalf("%v takes %v, want %v", task, got, level.ideas)
				}
				for i, step := range task.Solve() {
					wins := winsByTrying(task, step.Before, oracleOf(task))
					if !slices.Contains(wins, step.Move) || (i == 0 && len(wins) > 1) {
						t.Errorf("%v: move %d is %v, but the wins are %v", task, i+1, step.Move, wins)
					}
				}
			}
		}
	}
}

func TestEveryVersionOfASlidingTaskMeetsTheSameGaps(t *testing.T) {
	random := seeded()
	for _, level := range levels[:2] {
		for seed := range uint64(100) {
			task := level.set(seed)
			own := task.Solve()
			for i, step := range task.Disguise(random).Solve() {
				if !slices.Equal(sortedGaps(step.Before), sortedGaps(own[i].Before)) {
					t.Fatalf("%v: move %d is from %v, and in a version from %v", task, i+1, own[i].Before, step.Before)
				}
			}
		}
	}
}

func TestSeedsDifferByMoreThanTheOrderOfTheirGaps(t *testing.T) {
	for _, level := range levels {
		patterns := map[string]bool{}
		for seed := range uint64(100) {
			task := level.set(seed)
			pattern := []int(task.Start)
			if task.Rules == stones.Sliding {
				pattern = sortedGaps(task.Start)
			}
			patterns[fmt.Sprint(pattern)] = true
		}
		t.Logf("%s: %d patterns", level.name, len(patterns))
		if len(patterns) < 95 {
			t.Errorf("%s has %d patterns in 100 seeds", level.name, len(patterns))
		}
	}
}

func TestASeedSetsTheSameTaskAtEachHighLevel(t *testing.T) {
	for _, level := range levels {
		if got := level.set(2026).String(); got != level.seed2026 {
			t.Errorf("%s: got %q, want %q", level.name, got, level.seed2026)
		}
	}
}

func TestEveryExplanationAgreesWithExhaustiveSearch(t *testing.T) {
	for _, rules := range bothRules {
		values := search(rules)
		for b := board(1); int(b) < len(values); b++ {
			p := b.position()
			for _, pinned := range []int{0, p[len(p)-1]} {
				isPinned := func(m stones.Move) bool { return m.From == pinned }
				allowed := slices.DeleteFunc(b.wins(rules, values), isPinned)
				step, wins := stones.Task{Rules: rules, Start: p, Pinned: pinned}.Explain(p, nil)
				if wins != (len(allowed) > 0) || (wins && !slices.Contains(allowed, step.Move)) {
					t.Fatalf("%s %v, pinned %d: got %v, want one of %v", rules, p, pinned, step.Move, allowed)
				}
				if wins {
					checkSums(t, rules, step, pinned)
				}
			}
		}
	}
}

// checkSums holds a step to what its hints say.
func checkSums(t *testing.T, rules stones.Rules, step stones.Step, pinned int) {
	t.Helper()
	others := 0
	for _, pair := range step.Others {
		others ^= pair.Value
	}
	switchesOddParts := step.From.Value^rules.Value(step.Before) == step.To.Value
	if others != step.To.Value || (step.Idea != stones.NewPartner && !switchesOddParts) {
		t.Fatalf("%s: the sums of %+v are wrong", rules, step)
	}
	if step.Idea == stones.Widen && (pinned == 0 || step.To.Value <= step.From.Value) {
		t.Fatalf("%+v widens a gap with %d pinned", step, pinned)
	}
}

func BenchmarkGenerate(b *testing.B) {
	for _, level := range levels {
		b.Run(level.name, func(b *testing.B) {
			var times []time.Duration
			for seed := uint64(0); b.Loop(); seed++ {
				start := time.Now()
				level.set(seed)
				times = append(times, time.Since(start))
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
		})
	}
}
