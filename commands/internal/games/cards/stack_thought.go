package cards

// This file words the steps of a Stack's solution.

import (
	"slices"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/cards"
)

var choiceKeys = [...]text.Key{
	cards.OnlySafe:  "stack.lay_only_safe",
	cards.LastLeft:  "stack.lay_last_left",
	cards.TwinFirst: "stack.lay_twin_first",
	cards.MostHeld:  "stack.lay_most_held",
	cards.AnyCard:   "stack.lay_any",
}

// thought is a step in a few lines.
func (t teller) thought(task stackTask, thought cards.Thought) []string {
	table := task.At(thought.Begun).Table
	lines := []string{t.say.Text("stack.think_place",
		text.Int("place", len(thought.Begun)+1), text.Str("table", t.cards(table)))}
	if thought.DeadEnd != nil {
		return append(lines, t.failing(task, thought)...)
	}
	var failed string
	if len(thought.Failed) > 0 {
		failed = t.say.Text("stack.think_failed", text.Str("cards", t.cards(thought.Failed)))
	}
	choice := t.say.Text(choiceKeys[thought.Choice], text.Str("card", t.cards(thought.Line)))
	return append(lines, text.Join(" ", failed, choice))
}

// failing plays a line out, and says why it is lost and what that rules out.
func (t teller) failing(task stackTask, thought cards.Thought) []string {
	whole := slices.Concat(thought.Begun, thought.Line)
	spot := task.At(whole)
	played := t.turns(task, slices.Concat(whole, spot.Hand))[len(thought.Begun):len(whole)]
	return slices.Concat(
		[]string{t.say.Text("stack.think_suppose", text.Str("cards", t.cards(thought.Line)))},
		played,
		t.deadEnd(spot, *thought.DeadEnd),
		[]string{t.ruledOut(thought)},
	)
}

func (t teller) deadEnd(spot cards.Spot, d cards.DeadEnd) []string {
	hand := slices.Sorted(slices.Values(spot.Hand))
	held := text.Str("held", t.cards(slices.Sorted(slices.Values(d.Held))))
	rival := text.Str("rival", t.cards(d.Rival))
	var why string
	switch {
	case d.Trouble == cards.Blocked:
		return []string{t.say.Text("stack.dead_blocked", held)}
	case d.Trouble == cards.Buried && len(d.Rival) == 1:
		why = t.say.Text("stack.dead_buried_first", held)
	case d.Trouble == cards.Buried:
		why = t.say.Text("stack.dead_buried", held, rival)
	case d.Trouble == cards.TooLate:
		others := slices.DeleteFunc(slices.Clone(hand), func(card int) bool { return slices.Contains(d.Held, card) })
		why = t.say.Count("stack.dead_too_late", int64(len(d.Rival)), held, rival, text.Str("others", t.cards(others)))
	case len(d.Rival) == 0:
		why = t.say.Count("stack.dead_takes", int64(d.Takes), held) + " " + t.say.Text("stack.dead_no_takers")
	default:
		why = t.say.Count("stack.dead_takes", int64(d.Takes), held) + " " + t.say.Text("stack.dead_takers", rival)
	}
	left := t.say.Text("stack.think_left", text.Str("hand", t.cards(hand)), text.Str("coming", t.cards(spot.Coming)))
	return []string{left, why}
}

// ruledOut is what a failing line shows.
func (t teller) ruledOut(thought cards.Thought) string {
	lost := thought.Line[:thought.Lost]
	var exhausted string
	if len(lost) < len(thought.Line) {
		exhausted = t.say.Text("stack.think_exhausted", text.Str("cards", t.cards(lost)))
	}
	last := len(lost) - 1
	card := text.Str("card", t.cards(lost[last:]))
	verdict := t.say.Text("stack.think_not_here", card, text.Int("place", len(thought.Begun)+1))
	if last > 0 {
		verdict = t.say.Text("stack.think_not_after", card, text.Str("cards", t.cards(lost[:last])))
	}
	return text.Join(" ", exhausted, verdict)
}

// worked is the whole solution as a file, since its steps are too many for a screen.
func (t teller) worked(task stackTask) show.Part {
	thoughts, _ := task.WorkOut()
	hands := text.Lines(t.row(labelA, task.Hands[cards.A]), t.row(labelB, task.Hands[cards.B]))
	parts := []string{hands, t.say.Text("stack.legend")}
	for _, thought := range thoughts {
		parts = append(parts, text.Lines(t.thought(task, thought)...))
	}
	return show.Files(chat.File{Name: "why.txt", Data: []byte(text.Bare(strings.Join(parts, "\n\n")) + "\n")})
}
