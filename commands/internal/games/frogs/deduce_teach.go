package frogs

import (
	"slices"

	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/frogs/deduce"
)

var (
	_ puzzle.Teacher[deduce.Task] = deducePuzzle{}
	_ puzzle.Sharer[deduction]    = deducePuzzle{}
)

// Ideas counts a supposition as one step, with all that follows from it.
func (deducePuzzle) Ideas(task deduce.Task) (ideas []puzzle.Idea) {
	for _, step := range deduce.Solve(task) {
		ideas = append(ideas, puzzle.Idea{Name: string(step.Idea), Weight: step.Idea.Weight()})
	}
	return ideas
}

func (deducePuzzle) IdeaName(say text.Language, idea puzzle.Idea) string {
	if _, known := examples[deduce.Idea(idea.Name)]; !known {
		return idea.Name
	}
	return ideaName(say, deduce.Idea(idea.Name))
}

func ideaName(say text.Language, idea deduce.Idea) string {
	return say.Text(text.Variant("deduce.idea_", idea))
}

// examples has, for each idea, a small task that needs it early.
var examples = map[deduce.Idea]string{
	deduce.Blank:          "3x4 234=0,0",
	deduce.NoFrogs:        "3x4 214=0,2 243=2,0",
	deduce.CodeFull:       "3x4 413=1,2 421=2,0",
	deduce.OnlyPlace:      "3x4 133=1,1 413=0,1",
	deduce.UsedUp:         "3x4 114=1,1 314=2,0",
	deduce.FrogsFound:     "3x5 451=2,0 432=1,1 351=1,1",
	deduce.ColoursFound:   "3x4 422=1,1 124=1,0",
	deduce.FrogsNeeded:    "3x4 214=0,2 243=2,0",
	deduce.ColoursNeeded:  "3x5 423=1,1 211=0,0 543=2,0",
	deduce.CodeNeeded:     "4x5 5242=1,0 5141=1,0 3125=1,2",
	deduce.NoSnakes:       "3x4 132=1,0 341=2,0",
	deduce.OutsideFound:   "3x5 324=1,1 112=2,0",
	deduce.OutsideNeeded:  "3x4 342=2,0 421=1,1 321=2,0",
	deduce.RowsFill:       "3x6 161=1,0 453=1,1 513=1,1",
	deduce.CompareColours: "3x4 132=1,0 341=2,0",
	deduce.CompareFrogs:   "3x4 114=1,1 314=2,0",
	deduce.Suppose:        "3x4 413=2,0 243=1,1",
	deduce.LongSuppose:    "3x4 341=1,1 421=1,1 243=1,1",
	deduce.TryAll:         "4x5 1454=2,1 1514=2,1",
}

// Teach says what an idea is, and shows the first step of its example that uses it.
func (deducePuzzle) Teach(say text.Language, idea puzzle.Idea) show.Part {
	example, known := examples[deduce.Idea(idea.Name)]
	if !known {
		return nil
	}
	t := teller{say, deduce.Restore(example)}
	steps := deduce.Solve(t.task)
	first := slices.IndexFunc(steps, func(step deduce.Step) bool { return string(step.Idea) == idea.Name })
	colours := say.Text("deduce.example_colours", text.Int("colours", t.task.Size.Colours))
	notes := t.notes(steps[first].Before)
	part := slices.Concat(
		show.Text(say.Text(text.Variant("deduce.gist_", deduce.Idea(idea.Name)))),
		show.Divider(),
		givenRows(t.task),
		show.Small(colours),
		show.If(notes != "", show.Small(say.Text("deduce.example_notes"), notes)),
	)
	for _, p := range pagesOf(steps[first : first+1]) {
		part = append(part, show.Text(t.lines(p)...)...)
	}
	return part
}
