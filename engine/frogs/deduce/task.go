// Package deduce sets and solves puzzles in which the rows of a game of frogs are given, and exactly one code fits.
// Its solver reasons as a person does, so it grades the tasks and explains them.
package deduce

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"pondbot/engine/frogs"
)

// The largest task.
const (
	MaxPegs    = 5
	MaxColours = 8
	MaxRows    = 8
)

// Task is some rows that exactly one code fits.
type Task struct {
	Size frogs.Size
	Rows []frogs.Row
}

// String gives the size, and then each guess with its frogs and snakes: "4x6 1123=0,2 2445=1,1".
func (t Task) String() string {
	words := []string{t.Size.String()}
	for _, row := range t.Rows {
		guess := strings.ReplaceAll(row.Guess.String(), " ", "")
		words = append(words, fmt.Sprintf("%s=%d,%d", guess, row.Answer.Frogs, row.Answer.Snakes))
	}
	return strings.Join(words, " ")
}

// Code is the task's answer.
func (t Task) Code() frogs.Code { return t.fitting(1)[0] }

// Disguise renames the colours and reorders the places, so that the answer is another code.
// The rows keep their order, and Solve takes the same steps.
func (t Task) Disguise(random *rand.Rand) Task {
	code := t.Code()
	for {
		places := random.Perm(t.Size.Pegs)
		colours := random.Perm(t.Size.Colours)
		rename := func(code frogs.Code) frogs.Code {
			return newCode(t.Size, func(place int) int { return colours[code.At(places[place])-1] + 1 })
		}
		if rename(code) == code {
			continue
		}
		version := Task{Size: t.Size}
		for _, row := range t.Rows {
			version.Rows = append(version.Rows, frogs.Row{Guess: rename(row.Guess), Answer: row.Answer})
		}
		return version
	}
}

// newCode takes colours that are on the board.
func newCode(size frogs.Size, colourAt func(place int) int) frogs.Code {
	colours := make([]int, size.Pegs)
	for place := range colours {
		colours[place] = colourAt(place)
	}
	code, _ := size.NewCode(colours)
	return code
}
