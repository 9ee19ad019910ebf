package stones

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/stones"
)

func analyse(c *play.Call) (chat.Reply, error) {
	if err := info.BarSolvers(c); err != nil {
		return chat.Reply{}, err
	}
	position, remark, err := readRemarkedPosition(c.Request, c.Text("position", ""))
	if err != nil {
		return chat.Reply{}, err
	}
	rules := chosenRules(c)
	fromHere := setup{Rules: rules, Level: stones.Perfect, Position: position.String()}
	playIt := playControl.Button(c.Say.Text("stones.button_play_this"), fromHere)
	buttons := show.Buttons(show.Only(len(playIt.ID) <= longestID, playIt), info.RulesButton(c.Say))
	var message chat.Message
	err = c.Work(play.Medium, func() error {
		message = analysis(c.Say, stones.Task{Rules: rules, Start: position}, buttons)
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(show.UnderHeading(message, show.Small(remark)))
}

// analysis says who wins, how and why.
func analysis(say text.Language, t stones.Task, buttons show.Part) chat.Message {
	rules := t.Rules
	p := t.Start
	verdict := say.Text("stones.mover_loses")
	wins := t.Wins(p)
	var shown *stones.Move
	var moves []string
	for _, move := range wins {
		moves = append(moves, text.Bold(arrow(move)))
	}
	var winning string
	if len(wins) > 0 {
		verdict = say.Text("stones.mover_wins")
		shown = new(clearestWin(t, p))
		winning = say.Count("stones.winning_moves", int64(len(wins)), text.Str("moves", strings.Join(moves, ", ")))
	}
	var variant string
	if rules != stones.Sliding {
		variant = rulesName(say, rules)
	}
	return info.Message(
		info.Heading(verdict), show.OrFile("stones.txt", show.Text(winning)), show.Text(idea(say, t, p)...),
		pairsPicture(say, rules, p, shown), show.Small(say.Text(text.Variant("stones.pairing_", rules))),
		buttons, show.Small(text.Facts(variant, text.Code(p.String()))),
	)
}

// clearestWin is the winning move that takes the lightest idea.
func clearestWin(t stones.Task, p stones.Position) stones.Move {
	step, _ := t.Explain(p, nil)
	return step.Move
}

// idea gives the simplest reason that fits a position.
func idea(say text.Language, t stones.Task, p stones.Position) []string {
	rules := t.Rules
	step, wins := t.Explain(p, nil)
	move := text.Str("move", arrow(step.Move))
	open := slices.DeleteFunc(rules.Pairs(p), func(pair stones.Pair) bool { return pair.Value == 0 })
	simple := rules == stones.Sliding && len(open) <= 2
	switch {
	case simple && !wins && len(open) == 0:
		return []string{say.Text("stones.idea_all_closed")}
	case simple && !wins:
		return []string{say.Text("stones.idea_already_equal")}
	case !wins:
		return []string{say.Text("stones.idea_balance"), say.Text("stones.why_zero")}
	case step.Idea == stones.Close:
		return []string{say.Text("stones.idea_close", move)}
	case step.Idea == stones.Equalise:
		return []string{say.Text("stones.idea_equal", move)}
	}
	// A pin takes the room of the rule, which whoever meets one knows by then.
	lines := []string{cmp.Or(pinLine(say, t, p), say.Text("stones.idea_balance"))}
	const mostPairs = 6
	if pairs := rules.Pairs(p.After(step.Move)); len(pairs) <= mostPairs {
		var values []string
		for _, pair := range pairs {
			values = append(values, strconv.Itoa(pair.Value))
		}
		left := text.Str("values", say.List(values))
		lines = append(lines, say.Text("stones.why_after", move, left))
	}
	return lines
}
