package round

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// This file draws a round as it stands, for everybody in a room.

// A stage lists so few that a missing name tells nothing.
const stageWinners, stageRows = 3, 5

// OfBoard is the ID of the round that a board is in, if it is in one.
func OfBoard(boardID string) (id string, inRound bool) {
	id, _, inRound = strings.Cut(boardID, attemptMark)
	return id, inRound
}

func (r Round) subject() chat.Subject { return play.RoundSubject.Named(r.ID) }

// newsOf marks a message as one that a view of the round says better.
func newsOf(r Round, message chat.Message) chat.Message {
	message.About = r.subject()
	return message
}

// View draws a round or, if it is in a night, the latest round of that.
func (h Handlers) View(c *play.Call, id string) (chat.Message, error) {
	var r Round
	var own Result
	var found, played, hasMoreTime bool
	err := c.Records.Read(func(tx *store.Tx) {
		r, found = findRound(tx, c.Channel, id)
		if found && r.inNight() && !r.Current {
			r = queryRounds(tx, `WHERE channel = ? AND night = ? ORDER BY id DESC LIMIT 1`, c.Channel, r.Night.ID)[0]
		}
		own, played = r.resultOf(tx, c.Member)
		hasMoreTime = !own.Solved && !r.moreTimeFor(tx, c.Member.ID).IsZero()
	})
	if err != nil || !found {
		return chat.Message{}, cmp.Or(err, chat.ErrNoView)
	}
	stage, standing, err := h.stage(c, r)
	message := h.game(r).Info().Message(
		show.If(played && stage.Phase != chat.Podium, h.ownOutcome(c.Say, r, own)),
		standing,
		show.If(hasMoreTime, show.Buttons(PlayButton(c.Say, r.ID))),
		h.playersButtons(c, r, own, played),
		show.If(mayHost(c, r.Host), hostsButtons(c.Say, r)),
	)
	if step := r.nextStep(); step != "" && mayHost(c, r.Host) {
		stage.Next = stageButton(c.Say, r, step)
	}
	message.Stage = &stage
	message.Subject = r.subject()
	return message, err
}

// stage also returns the caller's own line of the table.
func (h Handlers) stage(c *play.Call, r Round) (s chat.Stage, own show.Part, err error) {
	say := c.Say
	game := h.game(r)
	s = chat.Stage{
		Phase: r.phase(), Icon: game.Info().Icon, Title: say.Text(game.Info().Title),
		Occasion: text.Bare(r.occasion(say)), Headline: text.Spans(say.Text(game.Goal)),
	}
	switch s.Phase {
	case chat.Briefing:
		s.Rules = lesson(game.Rules(say))
		if r.Night.Auto {
			s.Until = r.Clock.Opened.Add(r.Clock.Paused)
		}
		return s, nil, nil
	case chat.Playing:
		s.Players = r.Tally.Players
		s.Done = r.Tally.Done
		if r.Clock.isTimed() || !r.Clock.Due.IsZero() {
			s.Until = r.Clock.Deadline()
		}
		if r.Clock.isShort() {
			s.Length = r.Clock.Length
		}
		return s, nil, nil
	case chat.Results, chat.Podium:
	}
	var t table
	if r.showsTable() {
		t, err = loadTable(c, tableOf(r))
	}
	t.putOn(&s, say)
	if s.Phase == chat.Podium {
		s.Icon = "🌙"
		s.Title = say.Text("night.final")
		s.Occasion = ""
		s.Headline = text.Spans(t.verdict(say))
	} else if err == nil {
		err = h.putWinnersOn(&s, c, r)
	}
	return s, t.ownLine(c), err
}

// lesson is a game's rules without their heading and the ways to try them.
func lesson(rules chat.Message) show.Part {
	return slices.DeleteFunc(rules.Blocks, func(b chat.Block) bool {
		namesCommand := slices.ContainsFunc(b.Spans, func(s chat.Span) bool { return s.Kind == chat.Slash })
		return b.Kind == chat.Heading || b.Kind == chat.Controls || namesCommand
	})
}

