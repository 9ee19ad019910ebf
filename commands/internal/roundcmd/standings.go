package roundcmd

import (
	"slices"
	"strconv"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/history"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/round"
	"pondbot/engine/session"
)

// table is a night's standings or, given no night, the channel's.
func (h Handlers) table(c *play.Call, nightID string) (table []round.Standing, err error) {
	channel, now, stale := c.Channel, time.Now(), false
	err = h.Store.Read(c.Context, func(sql *session.SQL) {
		if nightID != "" {
			table = history.NightStandings(sql, channel, nightID)
		} else if stale = history.TotalsAreStale(sql, channel, now); !stale {
			table = history.Standings(sql, channel)
		}
	})
	if stale {
		h.Store.Write(func(sql *session.SQL) { history.RefreshTotals(sql, channel, now) })
		err = h.Store.Read(c.Context, func(sql *session.SQL) { table = history.Standings(sql, channel) })
	}
	return table, err
}

// scorers is the part of a table that is shown off.
func scorers(table []round.Standing) []round.Standing {
	return slices.DeleteFunc(slices.Clone(table), func(row round.Standing) bool { return row.Points == 0 })
}

// placeMark is not "1.", which Discord would renumber as a list and so hide a shared place.
func placeMark(place int) string { return strconv.Itoa(place) + ") " }

// standingLines words some of a table's rows, telling apart namesakes from anywhere in it.
func standingLines(say text.Language, table []round.Standing, offset, limit int) (lines []string) {
	named := map[string]int{}
	for _, row := range table {
		named[text.Clip(row.Player.Name, history.NameLength)]++
	}
	for _, row := range table[offset:min(len(table), offset+limit)] {
		name := play.ShortName(say, chat.Member{ID: row.Player.ID, Name: row.Player.Name}, history.NameLength, named[text.Clip(row.Player.Name, history.NameLength)] > 1)
		line := say.Text("standings.row", text.Str("name", name), text.Str("points", say.Count("standings.points", int64(row.Points))))
		if row.Points > 0 {
			line = placeMark(row.Place) + line
		}
		lines = append(lines, line)
	}
	return lines
}

func (h Handlers) standingsTyped(c *play.Call) (chat.Reply, error) {
	if c.Bool("reset", false) {
		return h.reset(c)
	}
	return h.standings(c, page{})
}

func (h Handlers) standings(c *play.Call, wanted page) (chat.Reply, error) {
	table, err := h.table(c, wanted.Of)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(tablePage(c.Say, table, wanted))
}

func tablePage(say text.Language, table []round.Standing, wanted page) chat.Message {
	wanted, pages := wanted.within(len(table))
	lines := standingLines(say, table, wanted.start(), perPage)
	switch isNight := wanted.Of != ""; {
	case isNight && len(lines) == 0:
		return chat.Message{Text: text.Lines(say.Text("night.final"), say.Text("round.nobody_played"))}
	case isNight:
		return wanted.draw(say, standingsControl, say.Text("night.final"), lines, pages)
	case len(lines) == 0:
		return chat.Message{Text: say.Text("standings.empty")}
	}
	heading := text.Lines(say.Text("standings.title"), say.Text("standings.span", text.Int("days", history.KeptDays)))
	message := wanted.draw(say, standingsControl, heading, lines, pages)
	message.Rows = append(message.Rows, play.Rows(1, askResetControl.Button(say.Text("standings.button_reset"), play.None{}))...)
	return message
}

func askToReset(c *play.Call) (chat.Reply, error) {
	if err := c.NeedModerator(); err != nil {
		return chat.Reply{}, err
	}
	confirm := resetControl.Button(c.Say.Text("standings.button_confirm"), play.None{})
	confirm.Style = chat.Danger
	return c.Reply(chat.Message{Text: c.Say.Text("standings.ask_reset"), Rows: play.Rows(1, confirm)})
}

func (h Handlers) reset(c *play.Call) (chat.Reply, error) {
	if err := c.NeedModerator(); err != nil {
		return chat.Reply{}, err
	}
	channel := c.Channel
	h.Store.Write(func(sql *session.SQL) { history.ResetTotals(sql, channel) })
	return c.Reply(chat.Message{Text: c.Say.Text("standings.was_reset")})
}
