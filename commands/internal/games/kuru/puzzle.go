package kuru

import (
	"slices"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/kuru"
)

// doorsPuzzle is "find the order". A move hands a whole order in.
type doorsPuzzle struct{}

var info = puzzle.Info{
	Name:        "kuru",
	Title:       "kuru.name",
	Icon:        "🚪",
	Start:       "kuru new",
	Colour:      0xf2ac2e,
	MostTries:   100,
	ScoredTries: puzzle.MaxTries,
	Secret:      true,
}

var runner = puzzle.NewRunner[task, vault, draft](info, doorsPuzzle{}).WhenSolved(noteOpener)

type view = puzzle.View[vault, draft]

// vault is a task with the orders that were tried on it.
type vault struct {
	Task  string       `json:"task"`
	Tried []kuru.Order `json:"tried,omitempty"`
	// Post is set for a puzzle of /kuru new, and PostID is its message.
	Post   post   `json:"post,omitzero"`
	PostID string `json:"post_id,omitempty"`
	// Hints counts those that were given. Notes are what they have shown of an extended puzzle.
	Hints int         `json:"hints,omitempty"`
	Notes *kuru.Notes `json:"notes,omitempty"`
}

func (v vault) hasTried(order kuru.Order) bool {
	return slices.ContainsFunc(v.Tried, func(tried kuru.Order) bool { return slices.Equal(tried, order) })
}

func (v vault) puzzle() kuru.Puzzle { return kuru.Puzzle(doorsPuzzle{}.RestoreTask(v.Task)) }

func (doorsPuzzle) Begin(t task) vault { return vault{Task: t.String()} }

func (doorsPuzzle) Apply(t puzzle.Turn, v *vault, d draft) (effect puzzle.Effect[draft], err error) {
	p := v.puzzle()
	a, ok := d.read(p.Doors)
	switch {
	case !ok || !a.full():
		return effect, t.Malformed()
	case v.hasTried(a.order):
		return effect, t.Refuse("paste.tried_before")
	}
	v.Tried = append(v.Tried, a.order)
	effect.Draft = d
	for _, number := range p.Broken(a.order) {
		effect.Mistakes = append(effect.Mistakes, puzzle.Mistake{Kind: "statement", Number: number})
	}
	return effect, nil
}

func (doorsPuzzle) Status(v vault) puzzle.Status {
	tries := len(v.Tried)
	solved := tries > 0 && len(v.puzzle().Broken(v.Tried[tries-1])) == 0
	return puzzle.Status{Tries: tries, Turns: tries, Solved: solved}
}

func (doorsPuzzle) Draftable(v vault, d draft) bool {
	_, ok := d.read(v.puzzle().Doors)
	return ok
}

func (doorsPuzzle) Review(c *play.Request, v view) (chat.Message, error) {
	t := tell(c.Say, v.State.puzzle())
	var tries []string
	for _, order := range v.State.Tried {
		verdict := "✅"
		if broken := t.Broken(order); len(broken) > 0 {
			clues := each(broken, func(number int) string { return t.clue(t.Statements[number-1]) })
			verdict = "❌ " + strings.Join(clues, ", ")
		}
		tries = append(tries, t.faces(order)+" "+verdict)
	}
	solution := t.Solve().Order
	revealed := slices.Concat(show.Divider(), show.Text(c.Say.Text("kuru.revealed")), t.showOrder(t.faces(solution)))
	return info.Message(
		info.Heading(c.Say.Text("game.button_review")),
		show.OrFile("tries.txt", show.Text(tries...)),
		show.If(!v.State.hasTried(solution), revealed),
	), nil
}

func (doorsPuzzle) Mistake(say text.Language, mistake puzzle.Mistake) string {
	return say.Text("kuru.mistake", text.Int("number", mistake.Number))
}
