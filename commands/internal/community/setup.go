package community

import (
	"slices"
	"strconv"

	"pondbot/commands/chat"
	"pondbot/commands/internal/calendar"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// page is half of the panel, as all its menus would not fit a phone.
type page string

const (
	postPage   page = "post"
	serverPage page = "server"
)

func (p page) Valid() bool { return p == postPage || p == serverPage }

type setting string

const (
	postChannel setting = "channel"
	postHour    setting = "hour"
	dailyGames  setting = "games"
	pingRole    setting = "ping"
	zone        setting = "zone"
	language    setting = "language"
	hostRole    setting = "hosts"
)

const (
	hoursInDay = 24
	// automatic is the language menu's value for following Discord's locales.
	automatic = "auto"
)

func (h Handlers) setupTyped(c *play.Call) (chat.Reply, error) { return h.panel(c, postPage) }

func (h Handlers) panel(c *play.Call, p page) (chat.Reply, error) {
	if err := c.NeedManager(); err != nil {
		return chat.Reply{}, err
	}
	if c.Room {
		return c.Reply(h.roomPanel(c))
	}
	say := c.Say
	s := c.Settings
	saved := show.Small(say.Text("setup.saved"))
	if p == serverPage {
		hosts := chat.Menu{Of: chat.Roles, Chosen: s.HostRole, Placeholder: say.Text("setup.everyone")}
		return c.Reply(show.Message(colour,
			show.Heading(say.Text("setup.title_server")),
			labelled(say.Text("setup.language"), language, languageMenu(say, s)),
			labelled(say.Text("setup.hosts"), hostRole, hosts),
			show.Buttons(pageControl.Button(say.Text("setup.button_post"), postPage)),
			saved,
		))
	}
	none := say.Text("setup.none")
	channels := chat.Menu{Of: chat.Channels, Chosen: s.Channel, Placeholder: none}
	return c.Reply(show.Message(colour,
		show.Heading(say.Text("setup.title_post")),
		show.Text(postLine(say, s)),
		labelled(say.Text("setup.channel"), postChannel, channels),
		labelled(say.Text("setup.hour", text.Str("zone", calendar.ZoneLabel(s.ZoneName))), postHour, hourMenu(s)),
		labelled(say.Text("setup.games"), dailyGames, h.gamesMenu(say, s)),
		labelled(say.Text("setup.ping"), pingRole, chat.Menu{Of: chat.Roles, Chosen: s.PingRole, Placeholder: none}),
		show.Buttons(
			askZoneControl.Button(say.Text("setup.button_zone"), play.None{}),
			pageControl.Button(say.Text("setup.button_server"), serverPage)),
		saved,
	))
}

func labelled(label string, what setting, menu chat.Menu) show.Part {
	menu.ID = setControl.ID(what)
	return append(show.Small(label), show.Menu(&menu)...)
}

func postLine(say text.Language, s play.Settings) string {
	if s.Channel == "" {
		return say.Text("setup.no_post")
	}
	return say.Text("setup.post", text.Str("channel", text.Channel(s.Channel)), text.Str("time", clockTime(s.Hour)))
}

func clockTime(hour int) string { return strconv.Itoa(hour) + ":00" }

func hourMenu(s play.Settings) (menu chat.Menu) {
	for hour := range hoursInDay {
		item := chat.Item{Value: strconv.Itoa(hour), Label: clockTime(hour), Selected: hour == s.Hour}
		menu.Items = append(menu.Items, item)
	}
	return menu
}

func (h Handlers) gamesMenu(say text.Language, s play.Settings) chat.Menu {
	menu := chat.Menu{Several: true}
	for _, game := range h.Games.Quick() {
		info := game.Info()
		_, chosen := h.dailyGames(s).Named(info.Name)
		item := chat.Item{Value: info.Name, Label: info.Label(say), Selected: chosen}
		menu.Items = append(menu.Items, item)
	}
	return menu
}

func languageMenu(say text.Language, s play.Settings) chat.Menu {
	followDiscord := chat.Item{Value: automatic, Label: say.Text("general.language_auto"), Selected: s.Language == ""}
	menu := chat.Menu{Items: []chat.Item{followDiscord}}
	for _, l := range text.Languages {
		item := chat.Item{Value: string(l), Label: l.Text("general.language_name"), Selected: l == s.Language}
		menu.Items = append(menu.Items, item)
	}
	return menu
}

func askZone(c *play.Call) (chat.Reply, error) {
	if err := c.NeedManager(); err != nil {
		return chat.Reply{}, err
	}
	field := chat.Field{Label: c.ToUser.Text("setup.field_zone"), Placeholder: "Prague, America/New_York, UTC+2"}
	form := chat.Form{ID: setControl.ID(zone), Title: c.ToUser.Text("setup.button_zone"), Fields: []chat.Field{field}}
	return chat.Reply{Form: &form}, nil
}

func (h Handlers) set(c *play.Call, what setting) (chat.Reply, error) {
	if err := c.NeedManager(); err != nil {
		return chat.Reply{}, err
	}
	change, err := h.readChange(c, what)
	if err != nil {
		return chat.Reply{}, err
	}
	err = c.ChangeSettings(func(tx *store.Tx) error { return changeSettings(c, tx, change) })
	if err != nil {
		return chat.Reply{}, err
	}
	if what == language || what == hostRole {
		return h.panel(c, serverPage)
	}
	return h.panel(c, postPage)
}

func changeSettings(c *play.Call, tx *store.Tx, change func(*play.Settings)) error {
	before := play.FindSettings(tx, c.Community)
	after := before
	change(&after)
	c.Community.Add(tx)
	if after.ZoneName != before.ZoneName {
		after.ZoneChanged = holdDay(tx, c.Community, before, after.Zone())
	}
	tx.Exec(`UPDATE communities SET settings = ? WHERE id = ?`, store.JSON(after), c.Community)
	if after.Channel != before.Channel || after.Hour != before.Hour || after.ZoneName != before.ZoneName {
		movePost(c, tx, before, after)
	}
	return nil
}

func (h Handlers) readChange(c *play.Call, what setting) (func(*play.Settings), error) {
	value := c.Value(0)
	hour, err := strconv.Atoi(value)
	isHour := err == nil && hour >= 0 && hour < hoursInDay
	switch {
	case what == postChannel:
		return func(s *play.Settings) {
			s.Channel = value
			s.Locale = c.Locale()
		}, nil
	case what == pingRole:
		return func(s *play.Settings) { s.PingRole = value }, nil
	case what == hostRole:
		return func(s *play.Settings) { s.HostRole = value }, nil
	case what == postHour && isHour:
		return func(s *play.Settings) { s.Hour = hour }, nil
	case what == dailyGames && len(c.Values) > 0 && len(h.Games.Quick(c.Values...)) == len(c.Values):
		return func(s *play.Settings) { s.Games = c.Values }, nil
	case what == language && value == automatic:
		return func(s *play.Settings) { s.Language = "" }, nil
	case what == language && slices.Contains(text.Languages, text.Language(value)):
		return func(s *play.Settings) { s.Language = text.Language(value) }, nil
	case what == zone:
		if name, known := calendar.ReadZone(value); known {
			return func(s *play.Settings) { s.ZoneName = name }, nil
		}
		return nil, play.Refusal(calendar.UnknownZone(c.ToUser, value))
	}
	return nil, c.Malformed()
}
