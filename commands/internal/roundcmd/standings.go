package roundcmd

import (
	"slices"

	"pondbot/commands/chat"
	"pondbot/commands/internal/history"
	"pondbot/commands/internal/paging"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/round"
	"pondbot/engine/session"
)

// standingsTyped shows the running season or else the channel's table.
func standingsTyped(c *play.Call) (chat.Reply, error) {
	if c.Bool("reset", false) {
		return reset(c)
	}
	season, running, err := runningSeason(c)
	if err != nil {
		return chat.Reply{}, err
	} else if running {
		return standings(c, paging.Page{Of: seasonTable(season.Number)})
	}
	return standings(c, paging.Page{})
}

// channelTable is the menu's value for the channel's table, as a value cannot be empty.
const channelTable = "here"

func standingsPicked(c *play.Call) (chat.Reply, error) {
	if c.Value(0) == channelTable {
		return standings(c, paging.Page{})
	}
	return standings(c, paging.Page{Of: c.Value(0)})
}

// standings shows a page of a table, with the caller's own row on every page.
func standings(c *play.Call, wanted paging.Page) (chat.Reply, error) {
	t, err := loadTable(c, wanted.Of)
	if err != nil {
		return chat.Reply{}, err
	}
	say, isChannel, isNight := c.Say, wanted.Of == "", wanted.Of != "" && t.season.Number == 0
	var others show.Part
	if !isNight {
		if others, err = tableMenu(c, wanted.Of); err != nil {
			return chat.Reply{}, err
		}
	}
	window := wanted.Window(len(t.rows), paging.Lines)
	shown := t.rows[window.From:window.To]
	isOwn := func(row round.Standing) bool { return row.Player.ID == c.Member.ID }
	var own show.Part
	if i := slices.IndexFunc(t.rows, isOwn); i >= 0 && !slices.ContainsFunc(shown, isOwn) {
		own = append(show.Divider(), show.Text(t.lines(say, t.rows[i:i+1])...)...)
	}
	return c.Reply(show.Message(gold,
		show.If(isNight, show.Heading(say.Text("night.table")), show.Text(t.teamLines(say)...), show.If(t.teams != nil, show.Divider())),
		show.If(isChannel, show.Heading(say.Text("standings.title")), show.Small(say.Text("standings.span", text.Int("days", history.KeptDays)))),
		show.If(t.season.Number != 0, seasonHeading(c, t.season)),
		show.If(len(t.rows) == 0 && !isNight, show.Text(say.Text("standings.empty"))),
		show.Text(t.lines(say, shown)...), own, window.Turner(say, standingsControl), others,
		show.If(isChannel && len(t.rows) > 0, show.Buttons(askResetControl.Button(say.Text("standings.button_reset"), play.None{}))),
	))
}

// tableMenu leads to the server's seasons and back, if it has had any.
func tableMenu(c *play.Call, shown string) (show.Part, error) {
	const mostSeasons = 24
	var seasons []history.Season
	err := c.Read(func(sql *session.SQL) { seasons = history.Seasons(sql, c.Community, mostSeasons) })
	menu := &chat.Menu{ID: pickTableControl.ID(play.None{}), Items: []chat.Item{{Value: channelTable, Label: c.Say.Text("standings.this_channel"), Selected: shown == ""}}}
	for _, s := range seasons {
		label := c.Say.Text("season.past", text.Str("name", s.Name))
		if s.Running {
			label = c.Say.Text("season.current", text.Str("name", s.Name))
		}
		menu.Items = append(menu.Items, chat.Item{Value: seasonTable(s.Number), Label: label, Selected: seasonTable(s.Number) == shown})
	}
	return show.If(seasons != nil, show.Menu(menu)), err
}

func askToReset(c *play.Call) (chat.Reply, error) {
	if err := c.NeedModerator(); err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(show.Message(0, show.Text(c.Say.Text("standings.ask_reset")),
		show.Buttons(show.Danger(resetControl.Button(c.Say.Text("standings.button_confirm"), play.None{})))))
}

func reset(c *play.Call) (chat.Reply, error) {
	if err := c.NeedModerator(); err != nil {
		return chat.Reply{}, err
	}
	channel := c.Channel
	c.Write(func(sql *session.SQL) { history.ResetTotals(sql, channel) })
	return c.Reply(show.Note(c.Say.Text("standings.was_reset")))
}
