package kurucmd

import (
	"slices"

	"pondbot/commands/chat"
	"pondbot/commands/internal/paste"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/text"
	"pondbot/engine/kuru"
	"pondbot/engine/round"
)

// doorsPuzzle is "find the order". A move hands a whole order in.
type doorsPuzzle struct{}

var runner = puzzle.NewRunner[task, vault, draft](
	puzzle.Info{Name: "kuru", Title: "kuru.name", MostTries: 100, ScoredTries: round.MaxTries, Secret: true}, doorsPuzzle{})

type view = puzzle.View[vault, draft]

// vault is a task with the orders that were tried on it.
type vault struct {
	Task  string       `json:"task"`
	Tried []kuru.Order `json:"tried,omitempty"`
	// Recipe is set for a puzzle of /kuru new.
	Recipe recipe `json:"recipe,omitempty"`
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
		effect.Mistakes = append(effect.Mistakes, round.Mistake{Kind: "statement", Number: number})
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
	t, tried := tell(v.Say, v.State.puzzle()), v.State.Tried
	if p.Status(v.State).Solved {
		return drawOpened(v, t)
	}
	a, _ := v.Draft.read(t.Doors)
	message := a.draw(v, t)
	if v.State.Recipe == "" && len(t.Statements) <= fewStatements {
		message.Text = text.Paragraphs(t.cast(), message.Text)
	}
	if len(tried) > 0 && (slices.Equal(tried[len(tried)-1], a.order) || v.Draft == "") {
		message.Text = text.Paragraphs(message.Text, t.mark(tried[len(tried)-1]))
	}
	switch {
	case v.Over:
		return chat.Message{Text: text.Paragraphs(message.Text, v.Say.Text("paste.no_tries"))}
	case v.Scored:
		message.Text = text.Paragraphs(message.Text, v.Say.Count("paste.tries_left", int64(v.MostTries-len(tried))))
	}
	return message
}

func drawOpened(v view, t teller) chat.Message {
	opened, r := t.mark(v.State.Tried[len(v.State.Tried)-1]), v.State.Recipe
	if r == "" {
		return chat.Message{Text: text.Paragraphs(t.statements(), opened)}
	}
	return chat.Message{Text: opened, Rows: play.Rows(2,
		whyControl.Button(v.Say.Text("kuru.button_why"), subject{generated, string(r)}),
		play.Primary(newControl.Button(v.Say.Text("kuru.button_new"), r)))}
}

func (doorsPuzzle) Review(c *play.Call, v view) (message chat.Message, err error) {
	t := tell(c.Say, v.State.puzzle())
	var tries []string
	for i, order := range v.State.Tried {
		result := c.Say.Text("paste.try_right")
		if broken := t.Broken(order); len(broken) > 0 {
			result = t.breaks(broken)
		}
		tries = append(tries, c.Say.Text("paste.try", text.Int("number", i+1), text.Str("answer", t.order(order))), result)
	}
	paste.AddLines(c.Say, &message, "tries.txt", tries, pageLength/3)
	return t.reveal(message, pageLength), nil
}

// reveal adds the statements, the order and the steps, within about limit characters.
func (t teller) reveal(message chat.Message, limit int) chat.Message {
	e, err := t.Explain()
	if err != nil {
		panic(err) // a task has few doors
	}
	steps := t.proof(e)
	if len(t.Statements) <= fewStatements {
		message.Text = text.Paragraphs(message.Text, t.statements())
	} else {
		var quotes []string
		for i := range t.Statements {
			quotes = append(quotes, t.quote(i+1))
		}
		steps = append(quotes, steps...)
	}
	message.Text = text.Paragraphs(message.Text, t.say.Text("kuru.revealed", text.Str("order", t.order(e.Order))))
	paste.AddLines(t.say, &message, "why.txt", steps, limit)
	return message
}

func (doorsPuzzle) Mistake(say text.Language, mistake round.Mistake) string {
	return say.Text("kuru.mistake", text.Int("number", mistake.Number))
}
