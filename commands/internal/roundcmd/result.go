package roundcmd

import (
	"unicode/utf8"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/round"
)

// announcement is what the channel is told when a round closes.
func (d *Desk) announcement(c *play.Call, s sheet) []chat.Message {
	c = c.In(c.ToChannel)
	messages := []chat.Message{{Text: text.Lines(title(c.Say, s), c.Say.Text("night.skipped"))}}
	if !s.Skipped {
		messages[0] = d.result(c, s)
	}
	if s.Night.Final {
		messages = append(messages, podium(c, s.Night.ID))
	}
	return messages
}

func (d *Desk) result(c *play.Call, s sheet) chat.Message {
	all := s.ranked(c)
	message := d.challenge(s.Game).Reveal(c, s.Task)
	heading := text.Lines(title(c.Say, s), c.Say.Text("round.closed"))
	if s.Variants {
		message.Text = text.Lines(message.Text, c.Say.Text("round.versions_differ"))
	}
	story := text.Paragraphs(heading, message.Text, d.howItWent(c.Say, s, round.Summarise(all)))

	// Only those who solved it are named in public.
	var best []string
	for _, e := range all {
		if e.Attempt.Solved {
			best = append(best, resultLine(c.Say, s, e))
		}
	}
	totalsTitle, totals := runningTotals(c, s)
	const mostLines = 10
	for lines := mostLines; lines > 0; lines-- {
		message.Text = text.Paragraphs(story, topOf(c.Say, "", best, lines), topOf(c.Say, totalsTitle, totals, (lines+1)/2))
		if utf8.RuneCountInString(message.Text) <= chat.MaxText {
			break
		}
	}

	message.Rows = play.Rows(2, s.afterwardsButtons(c.Say)...)
	if s.Night.ID != "" && !s.Night.Final && !s.Night.Passed {
		onward := s.stepButton(c.Say, next)
		onward.Style = chat.Primary
		message.Rows = append(play.Rows(2, onward, s.stepButton(c.Say, end)), message.Rows...)
	}
	return message
}

func (d *Desk) howItWent(say text.Language, s sheet, group round.Summary) string {
	if group.Players == 0 {
		return say.Text("round.nobody_played")
	}
	lines := []string{say.Text("round.solved_by", text.Int("solved", group.Solved), text.Int("players", group.Players))}
	if group.Solved > 0 {
		lines = append(lines, say.Text("round.mean_tries", text.Str("tries", say.Decimal(group.MeanTries, 1))))
	}
	if group.MadeBy > 0 {
		mistake := text.Str("mistake", d.challenge(s.Game).Mistake(say, group.Mistake))
		lines = append(lines, say.Count("round.commonest_mistake", int64(group.MadeBy), mistake))
	}
	return text.Lines(lines...)
}

// runningTotals is the table that the round has just changed, if a podium does not follow.
func runningTotals(c *play.Call, s sheet) (heading string, lines []string) {
	switch {
	case s.Night.Final:
		return "", nil
	case s.Night.ID != "":
		return c.Say.Text("night.so_far"), standingLines(c.Say, scorers(table(c, s.Night.ID)))
	case s.Counts:
		return c.Say.Text("standings.title"), standingLines(c.Say, scorers(table(c, "")))
	}
	return "", nil
}

func topOf(say text.Language, heading string, lines []string, most int) string {
	if len(lines) == 0 {
		return ""
	}
	top := text.Lines(heading, text.Lines(lines[:min(most, len(lines))]...))
	if len(lines) > most {
		return text.Lines(top, say.Count("round.and_more", int64(len(lines)-most)))
	}
	return top
}

// resultLine shows being right apart from time, and time only where it counted.
func resultLine(say text.Language, s sheet, e round.Entry) string {
	line := say.Text("round.state_unsolved", playerName(say, e.Player), tries(say, e))
	if e.Attempt.Solved {
		line = say.Text("round.state_solved", playerName(say, e.Player), tries(say, e))
	}
	if !e.Attempt.Solved || s.Skipped {
		return line
	}
	if s.Clock.Timed() {
		line += " · " + say.Text("round.seconds", text.Int("seconds", e.Seconds))
	}
	return placeMark(e.Place) + line + " · " + say.Count("standings.points", int64(e.Points))
}

func (d *Desk) resultsPage(c *play.Call) (chat.Reply, error) {
	s, err := clickedSheet(c)
	if err != nil {
		return chat.Reply{}, err
	}
	if !s.Closed {
		return chat.Reply{}, c.Refuse("round.still_open")
	}
	all := s.ranked(c)
	var lines []string
	for _, e := range all {
		if e.Attempt.Solved || e.Player.ID == c.Member.ID || s.hostedBy(c) {
			lines = append(lines, resultLine(c.Say, s, e))
		}
	}
	heading := text.Lines(title(c.Say, s), d.howItWent(c.Say, s, round.Summarise(all)))
	return c.Reply(page(c, heading, lines, pageControl, s.ID))
}
