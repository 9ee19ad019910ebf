package round

import (
	"cmp"
	"strconv"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// resultPost is what the channel is told when a round closes. Only those who solved a contest are named.
func (h Handlers) resultPost(c *play.Call, id string) (chat.Message, error) {
	const mostLines = 5
	r, err := find(c, id)
	if err != nil {
		return chat.Message{}, err
	}
	say := c.StartedIn(r.Locale).ToChannel
	info := h.game(r).Info()
	if r.Skipped {
		return newsOf(r, info.Message(h.title(say, r), show.Text(say.Text("night.skipped")))), nil
	}
	if r.isHomework() {
		return newsOf(r, info.Message(
			h.title(say, r),
			show.Text(say.Text("round.closed"), cmp.Or(h.howItWent(say, r), say.Text("round.nobody_played"))),
			show.Buttons(append(afterwardsButtons(say, r.ID), hostButton(say, r))...),
		)), nil
	}
	shown := min(r.Tally.Solved, mostLines)
	best, err := play.Read(c, func(tx *store.Tx) []Result { return r.someResults(tx, 0, shown) })
	if err != nil {
		return chat.Message{}, err
	}
	leading, hasTable, err := leader(c, say, r)
	if err != nil {
		return chat.Message{}, err
	}
	var winners, lines []string
	for _, result := range best {
		lines = append(lines, h.resultLine(say, r, result))
		if result.Place == 1 {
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
	var nextRound string
	if r.Current && !r.Night.NextAt.IsZero() {
		nextRound = say.Text("night.next_round", text.Str("when", text.Countdown(r.Night.NextAt)))
	}
	buttons := append(afterwardsButtons(say, r.ID),
		show.Only(hasTable, tableButton(say, r)),
		hostButton(say, r),
		show.Only(r.Current, show.Primary(stepButton(say, r, next))))
	return newsOf(r, show.Message(gold,
		show.Heading(heading),
		show.Small(text.Facts(info.Label(say), r.occasion(say))),
		show.Text(lines...),
		show.Small(h.howItWent(say, r)),
		leading,
		show.Text(nextRound),
		show.Buttons(buttons...),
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
func leader(c *play.Call, say text.Language, r Round) (part show.Part, hasTable bool, err error) {
	if r.Night.Final || (!r.inNight() && !r.Official) {
		return nil, false, nil
	}
	t, err := loadTable(c, tableOf(r))
	if t.teams != nil {
		return show.Text(t.teamLine(say)), true, err
	}
	if t.rows == nil {
		return nil, false, err
	}
	leaders := t.winners(say)
	points := text.Int("points", t.rows[0].Points)
	if len(leaders) == 1 {
		return show.Small(say.Text("standings.leader", text.Str("name", leaders[0]), points)), true, err
	}
	return show.Small(say.Text("standings.leaders", text.Int("players", len(leaders)), points)), true, err
}

func (h Handlers) howItWent(say text.Language, r Round) string {
	group := r.Tally
	if group.Players == 0 {
		return ""
	}
	solved := r.solvedBy(say)
	if r.More != nil {
		return solved
	}
	var mean, mistake string
	average := text.Str("tries", say.Decimal(float64(group.Tries)/float64(max(1, group.Solved)), 1))
	if group.Solved > 1 && h.game(r).Info().TriesAreGuesses {
		mean = say.Text("round.mean_guesses", average)
	} else if group.Solved > 1 {
		mean = say.Text("round.mean_tries", average)
	}
	if common := group.commonestMistake(); common.Players > 0 {
		which := text.Str("mistake", h.game(r).Mistake(say, common.Mistake))
		mistake = say.Count("round.commonest_mistake", int64(common.Players), which)
	}
	return text.Lines(text.Join(" ", solved, mean), mistake)
}

func (r Round) solvedBy(say text.Language) string {
	solved, players := text.Int("solved", r.Tally.Solved), text.Int("players", r.Tally.Players)
	switch {
	case r.Tally.Players == 0:
		return say.Text("round.nobody_played")
	case r.More != nil:
		return say.Text("round.all_solved_by", solved, players)
	}
	return say.Text("round.solved_by", solved, players)
}

// tasksSolved is empty for a round with one.
func (r Round) tasksSolved(say text.Language, result Result) string {
	if r.More == nil {
		return ""
	}
	return say.Text("round.tasks_solved", text.Int("solved", result.TasksSolved()), text.Int("tasks", len(r.Tasks())))
}

func (h Handlers) effort(say text.Language, r Round, result Result) string {
	who := text.Join(" ", teamIcons[result.Team], playerName(say, result))
	return text.Facts(who, r.tasksSolved(say, result), h.game(r).Info().Tries(say, result.Tries))
}

func (h Handlers) stateLine(say text.Language, r Round, result Result) string {
	return r.stateMark(result) + " " + h.effort(say, r, result)
}

// resultLine shows being right apart from time, and time only where it counted.
func (h Handlers) resultLine(say text.Language, r Round, result Result) string {
	if result.Place == 0 || r.isHomework() {
		return h.stateLine(say, r, result)
	}
	var seconds string
	if r.Clock.isTimed() {
		seconds = say.Text("round.seconds", text.Int("seconds", result.Seconds))
	}
	points := text.Bold("+" + strconv.Itoa(result.Points))
	return placeMark(result.Place) + text.Facts(h.effort(say, r, result), seconds, points)
}
