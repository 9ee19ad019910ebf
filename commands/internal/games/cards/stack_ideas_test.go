package cards

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/text"
	"pondbot/engine/cards"
)

func TestEveryIdeaIsTaughtByAnExampleThatNeedsIt(t *testing.T) {
	p := stackPuzzle{}
	for _, name := range slices.Concat(choiceIdeas[:], troubleIdeas[:], lineIdeas[2:]) {
		i := puzzle.Idea{Name: string(name), Weight: lessons[name].weight}
		if !slices.Contains(p.Ideas(p.RestoreTask(lessons[name].example)), i) {
			t.Fatalf("the example of %q does not need it", name)
		}
		for _, say := range text.Languages {
			if taught := stackInfo.Message(p.Teach(say, i)).Plain().Text; !strings.Contains(taught, "🅱️") {
				t.Errorf("%s is taught as %q", p.IdeaName(say, i), taught)
			}
		}
	}
}

func TestTheWorkRisesWithTheLevelInEveryVersion(t *testing.T) {
	p := stackPuzzle{}
	rng := rand.New(rand.NewPCG(1, 2))
	below := 0
	for _, level := range puzzle.Difficulties {
		work := 0
		for seed := range uint64(30) {
			task := p.Set(seed, level)
			ideas := p.Ideas(task)
			for _, i := range ideas {
				work += i.Weight
			}
			if twin := p.Disguise(task, rng); !slices.Equal(p.Ideas(twin), ideas) {
				t.Errorf("%s and %s take different steps", task, twin)
			}
		}
		if work <= below {
			t.Errorf("%s weighs %d, and the level below it %d", level, work, below)
		}
		below = work
	}
}

func TestAShareShowsHowFarEachTryGot(t *testing.T) {
	tried := []cards.Pile{{1, 1, 2, 3, 5}, {2, 5, 3, 1, 1}, {2, 5, 1, 3, 1}}
	s := stacking{Task: "1 3 2 1 5 0; 4 3 5 3 2 0", Tried: tried}
	if got := (stackPuzzle{}).Grid(s); got != "🟩🟥⬜⬜⬜\n🟩🟩🟥⬜⬜\n🟩🟩🟩🟩🟩" {
		t.Errorf("got\n%s", got)
	}
}
