package cards

import (
	"slices"

	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/cards"
)

var _ puzzle.Teacher[stackTask] = stackPuzzle{}

// idea is a kind of reasoning. Its values are stored.
type idea string

const (
	safeCard    idea = "safe"
	twinFirst   idea = "twin"
	mostHeld    idea = "most"
	buried      idea = "buried"
	tooLate     idea = "too_late"
	tooFewTakes idea = "takes"
	twoAhead    idea = "two_ahead"
	threeAhead  idea = "three_ahead"
	fourAhead   idea = "four_ahead"
	farAhead    idea = "far_ahead"
)

// A lesson has an idea's weight, and a small task whose solution soon needs it.
type lesson struct {
	weight  int
	example string
}

var lessons = map[idea]lesson{
	safeCard:    {1, "3 4 4 0; 1 4 4 0"},
	twinFirst:   {2, "3 4 4 0; 1 4 4 0"},
	mostHeld:    {2, "2 2 4 3 0; 1 3 3 4 0"},
	buried:      {4, "2 1 2 0; 3 3 3 0"},
	tooLate:     {5, "1 1 1 4 0; 5 5 1 1 0"},
	tooFewTakes: {5, "4 3 4 2 4 0; 3 3 2 1 1 0"},
	twoAhead:    {6, "4 4 4 5 0; 1 4 1 3 0"},
	threeAhead:  {7, "1 4 1 5 1 0; 5 1 4 4 4 0"},
	fourAhead:   {8, "2 1 2 3 3 3 0; 1 3 1 4 2 2 0"},
	farAhead:    {10, "1 2 1 2 5 4 1 0; 5 4 3 3 5 2 2 0"},
}

var choiceIdeas = [...]idea{
	cards.OnlySafe:  safeCard,
	cards.LastLeft:  safeCard,
	cards.AnyCard:   safeCard,
	cards.TwinFirst: twinFirst,
	cards.MostHeld:  mostHeld,
}

var troubleIdeas = [...]idea{
	cards.Blocked:     buried,
	cards.Buried:      buried,
	cards.TooLate:     tooLate,
	cards.TooFewTakes: tooFewTakes,
}

// lineIdeas are by the length of a failing line.
var lineIdeas = [...]idea{2: twoAhead, 3: threeAhead, 4: fourAhead, 5: farAhead}

func ideaOf(thought cards.Thought) idea {
	switch {
	case thought.DeadEnd == nil:
		return choiceIdeas[thought.Choice]
	case len(thought.Line) == 1:
		return troubleIdeas[thought.DeadEnd.Trouble]
	}
	return lineIdeas[min(len(thought.Line), len(lineIdeas)-1)]
}

func (stackPuzzle) Ideas(task stackTask) (ideas []puzzle.Idea) {
	thoughts, _ := task.WorkOut()
	for _, thought := range thoughts {
		name := ideaOf(thought)
		ideas = append(ideas, puzzle.Idea{Name: string(name), Weight: lessons[name].weight})
	}
	return ideas
}

func (stackPuzzle) IdeaName(say text.Language, i puzzle.Idea) string {
	if _, known := lessons[idea(i.Name)]; !known {
		return i.Name // another release stored it
	}
	return say.Text(text.Variant("stack.idea_", idea(i.Name)))
}

// Teach says what an idea is, and shows the first step of its example that needs it.
func (p stackPuzzle) Teach(say text.Language, i puzzle.Idea) show.Part {
	name := idea(i.Name)
	l, known := lessons[name]
	if !known {
		return nil
	}
	task := p.RestoreTask(l.example)
	t := task.teller(say)
	thoughts, _ := task.WorkOut()
	first := thoughts[slices.IndexFunc(thoughts, func(thought cards.Thought) bool { return ideaOf(thought) == name })]
	hands := show.Text(t.row(labelA, task.Hands[cards.A]), t.row(labelB, task.Hands[cards.B]))
	var begun string
	if len(first.Begun) > 0 {
		begun = say.Text("stack.think_begun", text.Str("cards", t.cards(first.Begun)))
	}
	return slices.Concat(
		show.Text(say.Text(text.Variant("stack.gist_", name))),
		show.Divider(),
		hands,
		show.Small(say.Text("stack.whose_hands")),
		show.Text(begun, text.Lines(t.thought(task, first)...)),
		show.If(first.DeadEnd != nil, show.Small(say.Text("stack.legend"))),
	)
}
