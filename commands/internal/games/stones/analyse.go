package stones

import (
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
	const longestID = 100
	rules := chosenRules(c)
	fromHere := setup{Rules: rules, Level: stones.Perfect, Position: position.String()}
	playIt := playControl.Button(c.Say.Text("stones.button_play_this"), fromHere)
	buttons := show.Buttons(show.Only(len(playIt.ID) <= longestID, playIt), info.RulesButton(c.Say))
	var message chat.Message
	err = c.Work(play.Medium, func() error {
		message = analysis(c.Say, rules, position, buttons)
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(show.UnderHeading(message, show.Small(remark)))
}

// analysis says who wins, how and why.
func analysis(say text.Language, rules stones.Rules, p stones.Position, buttons show.Part) chat.Message {
	verdict := say.Text("stones.mover_loses")
	wins := rules.WinningMoves(p)
	var shown *stones.Move
	var moves []string
	for _, move := range wins {
		moves = append(moves, text.Bold(arrow(move)))
	}
	var winning string
	if len(wins) > 0 {
		verdict = say.Text("stones.mover_wins")
		shown = new(clearestWin(rules, p))
		winning = say.Count("stones.winning_moves", int64(len(wins)), text.Str("moves", strings.Join(moves, ", ")))
	}
	var variant string
	if rules != stones.Sliding {
		variant = rulesName(say, rules)
	}
	return info.Message(
		info.Heading(verdict), show.OrFile("stones.txt", show.Text(winning)), show.Text(idea(say, rules, p, shown)...),
		pairsPicture(say, rules, p, shown), show.Small(say.Text(text.Variant("stones.pairing_", rules))),
		buttons, show.Small(text.Facts(variant, text.Code(p.String()))),
	)
}

// clearestWin prefers a move that narrows a gap, as the ideas speak of those.
func clearestWin(rules stones.Rules, p stones.Position) stones.Move {
	for _, move := range rules.WinningMoves(p) {
		narrows := func(pair stones.Pair) bool { return pair.Right == move.From }
		if rules == stones.Sliding && slices.ContainsFunc(rules.Pairs(p), narrows) {
			return move
		}
	}
	return rules.BestMove(p)
}

// idea gives the simplest reason that fits a position. The win is nil if there is none.
func idea(say text.Language, rules stones.Rules, p stones.Position, win *stones.Move) []string {
	open := slices.DeleteFunc(rules.Pairs(p), func(pair stones.Pair) bool { return pair.Value == 0 })
	simple := rules == stones.Sliding && len(open) <= 2
	switch {
	case simple && win == nil && len(open) == 0:
		return []string{say.Text("stones.idea_all_closed")}
	case simple && win == nil:
		return []string{say.Text("stones.idea_already_equal")}
	case simple && len(open) == 1:
		return []string{say.Text("stones.idea_close", text.Str("move", arrow(*win)))}
	case simple:
		return []string{say.Text("stones.idea_equal", text.Str("move", arrow(*win)))}
	case win == nil:
		return []string{say.Text("stones.idea_balance"), say.Text("stones.why_zero")}
	}
	lines := []string{say.Text("stones.idea_balance")}
	const mostPairs = 6
	if pairs := rules.Pairs(p.After(*win)); len(pairs) <= mostPairs {
		var values []string
		for _, pair := range pairs {
			values = append(values, strconv.Itoa(pair.Value))
		}
		left := text.Str("values", say.List(values))
		lines = append(lines, say.Text("stones.why_after", text.Str("move", arrow(*win)), left))
	}
	return lines
}
