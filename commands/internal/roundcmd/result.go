package roundcmd

import (
	"strconv"

	"pondbot/commands/chat"
	"pondbot/commands/internal/history"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/rounds"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/session"
)

// resultPost is what the channel is told when a round closes. Only those who solved it are named.
func (h Handlers) resultPost(c *play.Call, id string) (chat.Message, error) {
	const mostLines = 5
	r, err := h.find(c, id)
	if err != nil {
		return chat.Message{}, err
	}
	say, info := c.StartedIn(r.Locale).ToChannel, h.game(r).Info()
	if r.Skipped {
		return inSpotlight(r, info.Message(h.title(say, r), show.Text(say.Text("night.skipped")))), nil
	}
	best, err := h.someResults(c, r, 0, min(r.Tally.Solved, mostLines))
	if err != nil {
		return chat.Message{}, err
	}
	leading, hasTable, err := leader(c, say, r)
	if err != nil {
		return chat.Message{}, err
	}
	var winners, lines []string
	for _, result := range best {
		if lines = append(lines, h.resultLine(say, r, result)); result.Place == 1 {
			winners = append(winners, playerName(say, result))
		}
	}
	if more := r.Tally.Solved - len(best); more > 0 {
		lines = append(lines, say.Count("round.and_more", int64(more)))
	}
	heading := winnersLine(say, winners)
	if r.Tally.Players == 0 {
		heading = say.Text("round.nobody_played")
	}
	return inSpotlight(r, show.Message(gold,
		show.Heading(heading), show.Small(text.Facts(info.Icon+" "+say.Text(info.Title), rounds.Occasion(say, r))),
		show.Text(lines...), show.Small(h.howItWent(say, r)), leading, show.If(!r.Night.NextAt.IsZero() && awaitsHost(c, r),
			show.Text(say.Text("night.next_round", text.Str("when", text.Countdown(r.Night.NextAt))))),
		show.Buttons(append(rounds.AfterwardsButtons(say, r.ID),
			show.Only(hasTable, tableControl.Button(say.Text("standings.button_table"), r.ID)), hostButton(say, r),
			show.Only(awaitsHost(c, r), show.Primary(stepButton(say, r, next))))...),
	)), nil
}

func winnersLine(say text.Language, winners []string) string {
	switch len(winners) {
	case 0:
		return say.Text("round.nobody_solved")
	case 1:
		return say.Text("round.winner", text.Str("name", winners[0]))
	case 2:
		return say.Text("round.winners", text.Str("names", say.List(winners)))
	}
	return say.Text("round.many_winners")
}

// leader says who leads the table that the round has changed, if it has changed one and no podium follows.
func leader(c *play.Call, say text.Language, r rounds.Round) (part show.Part, hasTable bool, err error) {
	if r.Night.Final || (r.Night.ID == "" && !r.Official) {
		return nil, false, nil
	}
	t, err := loadTable(c, tableOf(r))
	if t.teams != nil {
		return show.Text(t.teamLine(say)), true, err
	}
	if leaders := t.winners(say); len(leaders) == 1 {
		part = show.Small(say.Text("standings.leader", text.Str("name", leaders[0]), text.Int("points", t.rows[0].Points)))
	} else if len(leaders) > 1 {
		part = show.Small(say.Text("standings.leaders", text.Int("players", len(leaders)), text.Int("points", t.rows[0].Points)))
	}
	return part, len(t.rows) > 0, err
}

func (h Handlers) howItWent(say text.Language, r rounds.Round) string {
	group := r.Tally
	if group.Players == 0 {
		return ""
	}
	solved, mean, mistake := say.Text("round.solved_by", text.Int("solved", group.Solved), text.Int("players", group.Players)), "", ""
	average := text.Str("tries", say.Decimal(float64(group.Tries)/float64(max(1, group.Solved)), 1))
	if group.Solved > 1 && h.game(r).Info().TriesAreGuesses {
		mean = say.Text("round.mean_guesses", average)
	} else if group.Solved > 1 {
		mean = say.Text("round.mean_tries", average)
	}
	if common := group.CommonestMistake(); common.Players > 0 {
		mistake = say.Count("round.commonest_mistake", int64(common.Players), text.Str("mistake", h.game(r).Mistake(say, common.Mistake)))
	}
	return text.Lines(text.Join(" ", solved, mean), mistake)
}

func (h Handlers) someResults(c *play.Call, r rounds.Round, offset, limit int) (results []history.Result, err error) {
	err = c.Read(func(sql *session.SQL) { results = history.Results(sql, c.Channel, r.ID, offset, limit) })
	return results, err
}

func playerName(say text.Language, result history.Result) string {
	return play.ShortName(say, result.Member(), history.NameLength, result.Namesake)
}

func (h Handlers) effort(say text.Language, r rounds.Round, result history.Result) string {
	return text.Facts(text.Join(" ", rounds.TeamIcon(result.Team), playerName(say, result)), h.game(r).Info().Tries(say, result.Attempt.Tries))
}

func (h Handlers) stateLine(say text.Language, r rounds.Round, result history.Result) string {
	return rounds.StateMark(r, result) + " " + h.effort(say, r, result)
}

// resultLine shows being right apart from time, and time only where it counted.
func (h Handlers) resultLine(say text.Language, r rounds.Round, result history.Result) string {
	if !result.Attempt.Solved || r.Skipped {
		return h.stateLine(say, r, result)
	}
	var seconds string
	if r.Clock.Timed() {
		seconds = say.Text("round.seconds", text.Int("seconds", result.Seconds))
	}
	return placeMark(result.Place) + text.Facts(h.effort(say, r, result), seconds, text.Bold("+"+strconv.Itoa(result.Points)))
}
