package kuru

import (
	"slices"

	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/text"
	"pondbot/engine/kuru"
)

// Hint takes a wrong animal off its door. With none wrong, it gives the next step of the worked solution
// that tells the player something new.
func (doorsPuzzle) Hint(turn puzzle.Turn, v *vault, d draft) (puzzle.Effect[draft], error) {
	t := tell(turn.Say, v.puzzle())
	e := t.explained()
	a, _ := d.read(t.Doors)
	v.Hints++
	var lines []string
	switch wrong := a.firstWrong(e.Order); {
	case wrong != 0:
		animal := text.Str("animal", t.face(a.order[wrong-1]))
		lines = []string{t.say.Text("kuru.hint_wrong", animal, text.Str("door", t.door(wrong)))}
		a.place = wrong
		a = a.erased()
	case t.Extended():
		lines = t.nextDeduction(e.Deductions, v.pencil(a.order))
		a.order = v.Notes.Order()
	default:
		lines = t.nextStep(e.Steps, a.order)
	}
	if lines == nil {
		lines = []string{t.say.Text("kuru.hint_done")}
	}
	if a.order[a.place-1] != 0 {
		a = a.skipped()
	}
	return puzzle.Effect[draft]{Draft: a.draft(), Note: "💡 " + text.Lines(lines...)}, nil
}

// Undo is never offered, as a try that has been marked cannot be unseen.
func (doorsPuzzle) Undo(t puzzle.Turn, _ *vault) error { return t.Malformed() }

// firstWrong is the first door with an animal that is not its own, or 0.
func (a arrangement) firstWrong(solution kuru.Order) int {
	for i, animal := range a.order {
		if animal != 0 && animal != solution[i] {
			return i + 1
		}
	}
	return 0
}

// pencil adds the doors that the player has got right to the vault's notes, and returns those.
func (v *vault) pencil(right kuru.Order) *kuru.Notes {
	if v.Notes == nil {
		v.Notes = new(kuru.BlankNotes(len(right)))
	}
	for i, animal := range right {
		if animal != 0 {
			v.Notes.Settle(i+1, animal)
		}
	}
	return v.Notes
}

// nextDeduction makes the first step that adds to some notes, and words it.
func (t teller) nextDeduction(steps []kuru.Deduction, notes *kuru.Notes) []string {
	before := *notes
	for _, step := range steps {
		if notes.Merge(step.After) {
			return slices.Concat(t.deduction(step), t.notes(before, *notes))
		}
	}
	return nil
}

// nextStep fills the first empty door that the steps reach, and says why.
func (t teller) nextStep(steps []kuru.Step, order kuru.Order) []string {
	for _, step := range steps {
		if order[step.Place-1] == 0 {
			order[step.Place-1] = step.Animal
			return []string{text.Sentence(t.step(step, t.quoted(step.Statements)))}
		}
	}
	return nil
}
