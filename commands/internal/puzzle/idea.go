package puzzle

import (
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
)

// Idea is a kind of reasoning that a step of a solution needs.
type Idea struct {
	// Name is stored, and tells the idea from the others of its game.
	Name string
	// Weight is 1 for a step that anybody sees, and about 10 for the hardest.
	Weight int
}

// Teacher is a Puzzle whose solutions are made of named ideas. The solver that finds them also gives the hints.
type Teacher[T any] interface {
	// Ideas has the idea of each step of a task's worked solution, in order.
	Ideas(task T) []Idea
	// Teach is a small worked example of an idea, which fits a phone.
	Teach(say text.Language, idea Idea) show.Part
	// IdeaName is a few words for an idea.
	IdeaName(say text.Language, idea Idea) string
}
