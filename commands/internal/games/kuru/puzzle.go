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
	Name: "kuru", Title: "kuru.name", Icon: "🚪", Start: "kuru new", Colour: 0xf2ac2e, MostTries: 100, ScoredTries: puzzle.MaxTries, Secret: true,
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
}

func (v vault) puzzle() kuru.Puzzle { return kuru.Puzzle(doorsPuzzle{}.RestoreTask(v.Task)) }

func (doorsPuzzle) Begin(t task) vault { return vault{Task: t.String()} }

func (doorsPuzzle) Apply(t puzzle.Turn, v *vault, d draft) (effect puzzle.Effect[draft], err error) {
	p := v.puzzle()
	a, ok := d.read(p.Doors)
	switch {
	case !ok || !a.full():
		return effect, t.Malformed()
	case slices.ContainsFunc(v.Tried, func(o kuru.Order) bool { return slices.Equal(o, a.order) }):
		return effect, t.Refuse("paste.tried_before")
	}
	v.Tried, effect.Draft = append(v.Tried, a.order), d
	for _, number := range p.Broken(a.order) {
		effect.Mistakes = append(effect.Mistakes, puzzle.Mistake{Kind: "statement", Number: number})
	}
	return effect, nil
}

func (doorsPuzzle) Status(v vault) puzzle.Status {
	tries := len(v.Tried)
	return puzzle.Status{Tries: tries, Turns: tries, Solved: tries > 0 && len(v.puzzle().Broken(v.Tried[tries-1])) == 0}
}

func (doorsPuzzle) Draftable(v vault, d draft) bool {
	_, ok := d.read(v.puzzle().Doors)
	return ok
}

func (p doorsPuzzle) Draw(v view) chat.Message {
	say, t, tried := v.Say, tell(v.Say, v.State.puzzle()), v.State.Tried
	a, _ := v.Draft.read(t.Doors)
	if len(tried) > 0 && (v.Over || v.Versus || v.Common) && v.Draft == "" {
		a.order = tried[len(tried)-1]
	}
	if p.Status(v.State).Solved {
		r := v.State.Post.Recipe
		return info.Message(info.Heading(say.Text("kuru.right")), t.showOrder(t.faces(tried[len(tried)-1])), show.Buttons(
			show.Only(r != "", show.Primary(newControl.Button(say.Text("kuru.button_new"), r))),
			show.Only(r != "", whyControl.Button(say.Text("kuru.button_why"), v.State.Post.subject())), v.Rules()))
	}
	refused := slices.ContainsFunc(tried, func(order kuru.Order) bool { return slices.Equal(order, a.order) })
	clues := t.clues(func(s kuru.Statement) string {
		if animal := a.order[s.Place-1]; animal == s.Animal || animal == s.Other {
			return "✓"
		} else if refused {
			return "❌"
		}
		return ""
	})
	heading, triesLeft := say.Text("kuru.story_title"), ""
	if refused {
		heading = say.Text("kuru.wrong")
	}
	if v.Over {
		return info.Message(info.Heading(heading), show.Text(clues...), t.showOrder(t.faces(a.order)),
			show.If(!v.Stopped, show.Text(say.Text("paste.no_tries"))), show.Buttons(v.Rules()))
	} else if v.Scored {
		triesLeft = say.Count("paste.tries_left", int64(v.MostTries-len(tried)))
	}
	return info.Message(info.Heading(heading), show.Text(clues...), show.Divider(), a.draw(v, t, refused), show.Small(triesLeft))
}

func (doorsPuzzle) Review(c *play.Request, v view) (chat.Message, error) {
	t := tell(c.Say, v.State.puzzle())
	var tries []string
	for _, order := range v.State.Tried {
		verdict := "✅"
		if broken := t.Broken(order); len(broken) > 0 {
			verdict = "❌ " + strings.Join(each(broken, func(number int) string { return t.clue(t.Statements[number-1]) }), ", ")
		}
		tries = append(tries, t.faces(order)+" "+verdict)
	}
	solution := t.Solve().Order
	return info.Message(info.Heading(c.Say.Text("game.button_review")), show.OrFile("tries.txt", show.Text(tries...)),
		show.If(!slices.ContainsFunc(v.State.Tried, func(order kuru.Order) bool { return slices.Equal(order, solution) }),
			show.Divider(), show.Text(c.Say.Text("kuru.revealed")), t.showOrder(t.faces(solution)))), nil
}

func (doorsPuzzle) Mistake(say text.Language, mistake puzzle.Mistake) string {
	return say.Text("kuru.mistake", text.Int("number", mistake.Number))
}
