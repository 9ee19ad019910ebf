package roundcmd

import (
	"slices"
	"strconv"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/history"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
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

// placeMark is a medal, or else "4) ": Discord would renumber "4." as a list, and so hide a shared place.
func placeMark(place int) string {
	if medals := []string{"🥇 ", "🥈 ", "🥉 "}; place <= len(medals) {
		return medals[place-1]
	}
	return strconv.Itoa(place) + ") "
}

// namer names a table's players, telling apart namesakes from anywhere in it.
func namer(say text.Language, table []round.Standing) func(round.Standing) string {
	named := map[string]int{}
	for _, row := range table {
		named[text.Clip(row.Player.Name, history.NameLength)]++
	}
	return func(row round.Standing) string {
		namesake := named[text.Clip(row.Player.Name, history.NameLength)] > 1
		return play.ShortName(say, chat.Member{ID: row.Player.ID, Name: row.Player.Name}, history.NameLength, namesake)
	}
}

// standingNames names those who have scored and stand in a place.
func standingNames(say text.Language, table []round.Standing, place int) (names []string) {
	name := namer(say, table)
	for _, row := range table {
		if row.Place == place && row.Points > 0 {
			names = append(names, name(row))
		}
	}
	return names
}

// standingLines words some of a table's rows.
func standingLines(say text.Language, table, rows []round.Standing) (lines []string) {
	name := namer(say, table)
	for _, row := range rows {
		line := text.Facts(name(row), say.Count("standings.points", int64(row.Points)))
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

// standings shows a page of a table. A private one has the caller's own row on every page.
func (h Handlers) standings(c *play.Call, wanted page) (chat.Reply, error) {
	table, err := h.table(c, wanted.Of)
	if err != nil {
		return chat.Reply{}, err
	}
	say, isNight := c.Say, wanted.Of != ""
	if len(table) == 0 && !isNight {
		return c.Reply(show.Message(gold, show.Heading(say.Text("standings.title")), show.Text(say.Text("standings.empty"))))
	}
	wanted, pages := wanted.within(len(table))
	shown := table[wanted.start():min(len(table), wanted.start()+perPage)]
	isOwn := func(row round.Standing) bool { return row.Player.ID == c.Member.ID }
	var own show.Part
	if i := slices.IndexFunc(table, isOwn); i >= 0 && c.Private() && !slices.ContainsFunc(shown, isOwn) {
		own = append(show.Divider(), show.Text(standingLines(say, table, table[i:i+1])...)...)
	}
	return c.Reply(show.Message(gold,
		show.If(isNight, show.Heading(say.Text("night.table"))),
		show.If(!isNight, show.Heading(say.Text("standings.title")), show.Small(say.Text("standings.span", text.Int("days", history.KeptDays)))),
		show.Text(standingLines(say, table, shown)...), own, wanted.turner(say, standingsControl, pages),
		show.If(!isNight, show.Buttons(askResetControl.Button(say.Text("standings.button_reset"), play.None{}))),
	))
}

func askToReset(c *play.Call) (chat.Reply, error) {
	if err := c.NeedModerator(); err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(show.Message(0, show.Text(c.Say.Text("standings.ask_reset")),
		show.Buttons(show.Danger(resetControl.Button(c.Say.Text("standings.button_confirm"), play.None{})))))
}

func (h Handlers) reset(c *play.Call) (chat.Reply, error) {
	if err := c.NeedModerator(); err != nil {
		return chat.Reply{}, err
	}
	channel := c.Channel
	h.Store.Write(func(sql *session.SQL) { history.ResetTotals(sql, channel) })
	return c.Reply(show.Note(c.Say.Text("standings.was_reset")))
}
