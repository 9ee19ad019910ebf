package kuru

import (
	"slices"

	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/kuru"
)

var _ puzzle.Corrector[vault] = doorsPuzzle{}

func (doorsPuzzle) Correct(say text.Language, v vault) show.Part {
	t := tell(say, v.puzzle())
	var tried kuru.Order
	var verdict show.Part
	if len(v.Tried) > 0 {
		tried = v.Tried[len(v.Tried)-1]
		clue := text.Str("clue", t.clue(t.Statements[t.Broken(tried)[0]-1]))
		verdict = show.Text("❌ "+t.faces(tried), say.Text("kuru.breaks", clue))
	}
	verdict = append(verdict, puzzle.StepLabel(say, tried != nil)...)
	if t.Extended() {
		return append(verdict, t.missedDeduction(tried)...)
	}
	return append(verdict, t.missedStep(tried)...)
}

// missedStep shows the doors that are known after it.
func (t teller) missedStep(tried kuru.Order) show.Part {
	steps := t.explained().Steps
	missed := 0
	if tried != nil {
		missed = slices.IndexFunc(steps, func(step kuru.Step) bool { return tried[step.Place-1] != step.Animal })
	}
	known := make(kuru.Order, t.Doors)
	for _, step := range steps[:missed+1] {
		known[step.Place-1] = step.Animal
	}
	reason := text.Sentence(t.step(steps[missed], t.quoted(steps[missed].Statements)))
	return append(show.Text(reason), t.showOrder(t.faces(known))...)
}

// missedDeduction leaves out the chain of a supposition, which fills a phone by itself.
func (t teller) missedDeduction(tried kuru.Order) show.Part {
	steps := t.explained().Deductions
	missed := slices.IndexFunc(steps, func(step kuru.Deduction) bool { return crossesOut(step.After, tried) })
	step := steps[max(0, missed)]
	lines := []string{t.reason(step, step.Before)}
	if step.Tactic == kuru.Supposed {
		lines = append(lines, t.say.Text("train.dead_end"))
	}
	lines = append(lines, t.notes(step.Before, step.After)...)
	return append(show.Text(lines...), show.Small(t.say.Text("kuru.notes_legend"))...)
}

func crossesOut(notes kuru.Notes, order kuru.Order) bool {
	for i, animal := range order {
		if !notes.Open[animal].Has(i + 1) {
			return true
		}
	}
	return false
}
