package cards

import (
	"errors"
	"slices"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/paste"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/cards"
	"pondbot/engine/input"
)

// dealPuzzle is "how does the deal stand after n moves?".
type dealPuzzle struct{}

var info = puzzle.Info{
	Name: "cards", Title: "cards.name", Icon: "🃏", Start: "cards deal", Colour: 0xd94a38,
	MostTries: puzzle.MaxTries, ScoredTries: puzzle.MaxTries, Secret: true, Homework: true,
}

var runner = puzzle.NewRunner[task, worksheet, answer](info, dealPuzzle{})

type view = puzzle.View[worksheet, answer]

// worksheet is a task with the answers that were handed in.
type worksheet struct {
	Task  string  `json:"task"`
	Tried []piles `json:"tried,omitempty"`
}

func (w worksheet) task() task { return dealPuzzle{}.RestoreTask(w.Task) }

// answer comes only from a form, so a control's ID holds nothing of it.
type answer struct{ given *piles }

func (dealPuzzle) Begin(t task) worksheet { return worksheet{Task: t.String()} }

func (dealPuzzle) Apply(t puzzle.Turn, w *worksheet, a answer) (effect puzzle.Effect[answer], err error) {
	switch task := w.task(); {
	case a.given == nil:
		return effect, t.Malformed()
	case slices.ContainsFunc(w.Tried, a.given.equal):
		return effect, t.Refuse("paste.tried_before")
	case !a.given.equal(pilesOf(task.answer)):
		effect.Mistakes = []puzzle.Mistake{task.slip(*a.given)}
	}
	w.Tried = append(w.Tried, *a.given)
	return effect, nil
}

func (dealPuzzle) Status(w worksheet) puzzle.Status {
	tries := len(w.Tried)
	solved := tries > 0 && w.Tried[tries-1].equal(pilesOf(w.task().answer))
	return puzzle.Status{Tries: tries, Turns: tries, Solved: solved}
}

func (p dealPuzzle) Draw(v view) chat.Message {
	task := v.State.task()
	tried := v.State.Tried
	t := tell(v.Say, task.Deal)
	var last show.Part
	if len(tried) > 0 {
		given := tried[len(tried)-1]
		last = slices.Concat(show.Divider(), t.position(given.position()), show.Text(t.mark(task, given)))
	}
	return info.Message(
		info.Heading(v.Say.Count("cards.question", task.Moves)),
		t.hands(task.Hands),
		show.If(!v.Over, show.Small(v.Say.Text("cards.reminder"))),
		last,
		show.If(v.Over && !v.Stopped && !p.Status(v.State).Solved, show.Text(v.Say.Text("paste.no_tries"))),
		show.Buttons(
			show.Only(!v.Over, show.Primary(v.Asking(v.Say.Text("game.button_answer"), answer{}))),
			v.Rules(),
		),
		show.If(!v.Over, show.Small(v.Say.Count("paste.tries_left", int64(v.MostTries-len(tried))))),
	)
}

var pileKeys = [...]text.Key{"cards.pile_a", "cards.pile_b", "cards.pile_table"}

// mark says that an answer is right, or which piles are not.
func (t teller) mark(task task, given piles) string {
	var wrong []string
	for i, pile := range pilesOf(task.answer) {
		if !slices.Equal(pile, given[i]) {
			wrong = append(wrong, t.say.Text(pileKeys[i]))
		}
	}
	if len(wrong) == 0 {
		return t.say.Text("paste.try_right")
	}
	return t.say.Text("cards.wrong", text.Str("piles", t.say.List(wrong)))
}

// Form repeats the deal, as on a phone it hides the board.
func (dealPuzzle) Form(say text.Language, w worksheet, _ answer) chat.Form {
	task := w.task()
	t := tell(say, task.Deal)
	handField := func(player cards.Player) chat.Field {
		started := t.say.Text("cards.started_with", text.Str("cards", t.pile(task.Hands[player])))
		return chat.Field{
			Label:       t.say.Text("cards.field_hand", text.Str("player", player.String())),
			Placeholder: text.Clip(started, 100),
		}
	}
	return chat.Form{Title: t.say.Count("cards.form_answer", task.Moves), Fields: []chat.Field{
		handField(cards.A),
		handField(cards.B),
		{Label: t.say.Text("cards.field_table"), Placeholder: t.say.Text("cards.how_to_type")},
	}}
}

func (dealPuzzle) ReadForm(c *play.Request, w worksheet, _ answer) (_ answer, err error) {
	task := w.task()
	var given piles
	for i := range given {
		typed := strings.TrimSpace(c.Value(i))
		// The contest writes the winner's letter for an empty hand.
		isWinner := i < len(task.Hands) && !task.Faces && strings.EqualFold(typed, cards.Player(i).String())
		if isWinner || typed == "-" || strings.EqualFold(typed, c.ToUser.Text("cards.empty")) {
			continue
		}
		given[i], err = task.ParsePile(typed)
		if refusal, ok := errors.AsType[*input.Error](err); ok {
			pile := text.Str("pile", c.ToUser.Text(pileKeys[i]))
			return answer{}, c.Refuse("cards.unreadable_pile", pile, text.Str("cause", paste.Cause(c.ToUser, refusal)))
		}
		if len(given[i]) > mostShown {
			return answer{}, c.Refuse("cards.too_many_typed")
		}
	}
	return answer{&given}, nil
}

func (dealPuzzle) Solution(c *play.Request, task task) chat.Message {
	t := tell(c.Say, task.Deal)
	var lines []string
	for i, move := range task.moves {
		line := t.say.Text("cards.numbered_move", text.Int("number", i+1), text.Str("move", t.move(move)))
		lines = append(lines, line)
	}
	return info.Message(
		info.Heading(c.Say.Count("cards.question", task.Moves)), t.hands(task.Hands),
		show.OrFile("moves.txt", show.Small(lines...)), show.Divider(), t.position(task.answer),
	)
}

func (p dealPuzzle) Review(c *play.Request, v view) (chat.Message, error) {
	task := v.State.task()
	t := tell(c.Say, task.Deal)
	var tries []string
	for i, given := range v.State.Tried {
		result := c.Say.Text("paste.try_right")
		if !given.equal(pilesOf(task.answer)) {
			result = "❌ " + c.Say.Text("cards.likely", text.Str("mistake", p.Mistake(c.Say, task.slip(given))))
		}
		try := c.Say.Text("paste.try", text.Int("number", i+1), text.Str("answer", t.plain(given.position())))
		tries = append(tries, try, result)
	}
	revealed := slices.Concat(show.Divider(), show.Text(c.Say.Text("cards.revealed")), t.position(task.answer))
	return info.Message(
		info.Heading(c.Say.Text("game.button_review")),
		show.OrFile("tries.txt", show.Text(tries...)),
		show.If(!p.Status(v.State).Solved, revealed),
	), nil
}

func (dealPuzzle) Mistake(say text.Language, mistake puzzle.Mistake) string {
	return say.Text(text.Variant("cards.mistake_", slip(mistake.Kind)))
}
