package frogs

import (
	"slices"

	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/frogs"
	"pondbot/engine/frogs/deduce"
)

var _ puzzle.Corrector[deduction] = deducePuzzle{}

// Correct leaves out the steps within a supposition, which take several screens.
func (deducePuzzle) Correct(say text.Language, d deduction) show.Part {
	t := teller{say, d.task()}
	steps := deduce.Solve(t.task)
	step := steps[0]
	var tried show.Part
	if len(d.Tried) > 0 {
		code := d.Tried[len(d.Tried)-1]
		tried = show.Text(verdict(say, t.task, code))
		step = steps[slices.IndexFunc(steps, func(s deduce.Step) bool { return rulesOut(s.After, t.task.Size, code) })]
	}
	reason := t.reason
	if step.Trial != nil {
		reason = t.supposedInVain
	}
	return slices.Concat(
		givenRows(t.task),
		tried,
		puzzle.StepLabel(say, tried != nil),
		show.Small(t.notes(step.Before)),
		show.Text(reason(step), text.Lines(t.conclusions(step)...)),
	)
}

func (t teller) supposedInVain(step deduce.Step) string {
	supposed := text.Str("what", t.supposition(step.Trial.Supposed))
	return text.Lines(t.say.Text("deduce.supposing", supposed), t.say.Text("train.dead_end"))
}

func rulesOut(notes deduce.Notes, size frogs.Size, code frogs.Code) bool {
	copies := make([]int, size.Colours+1)
	for place, colour := range code.Colours() {
		copies[colour]++
		if !slices.Contains(notes.Candidates(size).Line(place), colour) {
			return true
		}
	}
	for colour := 1; colour <= size.Colours; colour++ {
		if copies[colour] < notes.Least(colour) || copies[colour] > notes.Most(size, colour) {
			return true
		}
	}
	return false
}
