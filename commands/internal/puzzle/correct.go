package puzzle

import (
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
)

// Corrector is a Teacher that can be trained: it takes no luck, and can say where a try went astray.
type Corrector[S any] interface {
	// Correct shows the latest try, and the first step of the solution that speaks against it.
	// With no try that is the first step of all. It leaves a phone room for a heading, a line and buttons.
	Correct(say text.Language, state S) show.Part
}

// Trains implements Playable.
func (r Runner[T, S, M]) Trains() bool {
	_, teaches := r.puzzle.(Teacher[T])
	_, corrects := r.puzzle.(Corrector[S])
	return teaches && corrects
}

// Correct implements Playable.
func (r Runner[T, S, M]) Correct(say text.Language, b Board) show.Part {
	return r.puzzle.(Corrector[S]).Correct(say, r.State(b))
}

// StepLabel goes above the step that a Corrector shows.
func StepLabel(say text.Language, tried bool) show.Part {
	if tried {
		return show.Small(say.Text("train.missed_step"))
	}
	return show.Small(say.Text("train.first_step"))
}
