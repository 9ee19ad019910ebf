package cards

import (
	"cmp"
	"slices"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/cards"
)

func (p stackPuzzle) Draw(v stackView) chat.Message {
	say := v.Say
	s := v.State
	task := s.task()
	t := task.teller(say)
	var lastTry show.Part
	if len(s.Tried) > 0 {
		lastTry = t.playOf(task, s.Tried[len(s.Tried)-1])
	}
	if v.Over {
		return p.drawOver(v, lastTry)
	}
	above := show.Text(say.Text("stack.intro"))
	switch {
	case v.Note != "": // a hint needs the room
		above = append(show.Text(v.Note), show.Divider()...)
	case lastTry != nil:
		above = slices.Concat(lastTry, show.Divider())
	}
	order, _ := v.Draft.order(task)
	return stackInfo.Message(
		v.Heading(say.Text("game.try", text.Int("try", len(s.Tried)+1), text.Int("tries", v.MostTries))),
		above,
		t.ordering(v, task, order),
		t.controls(v, task, order),
		s.smallPrint(say, v.Over),
	)
}

// controls leaves the cards out under a line that fails, as that fills a phone.
func (t teller) controls(v stackView, task stackTask, order cards.Pile) show.Part {
	if v.Note != "" && v.State.Trail.Failed {
		return show.Buttons(show.Primary(v.Hint()), v.Drafting(t.say.Text("stack.button_cards"), v.Draft), v.Rules())
	}
	erase := v.Drafting("⌫", v.Draft[:max(0, len(v.Draft)-1)])
	ready := len(order) == len(task.Hands[cards.A]) && !v.State.hasTried(order)
	return append(show.If(!v.InRoom, t.hand(v, task)), show.Buttons(
		show.DisabledIf(v.Draft == "", erase),
		show.DisabledIf(!ready, show.Primary(v.Move("✓", v.Draft))),
		v.Hint(),
		v.Rules(),
	)...)
}

func (p stackPuzzle) drawOver(v stackView, lastTry show.Part) chat.Message {
	say := v.Say
	s := v.State
	task := s.task()
	heading := say.Text("stack.unsolved")
	played := lastTry
	if p.Status(s).Solved {
		heading = say.Text("stack.solved", text.Int("try", len(s.Tried)))
	} else if !v.Scored {
		played = task.teller(say).solution(task)
	}
	return stackInfo.Message(
		v.Heading(heading),
		played,
		show.Buttons(
			newStackButton(say, cmp.Or(s.Level, puzzle.Medium)),
			show.Only(len(s.Tried) > 0, v.Review()),
			v.Rules(),
		),
		s.smallPrint(say, true),
	)
}

func newStackButton(say text.Language, level puzzle.Difficulty) chat.Button {
	return show.Primary(stackControl.Button(say.Text("cards.button_deal"), level))
}

func (s stacking) smallPrint(say text.Language, over bool) show.Part {
	var facts []string
	if s.Level != "" {
		facts = append(facts,
			s.Level.Name(say),
			say.Text("game.seed", text.Str("seed", text.Verbatim(s.Seed))),
		)
	}
	if over && s.Hints > 0 {
		facts = append(facts, say.Count("game.hints_used", int64(s.Hints)))
	}
	return show.Small(text.Facts(facts...))
}

// stacked shows as much of A's order as there is, above B's hand.
func (t teller) stacked(task stackTask, order cards.Pile) show.Part {
	own := labelA + " "
	if len(order) > 0 {
		own += t.cards(order)
	}
	own += strings.Repeat(text.Piece("hole", "▫️", "_ "), len(task.Hands[cards.A])-len(order))
	rival := t.row(labelB, task.Hands[cards.B])
	if len(task.Hands[cards.B]) > mostLarge {
		return show.Text(own, rival)
	}
	return show.Large(own, rival)
}

func (t teller) icon(card int) chat.Icon {
	face := t.face(card)
	icon := chat.Icon{Piece: "card" + face, Emoji: show.Keycap(card, "")}
	if icon.Emoji == "" {
		icon.Emoji = info.Icon
		icon.Text = face
	}
	return icon
}

