package roundcmd

import (
	"unicode/utf8"

	"pondbot/commands/chat"
	"pondbot/commands/internal/history"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/rounds"
	"pondbot/commands/internal/text"
	"pondbot/engine/round"
	"pondbot/engine/session"
)

// resultPost is what the channel is told when a round closes. Only those who solved it are named.
func (h Handlers) resultPost(c *play.Call, id string) (chat.Message, error) {
	const mostLines = 10
	r, err := h.find(c, id)
	if err != nil {
		return chat.Message{}, err
	}
	c = c.StartedIn(r.Locale).To(chat.Public)
	if r.Skipped {
		return chat.Message{Text: text.Lines(h.title(c.Say, r), c.Say.Text("night.skipped"))}, nil
	}
	best, err := h.resultLines(c, r, 0, min(r.Tally.Solved, mostLines))
	if err != nil {
		return chat.Message{}, err
	}
	totalsTitle, totals, err := h.runningTotals(c, r)
	if err != nil {
		return chat.Message{}, err
	}

	message := h.game(r).Solution(c, r.Task)
	if r.Variants {
		message.Text = text.Lines(message.Text, c.Say.Text("round.versions_differ"))
	}
	story := text.Paragraphs(text.Lines(h.title(c.Say, r), c.Say.Text("round.closed")), message.Text, h.howItWent(c.Say, r))
	totalLines := standingLines(c.Say, totals, 0, mostLines)
	for lines := mostLines; lines > 0; lines-- {
		message.Text = text.Paragraphs(story,
			topOf(c.Say, "", best, lines, r.Tally.Solved), topOf(c.Say, totalsTitle, totalLines, (lines+1)/2, len(totals)))
		if utf8.RuneCountInString(message.Text) <= chat.MaxText {
			break
		}
	}
	message.Rows = play.Rows(2, rounds.AfterwardsButtons(c.Say, r.ID)...)
	if awaitsHost(c, r) {
		message.Rows = append(play.Rows(2, play.Primary(stepButton(c.Say, r, next)), stepButton(c.Say, r, end)), message.Rows...)
	}
	return message, nil
}

func (h Handlers) howItWent(say text.Language, r rounds.Round) string {
	group := r.Tally
	if group.Players == 0 {
		return say.Text("round.nobody_played")
	}
	lines := []string{say.Text("round.solved_by", text.Int("solved", group.Solved), text.Int("players", group.Players))}
	if group.Solved > 0 {
		lines = append(lines, say.Text("round.mean_tries", text.Str("tries", say.Decimal(float64(group.Tries)/float64(group.Solved), 1))))
	}
	if common := group.CommonestMistake(); common.Players > 0 {
		lines = append(lines, say.Count("round.commonest_mistake", int64(common.Players), text.Str("mistake", h.game(r).Mistake(say, common.Mistake))))
	}
	return text.Lines(lines...)
}

// runningTotals is the table that the round has just changed, if a podium does not follow.
func (h Handlers) runningTotals(c *play.Call, r rounds.Round) (heading string, table []round.Standing, err error) {
	if r.Night.Final || (r.Night.ID == "" && !r.Official) {
		return "", nil, nil
	}
	if heading = c.Say.Text("standings.title"); r.Night.ID != "" {
		heading = c.Say.Text("night.so_far")
	}
	table, err = h.table(c, r.Night.ID)
	return heading, scorers(table), err
}

// topOf shows the first few lines of so many in all.
func topOf(say text.Language, heading string, lines []string, most, all int) string {
	if len(lines) == 0 {
		return ""
	}
	top := text.Lines(heading, text.Lines(lines[:min(most, len(lines))]...))
	if all > most {
		return text.Lines(top, say.Count("round.and_more", int64(all-most)))
	}
	return top
}

func (h Handlers) resultLines(c *play.Call, r rounds.Round, offset, limit int) (lines []string, err error) {
	err = h.Store.Read(c.Context, func(sql *session.SQL) {
		for _, result := range history.Results(sql, c.Channel, r.ID, offset, limit) {
			lines = append(lines, resultLine(c.Say, r, result))
		}
	})
	return lines, err
}

func stateLine(say text.Language, r rounds.Round, result history.Result) string {
	name := text.Str("name", play.ShortName(say, chat.Member{ID: result.Player.ID, Name: result.Player.Name}, history.NameLength, result.Namesake))
	tries := text.Str("tries", say.Count("round.tries", int64(result.Attempt.Tries)))
	switch {
	case result.Attempt.Solved:
		return say.Text("round.state_solved", name, tries)
	case result.Attempt.Done || r.Closed:
		return say.Text("round.state_unsolved", name, tries)
	}
	return say.Text("round.state_playing", name, tries)
}

// resultLine shows being right apart from time, and time only where it counted.
func resultLine(say text.Language, r rounds.Round, result history.Result) string {
	line := stateLine(say, r, result)
	if !result.Attempt.Solved || r.Skipped {
		return line
	}
	if r.Clock.Timed() {
		line += " · " + say.Text("round.seconds", text.Int("seconds", result.Seconds))
	}
	return placeMark(result.Place) + line + " · " + say.Count("standings.points", int64(result.Points))
}

// ownResult refuses while the round is open.
func (h Handlers) ownResult(c *play.Call, r rounds.Round) (own history.Result, played bool, err error) {
	if !r.Closed {
		return own, false, c.Refuse("round.still_open")
	}
	err = h.Store.Read(c.Context, func(sql *session.SQL) { own, played = history.FindResult(sql, c.Channel, r.ID, c.Member.ID) })
	return own, played, err
}

// resultsPage lists everybody to the host, and to others those who solved it and themselves.
func (h Handlers) resultsPage(c *play.Call, wanted page) (chat.Reply, error) {
	return h.onNamed(func(c *play.Call, r rounds.Round) (chat.Reply, error) {
		own, played, err := h.ownResult(c, r)
		if err != nil {
			return chat.Reply{}, err
		}
		listed, last := r.Tally.Solved, []string(nil)
		if r.Host.ID == c.Member.ID {
			listed = r.Tally.Players
		} else if played && !own.Attempt.Solved {
			last = []string{resultLine(c.Say, r, own)}
		}
		wanted, pages := wanted.within(listed + len(last))
		lines, err := h.resultLines(c, r, wanted.start(), min(perPage, listed-wanted.start()))
		if err != nil {
			return chat.Reply{}, err
		}
		if wanted.Number == pages-1 {
			lines = append(lines, last...)
		}
		return c.Reply(wanted.draw(c.Say, pageControl, text.Lines(h.title(c.Say, r), h.howItWent(c.Say, r)), lines, pages))
	})(c, wanted.Of)
}

func (h Handlers) review(c *play.Call, r rounds.Round) (chat.Reply, error) {
	own, played, err := h.ownResult(c, r)
	if err == nil && !played {
		err = c.Refuse("round.did_not_play")
	}
	if err != nil {
		return chat.Reply{}, err
	}
	review, err := h.game(r).ReviewResult(c, own)
	if err != nil {
		return chat.Reply{}, err
	}
	review.Text = text.Paragraphs(text.Lines(h.title(c.Say, r), resultLine(c.Say, r, own)), review.Text)
	return c.Reply(review)
}
