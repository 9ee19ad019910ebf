package cards

import (
	"slices"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/engine/cards"
)

// stackPuzzle is Stack the deck: order A's hand so that it never takes. A move hands a whole order in.
type stackPuzzle struct{}

var stackInfo = puzzle.Info{
	Name: "stack", Title: "stack.name", Icon: "🎴", Start: "cards stack", Colour: 0xb05fd0,
	MostTries: 2 * puzzle.MaxTries, ScoredTries: puzzle.MaxTries, HelpedBy: "cards",
}

var (
	stackRunner  = puzzle.NewRunner[stackTask, stacking, picks](stackInfo, stackPuzzle{})
	stackControl = play.Control[puzzle.Difficulty]{Name: "stack-new"}
)

// Stack is the line of the command table for Stack the deck.
var Stack = puzzle.Game{
	Playable: stackRunner, About: "stack.about", Goal: "stack.goal", Rules: stackRules,
	Commands: []play.Command{{Path: "cards stack", About: "stack.about", Run: stackTyped, Options: []play.Option{
		{
			Name:    "difficulty",
			About:   "stack.option_difficulty",
			Choices: puzzle.DifficultyChoices,
		},
		{Name: "seed", About: "cards.option_seed"},
	}}},
	Controls: []play.ControlRoute{stackControl.On(startStack)},
}

type stackView = puzzle.View[stacking, picks]

// stacking is a task with the orders that were tried on it.
type stacking struct {
	Task  string       `json:"task"`
	Tried []cards.Pile `json:"tried,omitempty"`
	Hints int          `json:"hints,omitempty"`
	Trail trail        `json:"trail,omitzero"`
	// Level and Seed are set by /cards stack.
	Level puzzle.Difficulty `json:"level,omitempty"`
	Seed  string            `json:"seed,omitempty"`
}

func (s stacking) task() stackTask { return stackPuzzle{}.RestoreTask(s.Task) }

func (s stacking) hasTried(order cards.Pile) bool {
	return slices.ContainsFunc(s.Tried, func(tried cards.Pile) bool { return slices.Equal(tried, order) })
}

// picks is the places of the cards tapped so far, a digit each. Values would give equal cards' buttons one ID.
type picks string

func picksOf(place int) picks { return picks(rune('0' + place)) }

// with adds the leftmost card of a value that is not picked yet.
func (p picks) with(t stackTask, card int) picks {
	for place, held := range t.Hands[cards.A] {
		if held == card && !p.has(place) {
			return p + picksOf(place)
		}
	}
	return p
}

func (p picks) has(place int) bool { return strings.Contains(string(p), string(picksOf(place))) }

// order reports false for anything that taps could not have written.
func (p picks) order(t stackTask) (order cards.Pile, ok bool) {
	var places []int
	for _, digit := range p {
		place := int(digit - '0')
		if place < 0 || place >= len(t.Hands[cards.A]) || slices.Contains(places, place) {
			return nil, false
		}
		places = append(places, place)
	}
	return t.Pick(places), true
}

func stackTyped(c *play.Call) (chat.Reply, error) {
	// A round's seed would deal its task, whose answer shows when the game is stopped.
	if c.Has("seed") {
		if err := stackInfo.BarSolvers(c); err != nil {
			return chat.Reply{}, err
		}
	}
	return startStack(c, puzzle.Difficulty(c.Text("difficulty", string(puzzle.Medium))))
}

func startStack(c *play.Call, level puzzle.Difficulty) (chat.Reply, error) {
	seed := c.Seed()
	task := stackPuzzle{}.Set(seed.Number, level)
	return stackRunner.Start(c, stacking{Task: task.String(), Level: level, Seed: seed.Name}, puzzle.Solo)
}

func (stackPuzzle) Begin(t stackTask) stacking { return stacking{Task: t.String()} }

func (stackPuzzle) Draftable(s stacking, p picks) bool {
	_, ok := p.order(s.task())
	return ok
}

func (stackPuzzle) Apply(t puzzle.Turn, s *stacking, p picks) (effect puzzle.Effect[picks], err error) {
	task := s.task()
	order, _ := p.order(task)
	switch {
	case len(order) != len(task.Hands[cards.A]):
		return effect, t.Malformed()
	case s.hasTried(order):
		return effect, t.Refuse("paste.tried_before")
	case !task.Wins(order):
		effect.Mistakes = []puzzle.Mistake{task.mistake(order)}
	}
	s.Tried = append(s.Tried, order)
	return effect, nil
}

func (stackPuzzle) Status(s stacking) puzzle.Status {
	tries := len(s.Tried)
	return puzzle.Status{Tries: tries, Turns: tries, Solved: tries > 0 && s.task().Wins(s.Tried[tries-1])}
}
