package frogs

import (
	"strings"

	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/text"
)

// Grid has the answers without the guesses, so it tells nothing of any colour or place.
func (codePuzzle) Grid(g game) string {
	var rows []string
	for _, t := range g.Turns {
		a := t.Answer
		misses := strings.Repeat("💧", g.Size.Pegs-a.Frogs-a.Snakes)
		rows = append(rows, strings.Repeat(frog.Emoji, a.Frogs)+strings.Repeat(snake.Emoji, a.Snakes)+misses)
	}
	return text.Lines(rows...)
}

var _ puzzle.Guesser[task] = codePuzzle{}

// BotTries counts the guesses that Solution shows.
func (codePuzzle) BotTries(t task) int { return len(t.crackedByBot().Turns) }
