package puzzle

import (
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
)

// Idea is a kind of reasoning that a step of a solution needs.
type Idea struct {
	// Name is stored, and tells the idea from the others of its game.
	Name string `json:"name,omitempty"`
	// Weight is 1 for a step that anybody sees, and about 10 for the hardest.
	Weight int `json:"weight,omitempty"`
}

// Hardest is the idea that a task turns on. It has no Name if there are none.
func Hardest(steps []Idea) (hardest Idea) {
	for _, idea := range steps {
		if idea.Weight > hardest.Weight {
			hardest = idea
		}
	}
	return hardest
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

// Ideas implements Playable.
func (r Runner[T, S, M]) Ideas(task string) []Idea {
	if teacher, teaches := r.puzzle.(Teacher[T]); teaches {
		return teacher.Ideas(r.puzzle.RestoreTask(task))
	}
	return nil
}

// Teach implements Playable.
func (r Runner[T, S, M]) Teach(say text.Language, idea Idea) show.Part {
	return r.puzzle.(Teacher[T]).Teach(say, idea)
}

// IdeaName implements Playable.
func (r Runner[T, S, M]) IdeaName(say text.Language, idea Idea) string {
	return r.puzzle.(Teacher[T]).IdeaName(say, idea)
}
