package kuru

import (
	"strings"

	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/text"
)

var _ puzzle.Sharer[vault] = doorsPuzzle{}

// Grid shows how many statements each try met. It does not show which, or any animal or door.
func (doorsPuzzle) Grid(v vault) string {
	p := v.puzzle()
	var rows []string
	for _, order := range v.Tried {
		broken := len(p.Broken(order))
		lock := "🔒"
		if broken == 0 {
			lock = "🔓"
		}
		rows = append(rows, strings.Repeat("🟩", len(p.Statements)-broken)+strings.Repeat("🟥", broken)+lock)
	}
	return text.Lines(rows...)
}
