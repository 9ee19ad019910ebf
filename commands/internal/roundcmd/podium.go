package roundcmd

import (
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/picture"
	"pondbot/commands/internal/play"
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
	final, err := h.table(c, r.Night.ID)
	if err != nil {
		return chat.Message{}, err
	}
	say := c.StartedIn(r.Locale).ToChannel
	over, winners := say.Text("night.final"), standingNames(say, final, 1)
	if len(winners) == 0 {
		return show.Message(gold, show.Heading(over), show.Text(say.Text("night.no_points"))), nil
	}

	const mostListed = 10
	var drawing picture.Podium
	var top []string
	var undrawn []round.Standing
	for i, row := range scorers(final) {
		score := say.Count("standings.points", int64(row.Points))
		drawing.Standings = append(drawing.Standings, picture.Standing{Place: row.Place, Name: row.Player.Name, Score: score})
		if i >= mostListed {
			continue
		}
		top = append(top, placeMark(row.Place)+text.Verbatim(row.Player.Name)+", "+score)
		if !picture.CanWrite(row.Player.Name) {
			undrawn = append(undrawn, row)
		}
	}
	return show.Message(gold,
		show.Heading(winnersLine(say, winners)), show.Small(over),
		show.Files(chat.File{Name: "podium.png", Data: drawing.PNG(), Alt: say.Text("night.picture_alt", text.Str("places", strings.Join(top, "; ")))}),
		show.Text(standingLines(say, final, undrawn)...),
		show.Buttons(tableControl.Button(say.Text("standings.button_table"), r.ID)),
	), nil
}
