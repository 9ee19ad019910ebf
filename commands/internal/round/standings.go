package round

import (
	"slices"

	"pondbot/commands/chat"
	"pondbot/commands/internal/community/scores"
	"pondbot/commands/internal/paging"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/commands/internal/train"
	"pondbot/commands/store"
)

// standingsTyped shows the running season or else the channel's table.
func standingsTyped(c *play.Call) (chat.Reply, error) {
	if c.Bool("reset", false) {
		return reset(c)
	}
	var first paging.Page
	err := c.Records.Read(func(tx *store.Tx) {
		if season, running := scores.RunningSeason(tx, c.Community); running {
			first.Of = seasonTable(season.Number)
		}
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return standings(c, first)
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
	say := c.Say
	var heading, others, buttons show.Part
	switch {
	case wanted.Of == "":
		span := say.Text("standings.span", text.Int("days", play.KeptDays))
		heading = append(show.Heading(say.Text("standings.title")), show.Small(span)...)
		reset := askResetControl.Button(say.Text("standings.button_reset"), play.None{})
		reset.For = chat.Audience{Moderators: true}
		buttons = show.Buttons(show.Only(t.rows != nil, reset), train.BestButton(c))
		others, err = tableMenu(c, wanted.Of)
	case t.season.Number != 0:
		heading = seasonHeading(say, t.season)
		buttons = show.Buttons(train.BestButton(c))
		others, err = tableMenu(c, wanted.Of)
	default:
		teams := show.If(t.teams != nil, show.Text(t.teamLines(say)...), show.Divider())
		heading = append(show.Heading(say.Text("night.table")), teams...)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(show.Message(gold, heading, t.page(c, wanted), others, buttons))
}

func (t table) page(c *play.Call, wanted paging.Page) show.Part {
	if t.rows == nil {
		return show.Text(c.Say.Text("standings.empty"))
	}
	window := wanted.Window(len(t.rows), paging.Lines)
	page := show.Text(t.lines(c.Say, t.rows[window.From:window.To])...)
	own := slices.IndexFunc(t.rows, func(row scores.Standing) bool { return row.Member.ID == c.Member.ID })
	if own >= 0 && (own < window.From || own >= window.To) {
		page = slices.Concat(page, show.Divider(), show.Text(t.lines(c.Say, t.rows[own:own+1])...))
	}
	turn := openPageControl
	if c.Private() {
		turn = ownPageControl
	}
	return append(page, window.Turner(c.Say, turn)...)
}

// tableMenu leads to the server's seasons and back, if it has had any.
func tableMenu(c *play.Call, shown string) (show.Part, error) {
	const mostSeasons = 24
	seasons, err := play.Read(c, func(tx *store.Tx) []scores.Season {
		return scores.Seasons(tx, c.Community, mostSeasons)
	})
	pick := openTableControl
	if c.Private() {
		pick = ownTableControl
	}
	menu := &chat.Menu{ID: pick.ID(play.None{})}
	menu.Items = []chat.Item{{Value: channelTable, Label: c.Say.Text("standings.this_channel"), Selected: shown == ""}}
	for _, s := range seasons {
		label := c.Say.Text("season.past", text.Str("name", s.Name))
		if s.Running {
			label = c.Say.Text("season.current", text.Str("name", s.Name))
		}
		name := seasonTable(s.Number)
		menu.Items = append(menu.Items, chat.Item{Value: name, Label: label, Selected: name == shown})
	}
	return show.If(seasons != nil, show.Menu(menu)), err
}

func askToReset(c *play.Call) (chat.Reply, error) {
	if err := c.NeedModerator(); err != nil {
		return chat.Reply{}, err
	}
	confirm := show.Danger(resetControl.Button(c.Say.Text("standings.button_confirm"), play.None{}))
	return c.Reply(show.Message(0, show.Text(c.Say.Text("standings.ask_reset")), show.Buttons(confirm)))
}

func reset(c *play.Call) (chat.Reply, error) {
	if err := c.NeedModerator(); err != nil {
		return chat.Reply{}, err
	}
	err := c.Records.Write(func(tx *store.Tx) error {
		resetTotals(tx, c.Channel)
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(show.Note(c.Say.Text("standings.was_reset")))
}
