package frogs

import (
	"fmt"
	"strings"
	"testing"

	"pondbot/engine/frogs"
)

func TestARowThatIsWrittenInDigitsKeepsItsCorrection(t *testing.T) {
	g := game{Size: frogs.Size{Pegs: 8, Colours: 10}, Mode: botGuesses}
	guess, _ := g.Size.NewCode([]int{1, 2, 3, 4, 5, 6, 7, 8})
	const rows = 13
	for range rows {
		g.Turns = append(g.Turns, turn{Row: frogs.Row{Guess: guess}})
	}
	drawn := fmt.Sprint(rowsOf(g, func(turn) string { return "❌" }))
	if !strings.Contains(drawn, guess.String()) || strings.Count(drawn, "❌") != rows {
		t.Errorf("got %s", drawn)
	}
}
