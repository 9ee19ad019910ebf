package roundcmd

import (
	"slices"
	"strconv"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/round"
	"pondbot/engine/session"
)

// table adds up a night's rounds or, given no night, those that count for the channel.
// It is worked out from the entries each time, so erasing them is all that erasing takes.
func table(c *play.Call, nightID string) []round.Standing {
	counted := func(s sheet) bool {
		return s.Closed && !s.Skipped && ((nightID == "" && s.Counts) || (nightID != "" && s.Night.ID == nightID))
	}
	var all []round.Entry
	for _, s := range allSheets(c, counted) {
		all = append(all, s.entries(c)...)
	}
	return round.Standings(all)
}

// scorers is the part of a table that is shown off.
func scorers(table []round.Standing) []round.Standing {
	return slices.DeleteFunc(slices.Clone(table), func(row round.Standing) bool { return row.Points == 0 })
}

// placeMark is not "1.", which Discord would renumber as a list and so hide a shared place.
func placeMark(place int) string { return strconv.Itoa(place) + ") " }

func standingLines(say text.Language, table []round.Standing) []string {
	lines := make([]string, len(table))
	for i, row := range table {
		points := text.Str("points", say.Count("standings.points", int64(row.Points)))
		lines[i] = say.Text("standings.row", playerName(say, row.Player), points)
		if row.Points > 0 {
			lines[i] = placeMark(row.Place) + lines[i]
		}
	}
	return lines
}

// standings shows the channel's table, or turns the page of that or a night's.
func standings(c *play.Call) (chat.Reply, error) {
	if c.Bool("reset", false) {
		return reset(c)
	}
	var message chat.Message
	err := c.Work(play.Medium, func() error {
		message = tablePage(c, c.Arg(0), table(c, c.Arg(0)))
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(message)
}

func tablePage(c *play.Call, nightID string, table []round.Standing) chat.Message {
	lines := standingLines(c.Say, table)
	switch {
	case nightID != "" && len(lines) == 0:
		return chat.Message{Text: text.Lines(c.Say.Text("night.final"), c.Say.Text("round.nobody_played"))}
	case nightID != "":
		return page(c, c.Say.Text("night.final"), lines, standingsControl, nightID)
	case len(lines) == 0:
		return chat.Message{Text: c.Say.Text("standings.empty")}
	}
	heading := text.Lines(c.Say.Text("standings.title"), c.Say.Text("standings.span", text.Int("days", keptDays)))
	message := page(c, heading, lines, standingsControl, "")
	message.Rows = append(message.Rows, play.Rows(1, chat.Button{ID: askResetControl, Label: c.Say.Text("standings.button_reset")})...)
	return message
}

// page shows the page of lines that the pressed control asks for, or else the first.
func page(c *play.Call, heading string, lines []string, control, subject string) chat.Message {
	const perPage = 15
	pages := max(1, (len(lines)+perPage-1)/perPage)
	number := 0
	if pressed, _ := play.SplitID(c.Control); pressed == control {
		number = min(max(c.IntArg(1), 0), pages-1)
	}
	shown := lines[number*perPage : min(len(lines), (number+1)*perPage)]
	message := chat.Message{Text: text.Paragraphs(heading, text.Lines(shown...))}
	if pages > 1 {
		message.Text = text.Lines(message.Text, c.Say.Text("standings.page", text.Int("page", number+1), text.Int("pages", pages)))
		message.Rows = play.Rows(2,
			chat.Button{ID: play.ID(control, subject, strconv.Itoa(number-1)), Label: c.Say.Text("standings.button_back"), Disabled: number == 0},
			chat.Button{ID: play.ID(control, subject, strconv.Itoa(number+1)), Label: c.Say.Text("standings.button_more"), Disabled: number == pages-1})
	}
	return message
}

func askToReset(c *play.Call) (chat.Reply, error) {
	if err := c.NeedModerator(); err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(chat.Message{
		Text: c.Say.Text("standings.ask_reset"),
		Rows: play.Rows(1, chat.Button{ID: resetControl, Label: c.Say.Text("standings.button_confirm"), Style: chat.Danger}),
	})
}

// reset leaves the results themselves, which a teacher may still want to export.
func reset(c *play.Call) (chat.Reply, error) {
	if err := c.NeedModerator(); err != nil {
		return chat.Reply{}, err
	}
	err := c.Update(func(tx *session.Tx) error {
		for s := range sheets.All(tx, "") {
			if !s.Closed || !s.Counts {
				continue
			}
			s.Counts = false
			if err := s.save(tx); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(chat.Message{Text: c.Say.Text("standings.was_reset")})
}
