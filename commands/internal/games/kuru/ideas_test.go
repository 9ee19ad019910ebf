package kuru

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/text"
	"pondbot/engine/kuru"
)

func TestEveryIdeaIsTaughtByAnExampleThatNeedsIt(t *testing.T) {
	p := doorsPuzzle{}
	for _, name := range slices.Concat(ruleIdeas[:], tacticIdeas[:]) {
		i := puzzle.Idea{Name: string(name), Weight: lessons[name].weight}
		if !slices.Contains(p.Ideas(p.RestoreTask(lessons[name].example)), i) {
			t.Fatalf("the example of %q does not need it", name)
		}
		for _, say := range text.Languages {
			if taught := info.Message(p.Teach(say, i)).Plain().Text; !strings.Contains(taught, "🦁") {
				t.Errorf("%s is taught as %q", p.IdeaName(say, i), taught)
			}
		}
	}
}

func TestTheHardestIdeaRisesWithTheLevelInEveryVersion(t *testing.T) {
	p := doorsPuzzle{}
	rng := rand.New(rand.NewPCG(1, 2))
	weights := map[puzzle.Difficulty][2]int{
		puzzle.Easy: {1, 2}, puzzle.Medium: {2, 2}, puzzle.Hard: {3, 3},
		puzzle.Expert: {3, 3}, puzzle.Master: {4, 7}, puzzle.Legend: {10, 10},
	}
	for level, within := range weights {
		for seed := range uint64(30) {
			task := p.Set(seed, level)
			ideas := p.Ideas(task)
			hardest := slices.MaxFunc(ideas, func(a, b puzzle.Idea) int { return a.Weight - b.Weight })
			if hardest.Weight < within[0] || hardest.Weight > within[1] {
				t.Errorf("%s needs %v: %s", level, hardest, task)
			}
			if twin := p.Disguise(task, rng); !slices.Equal(p.Ideas(twin), ideas) {
				t.Errorf("%s and %s take different steps", task, twin)
			}
		}
	}
}

func TestAShareCountsTheStatementsThatEachTryMet(t *testing.T) {
	v := vault{Task: "1 3 3 4 3 1 5 1 2 3 3 2", Tried: []kuru.Order{{1, 3, 2}, {1, 2, 3}, {3, 2, 1}}}
	if got := (doorsPuzzle{}).Grid(v); got != "🟥🟥🟥🔒\n🟩🟩🟥🔒\n🟩🟩🟩🔓" {
		t.Errorf("got\n%s", got)
	}
}
