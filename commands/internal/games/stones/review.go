package stones

import (
	"cmp"
	"slices"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/stones"
)

func (stonesPuzzle) Review(c *play.Request, v view) (message chat.Message, err error) {
	err = c.Work(play.Medium, func() error {
		if v.Scored {
			message = reviewTries(c, v.State)
		} else {
			message = reviewGame(c, v)
		}
		if v.State.isTask() {
			message.Blocks = append(message.Blocks, walkButton(c.Say, v.State.task())...)
		}
		return nil
	})
	return message, err
}

func reviewTries(c *play.Request, m match) chat.Message {
	say := c.Say
	opening := text.Str("move", arrow(clearestWin(m.task(), m.Start)))
	lines := []string{say.Text("stones.try_start", text.Str("squares", m.Start.String()), opening)}
	var lastSlip *stones.Slip
	for i, game := range m.tries() {
		try := say.Text("stones.try_number", text.Int("try", i+1))
		switch {
		case game.Slip != nil:
			lines = append(lines, slipLine(say, try, m.task(), game.Slip))
			lastSlip = game.Slip
		case game.Won && m.Resigned:
			lines = append(lines, say.Count("stones.try_resigned", int64(m.ToWin), text.Str("name", try)))
		case game.Won:
			lines = append(lines, say.Text("stones.try_flawless", text.Str("name", try)))
		default:
			lines = append(lines, say.Text("stones.try_on_track", text.Str("name", try)))
		}
	}
	if lastSlip == nil {
		return withStart(c, lines, m.task())
	}
	return withSlip(c, lines, m.task(), lastSlip)
}

// reviewGame shows the first move of each side that gave the win away. Its picture
// is of a member's slip, since there is more to learn from that than from the bot's.
func reviewGame(c *play.Request, v view) chat.Message {
	say := c.Say
	m := v.State
	slips := slices.DeleteFunc(slices.Clone(m.Slips[:]), func(slip *stones.Slip) bool { return slip == nil })
	slices.SortFunc(slips, func(a, b *stones.Slip) int { return cmp.Compare(a.Number, b.Number) })

	favoured := stones.First
	if m.Rules.Value(m.Start) == 0 {
		favoured = stones.Second
	}
	name := text.Str("name", playerName(v, favoured))
	lines := []string{say.Text("stones.review_start", text.Str("squares", m.Start.String()), name)}
	for _, slip := range slips {
		lines = append(lines, slipLine(say, playerName(v, slip.Side()), m.task(), slip))
	}
	byMember := func(slip *stones.Slip) bool { return v.Versus || slip.Side() == m.Starter }
	if i := slices.IndexFunc(slips, byMember); i >= 0 {
		return withSlip(c, lines, m.task(), slips[i])
	}
	if len(slips) == 0 {
		lines = append(lines, say.Text("stones.review_no_slip"))
	} else {
		lines = append(lines, say.Text("stones.review_only_bot"))
	}
	return withStart(c, lines, m.task())
}

// slipLine counts the moves of the side that slipped, as its player does.
func slipLine(say text.Language, who string, t stones.Task, slip *stones.Slip) string {
	return say.Text("stones.review_slip", text.Str("name", who), text.Int("number", ownMoveNumber(slip)),
		text.Str("played", arrow(slip.Played)), text.Str("better", arrow(clearestWin(t, slip.Before))))
}

func ownMoveNumber(slip *stones.Slip) int { return (slip.Number + 1) / 2 }

// withSlip ends a review with the position in which a win was given away, and the idea that would have kept it.
func withSlip(c *play.Request, lines []string, t stones.Task, slip *stones.Slip) chat.Message {
	when := c.Say.Text("stones.review_before", text.Str("played", arrow(slip.Played)))
	return reviewOf(c.Say, lines, t, slip.Before, when)
}

// withStart ends a review that has no slip to show.
func withStart(c *play.Request, lines []string, t stones.Task) chat.Message {
	return reviewOf(c.Say, lines, t, t.Start, c.Say.Text("stones.review_the_start"))
}

func reviewOf(say text.Language, lines []string, t stones.Task, p stones.Position, when string) chat.Message {
	var win *stones.Move
	if step, wins := t.Explain(p, nil); wins {
		win = &step.Move
	}
	return info.Message(
		info.Heading(say.Text("game.review_title")), show.Text(lines...), show.Divider(),
		show.Small(text.Facts(when, text.Code(p.String()))),
		show.Text(idea(say, t, p)...),
		pairsPicture(say, t.Rules, p, win),
	)
}
