package roundcmd

import (
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/picture"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/rounds"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/round"
)

// podiumPost ends the night that a round was in.
func (h Handlers) podiumPost(c *play.Call, roundID string) (chat.Message, error) {
	r, err := h.find(c, roundID)
	if err != nil {
		return chat.Message{}, err
	}
	final, err := loadTable(c, r.Night.ID)
	say := c.StartedIn(r.Locale).ToChannel
	over, again := say.Text("night.final"), ""
	if p, planned := plannedHere(c); planned {
		again = say.Text("night.see_you", text.Str("when", text.Date(p.At)))
	}
	if final.winners(say) == nil {
		return inSpotlight(r, show.Message(gold, show.Heading(over), show.Text(say.Text("night.no_points"), again))), err
	}
	heading, podium := winnersLine(say, final.winners(say)), final.podium(say)
	if final.teams != nil {
		heading, podium = final.teamPodium(say)
	}
	return inSpotlight(r, show.Message(gold, show.Heading(heading), show.Small(over), podium, show.Text(again),
		show.Buttons(tableControl.Button(say.Text("standings.button_table"), r.ID)))), err
}

// podium draws those who have scored, and writes out any of the best whose name cannot be drawn.
func (t table) podium(say text.Language) show.Part {
	const mostListed = 10
	var drawing picture.Podium
	var undrawn []round.Standing
	for i, row := range t.rows {
		if row.Points > 0 {
			drawing.Standings = append(drawing.Standings, picture.Standing{Place: row.Place, Name: row.Player.Name, Score: say.Count("standings.points", int64(row.Points))})
		}
		if row.Points > 0 && i < mostListed && !picture.CanWrite(row.Player.Name) {
			undrawn = append(undrawn, row)
		}
	}
	return append(podiumPicture(say, drawing, mostListed), show.Text(t.lines(say, undrawn)...)...)
}

func (t table) teamPodium(say text.Language) (heading string, podium show.Part) {
	const mostNamed = 12
	var drawing picture.Podium
	for _, s := range t.teams {
		drawing.Standings = append(drawing.Standings, picture.Standing{Place: s.place, Name: rounds.TeamWord(say, s.team), Score: s.score(say)})
	}
	heading, roster := say.Text("round.many_winners"), ""
	if best := t.teams[0].team; t.teams[1].place > 1 {
		var names []string
		for _, row := range t.rows {
			if t.teamOf[row.Player.ID] == best {
				names = append(names, t.name(say, row))
			}
		}
		heading, roster = say.Text("night.team_wins", text.Str("team", rounds.TeamWord(say, best))), rounds.TeamIcon(best)+" "+say.ListSome(names, mostNamed)
	}
	topScorer := ""
	if winners := t.winners(say); len(winners) <= 2 {
		topScorer = say.Text("night.top_scorer", text.Str("names", say.List(winners)), text.Str("points", say.Count("standings.points", int64(t.rows[0].Points))))
	}
	return heading, append(podiumPicture(say, drawing, len(t.teams)), show.Text(roster, topScorer)...)
}

func podiumPicture(say text.Language, drawing picture.Podium, mostListed int) show.Part {
	var top []string
	for _, s := range drawing.Standings[:min(len(drawing.Standings), mostListed)] {
		top = append(top, placeMark(s.Place)+text.Verbatim(s.Name)+", "+s.Score)
	}
	return show.Files(chat.File{Name: "podium.png", Data: drawing.PNG(), Alt: say.Text("night.picture_alt", text.Str("places", strings.Join(top, "; ")))})
}
