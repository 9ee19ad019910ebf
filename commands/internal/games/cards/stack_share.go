package cards

import (
	"strings"

	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/text"
)

var _ puzzle.Sharer[stacking] = stackPuzzle{}

// Grid shows how many cards each try laid before one took. It shows no card.
func (stackPuzzle) Grid(s stacking) string {
	task := s.task()
	var rows []string
	for _, order := range s.Tried {
		row := strings.Repeat("🟩", len(order))
		if !task.Wins(order) {
			laid := task.cardsLaid(order)
			row = strings.Repeat("🟩", laid-1) + "🟥" + strings.Repeat("⬜", len(order)-laid)
		}
		rows = append(rows, row)
	}
	return text.Lines(rows...)
}