// hand is a button for each card. Those that are picked stay in place, so that none moves under a finger.
func (t teller) hand(v stackView, task stackTask) show.Part {
	var buttons []chat.Button
	for place, card := range task.Hands[cards.A] {
		button := show.WithIcon(t.icon(card), v.Drafting("", v.Draft+picksOf(place)))
		buttons = append(buttons, show.DisabledIf(v.Draft.has(place), button))
	}
	const mostInOneRow = 4
	rows := (len(buttons) + mostInOneRow - 1) / mostInOneRow
	var part show.Part
	for row := range slices.Chunk(buttons, (len(buttons)+rows-1)/rows) {
		part = append(part, show.Buttons(row...)...)
	}
	return part
}

func (t teller) playOf(task stackTask, order cards.Pile) show.Part {
	return append(show.Text(t.turns(task, order)...), show.Small(t.say.Text("stack.legend"))...)
}

// turns has a line for each of A's cards, with B's answer and the table after both, up to a card that takes.
func (t teller) turns(task stackTask, order cards.Pile) (lines []string) {
	for turn := range slices.Chunk(task.playOut(order), len(task.Hands)) {
		own := t.row(text.Bold(cards.A.String()), cards.Pile{turn[0].Card})
		switch {
		case len(turn[0].Taken) > 0:
			lines = append(lines, own+" "+t.say.Text("stack.took"))
		case len(turn) == 1:
			lines = append(lines, own+" "+t.say.Text("stack.ran_out"))
		default:
			then := "→"
			if len(turn[1].Taken) > 0 {
				then = "✋"
			}
			rival := t.row(text.Bold(cards.B.String()), cards.Pile{turn[1].Card})
			lines = append(lines, text.Join(" ", own, rival, then, t.cards(turn[1].table)))
		}
	}
	return lines
}

// solution is a winning order and its play.
func (t teller) solution(task stackTask) show.Part {
	_, answer := task.WorkOut()
	return slices.Concat(
		show.Text(t.winningOrders(task)+" "+t.say.Text("stack.answer")),
		t.stacked(task, answer),
		t.playOf(task, answer),
		t.worked(task),
	)
}

func (t teller) winningOrders(task stackTask) string {
	winning, all := task.Orders()
	return t.say.Text("stack.winning_orders", text.Int("winning", winning), text.Int("all", all))
}

func (stackPuzzle) Solution(c *play.Request, task stackTask) chat.Message {
	return stackInfo.Message(
		stackInfo.Heading(c.Say.Text("stack.name")),
		task.teller(c.Say).solution(task),
		show.Text(c.Say.Text("stack.idea")),
	)
}

func (p stackPuzzle) Review(c *play.Request, v stackView) (chat.Message, error) {
	say := c.Say
	task := v.State.task()
	t := task.teller(say)
	var tries []string
	for _, order := range v.State.Tried {
		tries = append(tries, t.verdictOn(task, order))
	}
	var answer show.Part
	if p.Status(v.State).Solved {
		tries = append(tries, t.row(labelB, task.Hands[cards.B]))
		answer = show.Text(t.winningOrders(task))
	} else {
		answer = t.solution(task)
	}
	return stackInfo.Message(
		stackInfo.Heading(say.Text("game.button_review")),
		show.If(tries != nil, show.Text(tries...), show.Divider()),
		answer,
		show.Text(say.Text("stack.idea")),
	), nil
}

// verdictOn shows an order up to the card that took, and whose card that matched.
func (t teller) verdictOn(task stackTask, order cards.Pile) string {
	if task.Wins(order) {
		return t.row(labelA, order) + " ✅"
	}
	line := t.row(labelA, order[:task.cardsLaid(order)])
	if task.mistake(order).Kind == matchedOwn {
		return line + " " + t.say.Text("stack.matched_own")
	}
	return line + " " + t.say.Text("stack.matched_rival")
}

func stackRules(say text.Language) chat.Message {
	task := stackPuzzle{}.RestoreTask(stackExample)
	t := task.teller(say)
	answer, _ := task.Solve(nil)
	return stackInfo.Message(
		stackInfo.Heading(say.Text("stack.name")), show.Text(say.Text("stack.rules")), show.Divider(),
		t.stacked(task, answer), t.playOf(task, answer), show.Text(say.Text("stack.rules_example")),
		show.Buttons(newStackButton(say, puzzle.Easy)),
	)
}
