package stones

import (
	"slices"

	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/stones"
)

var _ puzzle.Teacher[stones.Task] = stonesPuzzle{}

// Ideas has one for pairing the stones, where that takes any thought, and then one for each move.
func (stonesPuzzle) Ideas(t stones.Task) (ideas []puzzle.Idea) {
	if pairing, needed := t.Pairing(); needed {
		ideas = append(ideas, asPuzzleIdea(pairing))
	}
	for _, step := range t.Solve() {
		ideas = append(ideas, asPuzzleIdea(step.Idea))
	}
	return ideas
}

func asPuzzleIdea(idea stones.Idea) puzzle.Idea {
	return puzzle.Idea{Name: string(idea), Weight: idea.Weight()}
}

func (stonesPuzzle) IdeaName(say text.Language, idea puzzle.Idea) string {
	if _, known := examples[stones.Idea(idea.Name)]; !known {
		return idea.Name
	}
	return say.Text(text.Variant("stones.named_", stones.Idea(idea.Name)))
}

// examples has, for each idea, a small task that needs it.
var examples = map[stones.Idea]string{
	stones.Follow:      "3 6",
	stones.Close:       "1 4",
	stones.PairUp:      "1 3 6 10",
	stones.Equalise:    "1 3 6 10",
	stones.LoneStone:   "2 5 9",
	stones.Balance:     "0 2 3 7 8 13",
	stones.LongBalance: "1 2 5 6 10 11 18",
	stones.Widen:       "3 5 6 10 pinned 10",
	stones.Mate:        "1 4 9 jumping",
	stones.MendPair:    "2 5 10 jumping",
	stones.NewPartner:  "1 4 9 jumping",
}

// Teach says why an idea works, and shows it on the first step of its example that uses it.
func (stonesPuzzle) Teach(say text.Language, named puzzle.Idea) show.Part {
	idea := stones.Idea(named.Name)
	example, known := examples[idea]
	if !known {
		return nil
	}
	t := stonesPuzzle{}.RestoreTask(example)
	steps := t.Solve()
	// No step has the idea of a pairing, which comes before the first.
	step := steps[max(0, slices.IndexFunc(steps, func(step stones.Step) bool { return step.Idea == idea }))]
	pages := reasons(say, t, step)
	switch idea {
	case stones.PairUp, stones.LoneStone:
		pages = pages[:1]
	case stones.Mate:
		pages = pages[:2]
	case stones.LongBalance, stones.Widen, stones.MendPair, stones.NewPartner:
		pages = briefly(say, t, step)
	}
	var reply string
	if step.Last != nil {
		reply = say.Text("stones.bot") + ": " + arrow(*step.Last)
	}
	return slices.Concat(
		show.Text(say.Text(text.Variant("stones.lesson_", idea))),
		show.Small(reply),
		drawRow(say, step.Before, step.Last, 0),
		show.Text(pinLine(say, t, step.Before), text.Lines(pages...)),
	)
}

// briefly is the reasons for a step that builds on other ideas, so that the pairs and their values are just given.
func briefly(say text.Language, t stones.Task, step stones.Step) []string {
	pairs := t.Rules.Pairs(step.Before)
	pages := reasons(say, t, step)
	var parts string
	if t.Rules == stones.Sliding {
		parts = oddParts(say, pairs)
	}
	return []string{valued(pairs), parts, pages[len(pages)-1]}
}
