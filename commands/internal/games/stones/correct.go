package stones

import (
	"slices"

	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/stones"
)

var _ puzzle.Corrector[match] = stonesPuzzle{}

// Correct goes back to the move that gave the win away or, with none, stays where the player stopped.
func (stonesPuzzle) Correct(say text.Language, m match) show.Part {
	position := m.Position
	var verdict string
	slip := m.Slips[m.Starter]
	if slip != nil {
		position = slip.Before
		verdict = say.Text("stones.gave_away", text.Str("played", arrow(slip.Played)))
	}
	step, _ := m.task().Explain(position, nil) // the player can win until they slip
	pages := reasons(say, m.task(), step)
	if step.Idea != stones.Close && step.Idea != stones.Equalise {
		pages = briefly(say, m.task(), step)
	}
	return slices.Concat(
		drawRow(say, position, nil, 0),
		show.Text(verdict),
		puzzle.StepLabel(say, slip != nil),
		show.Text(pages...),
	)
}