func (h Handlers) putWinnersOn(s *chat.Stage, c *play.Call, r Round) error {
	say := c.Say
	if r.Night.Auto && r.Current {
		s.Until = r.Night.NextAt
	} else if r.Night.Auto {
		s.Until = r.podiumAt()
	}
	if r.Skipped {
		s.Headline = text.Spans(say.Text("night.skipped"))
		return nil
	}
	if r.isHomework() {
		s.Headline = text.Spans(r.solvedBy(say))
		return nil
	}
	best, err := play.Read(c, func(tx *store.Tx) []Result {
		return r.someResults(tx, 0, min(r.Tally.Solved, stageWinners))
	})
	var winners []string
	for _, result := range best {
		detail := h.game(r).Info().Tries(say, result.Tries)
		if r.Clock.isTimed() {
			detail = text.Facts(detail, say.Text("round.seconds", text.Int("seconds", result.Seconds)))
		}
		name := playerName(say, result)
		s.Winners = append(s.Winners, chat.Standing{
			Place: result.Place, Name: text.Spans(text.Join(" ", teamIcons[result.Team], name)),
			Detail: detail, Score: "+" + strconv.Itoa(result.Points),
		})
		if result.Place == 1 {
			winners = append(winners, name)
		}
	}
	s.Headline = text.Spans(winnersLine(say, winners))
	if winners == nil {
		s.Headline = text.Spans(say.Text("stage.no_winner"))
	}
	return err
}

func (t table) putOn(s *chat.Stage, say text.Language) {
	for _, row := range t.rows[:min(len(t.rows), stageRows)] {
		name := text.Join(" ", teamIcons[t.teamOf[row.Member.ID]], t.name(say, row))
		s.Table = append(s.Table, chat.Standing{Place: row.Place, Name: text.Spans(name), Score: pointsOf(say, row)})
	}
	for _, team := range t.teams {
		name := text.Spans(teamName(say, team.team))
		s.Teams = append(s.Teams, chat.Standing{Place: team.place, Name: name, Score: team.score(say)})
	}
}

// verdict says who has won a night or a season.
func (t table) verdict(say text.Language) string {
	best := t.winningTeams()
	switch {
	case t.rows == nil:
		return say.Text("night.no_points")
	case len(best) == 1:
		return say.Text("night.team_wins", text.Str("team", teamWord(say, best[0])))
	case t.teams != nil:
		return say.Text("round.many_winners")
	}
	return winnersLine(say, t.winners(say))
}

// ViewSeason draws the podium of a season that has ended.
func ViewSeason(c *play.Call, number string) (chat.Message, error) {
	final, err := loadSeason(c, number)
	if err != nil || final.season.Community != c.Community || final.season.Running {
		return chat.Message{}, cmp.Or(err, chat.ErrNoView)
	}
	stage := chat.Stage{
		Phase: chat.Podium, Icon: "🏆", Title: final.season.Name, Occasion: c.Say.Text("season.over"),
		Headline: text.Spans(final.verdict(c.Say)),
	}
	final.putOn(&stage, c.Say)
	message := show.Message(gold, final.ownLine(c))
	message.Stage = &stage
	message.Subject = play.SeasonSubject.Named(number)
	return message, nil
}

// ViewPlan draws the notice of the channel's planned night.
func (h Handlers) ViewPlan(c *play.Call) (chat.Message, error) {
	p, err := plannedHere(c)
	if err != nil || p.ID == "" {
		return chat.Message{}, cmp.Or(err, chat.ErrNoView)
	}
	cancel := show.Danger(cancelControl.Button(c.Say.Text("night.button_cancel"), p.ID))
	cancel.For = chat.Audience{Moderators: true, Member: p.Settings.Host.ID}
	message := h.notice(c.Say, p)
	message.Blocks = append(message.Blocks, show.Buttons(cancel)...)
	message.Subject = p.subject()
	message.About = ""
	return message, nil
}
