package round

import (
	"slices"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/community/scores"
	"pondbot/commands/internal/picture"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// podiumPost ends the night that a round was in.
func podiumPost(c *play.Call, roundID string) (chat.Message, error) {
	r, err := find(c, roundID)
	if err != nil {
		return chat.Message{}, err
	}
	var final table
	var nextNight plan
	err = c.Records.Read(func(tx *store.Tx) {
		final = nightTable(tx, c.Channel, r.Night.ID)
		nextNight = findPlan(tx, c.Channel)
	})
	say := c.StartedIn(r.Locale).ToChannel
	over := say.Text("night.final")
	var again string
	if nextNight.ID != "" {
		again = say.Text("night.see_you", nextNight.when())
	}
	if final.rows == nil {
		return newsOf(r, show.Message(gold, show.Heading(over), show.Text(say.Text("night.no_points"), again))), err
	}
	heading := winnersLine(say, final.winners(say))
	var podium show.Part
	if final.teams != nil {
		heading, podium = final.teamPodium(say)
	} else {
		podium = final.podium(say)
	}
	return newsOf(r, show.Message(gold,
		show.Heading(heading), show.Small(over), podium, show.Text(again), show.Buttons(tableButton(say, r)),
	)), err
}

func tableButton(say text.Language, r Round) chat.Button {
	return tableControl.Button(say.Text("standings.button_table"), r.ID)
}

// podium draws the table, and writes out any of the best whose name cannot be drawn.
func (t table) podium(say text.Language) show.Part {
	const mostListed = 10
	var drawing picture.Podium
	var undrawn []scores.Standing
	for i, row := range t.rows {
		step := picture.Standing{Place: row.Place, Name: row.Member.Name, Score: pointsOf(say, row)}
		drawing.Standings = append(drawing.Standings, step)
		if i < mostListed && !picture.CanWrite(row.Member.Name) {
			undrawn = append(undrawn, row)
		}
	}
	return append(podiumPicture(say, drawing, mostListed), show.Text(t.lines(say, undrawn)...)...)
}

// teamPodium has a step for each team that has scored.
func (t table) teamPodium(say text.Language) (heading string, podium show.Part) {
	const mostNamed, mostTopScorers = 12, 2
	var drawing picture.Podium
	for _, s := range t.teams {
		if s.tenths > 0 {
			step := picture.Standing{Place: s.place, Name: teamWord(say, s.team), Score: s.score(say)}
			drawing.Standings = append(drawing.Standings, step)
		}
	}
	heading = say.Text("round.many_winners")
	var lines []string
	if best := t.winningTeams(); len(best) == 1 {
		heading = say.Text("night.team_wins", text.Str("team", teamWord(say, best[0])))
		lines = append(lines, teamIcons[best[0]]+" "+say.ListSome(t.scorersOf(say, best[0]), mostNamed))
	}
	if top := t.winners(say); len(top) <= mostTopScorers {
		points := text.Str("points", pointsOf(say, t.rows[0]))
		lines = append(lines, say.Text("night.top_scorer", text.Str("names", say.List(top)), points))
	}
	return heading, slices.Concat(podiumPicture(say, drawing, maxTeams), show.Text(lines...))
}

// scorersOf leaves out the rest of the team, who beside the table would be known to have failed.
func (t table) scorersOf(say text.Language, team int) (names []string) {
	for _, row := range t.rows {
		if t.teamOf[row.Member.ID] == team {
			names = append(names, t.name(say, row))
		}
	}
	return names
}

func podiumPicture(say text.Language, drawing picture.Podium, mostListed int) show.Part {
	if drawing.Standings == nil {
		return nil
	}
	var top []string
	for _, s := range drawing.Standings[:min(len(drawing.Standings), mostListed)] {
		top = append(top, placeMark(s.Place)+text.Verbatim(s.Name)+", "+s.Score)
	}
	alt := say.Text("night.picture_alt", text.Str("places", strings.Join(top, "; ")))
	return show.Files(chat.File{Name: "podium.png", Data: drawing.PNG(), Alt: alt})
}
