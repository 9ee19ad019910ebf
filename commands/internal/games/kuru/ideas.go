package kuru

import (
	"slices"

	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/kuru"
)

var _ puzzle.Teacher[task] = doorsPuzzle{}

// idea is a kind of reasoning. Its values are stored.
type idea string

const (
	told      idea = "told"
	lastLeft  idea = "last"
	taken     idea = "taken"
	overlap   idea = "overlap"
	ends      idea = "ends"
	onlyPlace idea = "only_place"
	earlier   idea = "earlier"
	neighbour idea = "neighbour"
	rightBy   idea = "right_by"
	row       idea = "row"
	pair      idea = "pair"
	twoAhead  idea = "two_ahead"
	together  idea = "together"
	covered   idea = "covered"
	anchor    idea = "anchor"
	suppose   idea = "suppose"
)

// A lesson has an idea's weight, and a small task whose solution soon needs it.
type lesson struct {
	weight  int
	example string
}

var lessons = map[idea]lesson{
	told:      {1, "3 2\n1 1 1\n2 2 1 3"},
	lastLeft:  {1, "3 2\n1 1 2\n1 2 3"},
	taken:     {2, "3 2\n1 1 1\n2 2 1 3"},
	overlap:   {3, "3 3\n2 1 1 2\n2 1 2 3\n2 2 2 3"},
	ends:      {2, "4 4\n4 1 4\n4 1 3\n5 1 2\n5 1 3"},
	onlyPlace: {3, "4 4\n4 3 2\n2 3 1 4\n2 2 3 4\n4 1 4"},
	earlier:   {3, "4 4\n5 1 4\n4 3 4\n5 2 3\n5 2 4"},
	neighbour: {3, "4 4\n4 1 4\n3 2 1\n5 1 3\n4 2 3"},
	rightBy:   {4, "5 6\n4 4 3\n3 4 3\n2 3 4 5\n5 3 4\n4 2 3\n2 1 2 4"},
	row:       {5, "4 4\n5 1 4\n4 3 4\n5 2 3\n5 2 4"},
	pair:      {5, "4 5\n5 2 3\n4 4 2\n2 1 3 4\n2 3 3 4\n4 3 2"},
	twoAhead:  {5, "4 4\n4 1 2\n5 1 2\n4 4 2\n4 1 3"},
	together:  {6, "4 5\n4 1 3\n5 1 2\n5 3 4\n2 1 1 4\n2 4 2 3"},
	covered:   {6, "5 4\n2 3 1 5\n2 2 4 5\n5 1 3\n5 2 5"},
	anchor:    {7, "5 4\n4 5 2\n5 2 3\n2 2 2 3\n5 1 3"},
	suppose:   {10, "5 5\n4 3 5\n2 5 4 5\n2 3 2 3\n5 3 5\n5 2 4"},
}

var ruleIdeas = [...]idea{kuru.Told: told, kuru.Overlap: overlap, kuru.Taken: taken, kuru.LastLeft: lastLeft}

var tacticIdeas = [...]idea{
	kuru.Given: told, kuru.Listed: told, kuru.RuledOut: told,
	kuru.OnlyAnimal: lastLeft,
	kuru.Ends:       ends,
	kuru.OnlyPlace:  onlyPlace,
	kuru.Beyond:     earlier,
	kuru.Neighbour:  neighbour,
	kuru.PlacePair:  pair, kuru.AnimalPair: pair,
	kuru.RightBy: rightBy,
	kuru.Middle:  row, kuru.RowEnd: row,
	kuru.BeyondTwo:  twoAhead,
	kuru.BeyondPair: together, kuru.TagAlong: together,
	kuru.Covered:    covered,
	kuru.NearAnchor: anchor, kuru.SideAnchor: anchor,
	kuru.Supposed: suppose, kuru.Searched: suppose,
}

// ideasOf has one for each step of a solution.
func ideasOf(e kuru.Explanation) (ideas []idea) {
	for _, step := range e.Steps {
		ideas = append(ideas, ruleIdeas[step.Rule])
	}
	for _, step := range e.Deductions {
		ideas = append(ideas, tacticIdeas[step.Tactic])
	}
	return ideas
}

func (doorsPuzzle) Ideas(t task) (ideas []puzzle.Idea) {
	for _, i := range ideasOf(tell(text.English, kuru.Puzzle(t)).explained()) {
		ideas = append(ideas, puzzle.Idea{Name: string(i), Weight: lessons[i].weight})
	}
	return ideas
}

func (doorsPuzzle) IdeaName(say text.Language, i puzzle.Idea) string {
	if _, known := lessons[idea(i.Name)]; !known {
		return i.Name // another release stored it
	}
	return say.Text(text.Variant("kuru.idea_", idea(i.Name)))
}

// Teach says what an idea is, and shows the first step of its example that needs it.
func (p doorsPuzzle) Teach(say text.Language, i puzzle.Idea) show.Part {
	l, known := lessons[idea(i.Name)]
	if !known {
		return nil
	}
	t := tell(say, kuru.Puzzle(p.RestoreTask(l.example)))
	e := t.explained()
	first := slices.Index(ideasOf(e), idea(i.Name))
	gist := append(show.Text(say.Text(text.Variant("kuru.gist_", idea(i.Name)))), show.Divider()...)
	if t.Extended() {
		step := show.Text(t.worked(e.Deductions[first])...)
		return slices.Concat(gist, step, show.Small(say.Text("kuru.notes_legend"), say.Text("kuru.notes_earlier")))
	}
	e.Steps = e.Steps[:first+1]
	return slices.Concat(gist, show.Text(t.numbered()...), show.Text(t.proof(e)...), t.proofPicture(e))
}
