package cards

import (
	"slices"

	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/cards"
)

var _ puzzle.Corrector[stacking] = stackPuzzle{}

// Correct goes to the first card of the try after which no order wins.
func (stackPuzzle) Correct(say text.Language, s stacking) show.Part {
	task := s.task()
	t := task.teller(say)
	rival := t.row(labelB, task.Hands[cards.B])
	if len(s.Tried) == 0 {
		return slices.Concat(
			show.Text(t.row(labelA, task.Hands[cards.A]), rival),
			puzzle.StepLabel(say, false),
			show.Text(t.thought(task, task.Think(nil, nil)[0])...),
		)
	}
	order := s.Tried[len(s.Tried)-1]
	kept := task.winnableCards(order)
	wrong := order[kept : kept+1]
	thoughts := task.Think(order[:kept], wrong)
	// Of the lines that begin with the wrong card, the last one rules it out. A card that takes at once has none.
	settling := slices.IndexFunc(thoughts, func(line cards.Thought) bool {
		return line.Line[0] == wrong[0] && line.Lost == 1
	})
	return slices.Concat(
		show.Text(t.verdictOn(task, order), rival),
		puzzle.StepLabel(say, true),
		show.Text(t.thought(task, thoughts[max(0, settling)])...),
	)
}

// winnableCards is how many of an order's first cards some winning order begins with.
func (t stackTask) winnableCards(order cards.Pile) int {
	kept := len(order)
	for !t.CanWin(order[:kept]) {
		kept--
	}
	return kept
}
