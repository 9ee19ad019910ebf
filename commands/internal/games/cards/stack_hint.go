package cards

import (
	"slices"

	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/text"
	"pondbot/engine/cards"
)

// trail is how far hints have got with the place that follows some cards.
type trail struct {
	Begun cards.Pile `json:"begun,omitempty"`
	// Suspect is the card that the player had in that place, if they had one.
	Suspect cards.Pile `json:"suspect,omitempty"`
	Given   int        `json:"given"`
	// Failed says that the latest hint was a line that fails.
	Failed bool `json:"failed,omitempty"`
}

// Hint keeps as much of the draft as can still win, and gives the solver's next step from there.
// If it takes a card back, it starts with why that one fails.
func (stackPuzzle) Hint(turn puzzle.Turn, s *stacking, p picks) (puzzle.Effect[picks], error) {
	task := s.task()
	t := task.teller(turn.Say)
	drafted, _ := p.order(task)
	kept := task.winnableCards(drafted)
	begun := drafted[:kept]
	s.Hints++
	if task.Wins(begun) {
		s.Trail = trail{}
		return puzzle.Effect[picks]{Draft: p, Note: "💡 " + t.say.Text("stack.hint_wins")}, nil
	}
	effect := puzzle.Effect[picks]{Draft: p[:kept], Note: "💡 "}
	if kept < len(drafted) {
		s.Trail = trail{Begun: begun, Suspect: drafted[kept : kept+1]}
		place := text.Int("place", kept+1)
		if slices.Contains(task.At(begun).Table, drafted[kept]) {
			effect.Note += t.say.Text("stack.hint_takes", place, text.Str("card", t.cards(s.Trail.Suspect)))
			return effect, nil
		}
		effect.Note += t.say.Text("stack.hint_back", place) + "\n"
	}
	thought := s.Trail.next(task, begun)
	effect.Note += text.Lines(t.thought(task, thought)...)
	if thought.DeadEnd == nil {
		effect.Draft = effect.Draft.with(task, thought.Line[0])
	}
	return effect, nil
}

// next starts afresh if the player has moved on to another place.
func (t *trail) next(task stackTask, begun cards.Pile) cards.Thought {
	if !slices.Equal(t.Begun, begun) {
		*t = trail{Begun: begun}
	}
	thoughts := task.Think(begun, t.Suspect)
	t.Given = min(t.Given+1, len(thoughts))
	t.Failed = t.Given < len(thoughts)
	return thoughts[t.Given-1]
}

// Undo is never offered, as a try that has been seen cannot be unseen.
func (stackPuzzle) Undo(t puzzle.Turn, _ *stacking) error { return t.Malformed() }
