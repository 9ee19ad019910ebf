package stones

import (
	"strings"

	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/text"
)

var _ puzzle.Sharer[match] = stonesPuzzle{}

// Grid has a line for each try, with a mark for each move that it takes to win. It names no stone or square.
func (stonesPuzzle) Grid(m match) string {
	var lines []string
	for _, try := range m.tries() {
		right := min(try.Moves, m.ToWin)
		var slip, end string
		switch {
		case try.Won:
			right = m.ToWin
			end = "🏆"
		case try.Slip != nil:
			right = ownMoveNumber(try.Slip) - 1
			slip = "🟥"
		}
		unplayed := m.ToWin - right
		if slip != "" {
			unplayed--
		}
		lines = append(lines, strings.Repeat("🟩", right)+slip+strings.Repeat("⬜", max(0, unplayed))+end)
	}
	return text.Lines(lines...)
}
