package deduce

import (
	"slices"

	"pondbot/engine/frogs"
	"pondbot/engine/internal/draw"
)

// Level is the reasoning that a task needs.
type Level int

// The levels, rising.
const (
	Easy Level = iota
	Medium
	Hard
	Expert
	Master
	Legend
)

// A recipe asks for a solution with a number of key steps, and with no heavier one.
type recipe struct {
	size frogs.Size
	// A key step has a weight from lightest to heaviest.
	lightest, heaviest int
	keySteps           int
}

var recipes = [...]recipe{
	Easy:   {size: frogs.Size{Pegs: 3, Colours: 5}, lightest: 2, heaviest: 3, keySteps: 2},
	Medium: {size: frogs.Size{Pegs: 4, Colours: 6}, lightest: 3, heaviest: 4, keySteps: 2},
	Hard:   {size: frogs.Size{Pegs: 4, Colours: 6}, lightest: 5, heaviest: 6, keySteps: 1},
	Expert: {size: frogs.Size{Pegs: 5, Colours: 7}, lightest: 5, heaviest: 6, keySteps: 2},
	Master: {size: frogs.Size{Pegs: 5, Colours: 7}, lightest: 8, heaviest: 8, keySteps: 1},
	Legend: {size: frogs.Size{Pegs: 5, Colours: 8}, lightest: 9, heaviest: 9, keySteps: 1},
}

// These keep a board on one screen of a phone, and its solution within one sitting.
const (
	fewestRows       = 3
	mostRows         = 6
	mostSuppositions = 3
	longestChain     = 4
)

// Generate sets a task with no needless row. A seed gives the same one in every release.
func Generate(level Level, seed uint64) Task {
	r := recipes[level]
	choices := draw.New(seed ^ uint64(level)<<56) // levels of one size must not share their codes
	for {
		t := drawTask(r.size, choices)
		if len(t.Rows) < fewestRows || len(t.Rows) > mostRows {
			continue
		}
		if steps, solved := newSolver(t).solve(r.heaviest, mostSuppositions); solved && r.accepts(steps) {
			return t
		}
	}
}

func (r recipe) accepts(steps []Step) bool {
	keySteps := 0
	for _, step := range steps {
		if step.Trial != nil && len(step.Trial.Steps) > longestChain {
			return false
		}
		if step.Idea.Weight() >= r.lightest {
			keySteps++
		}
	}
	return keySteps >= r.keySteps
}

// drawTask adds rows until one code is left, and then takes out those that are not needed.
func drawTask(size frogs.Size, choices draw.Stream) Task {
	anyColour := func(int) int { return 1 + choices.Below(size.Colours) }
	code := newCode(size, anyColour)
	t := Task{Size: size}
	for len(t.Rows) < fewestRows || !t.hasOneCode() {
		if guess := newCode(size, anyColour); guess != code {
			t.Rows = append(t.Rows, frogs.Row{Guess: guess, Answer: frogs.Score(code, guess)})
		}
	}
	for i := range slices.Backward(t.Rows) {
		if without := (Task{size, slices.Concat(t.Rows[:i], t.Rows[i+1:])}); without.hasOneCode() {
			t = without
		}
	}
	return t
}

func (t Task) hasOneCode() bool { return len(t.fitting(2)) == 1 }
