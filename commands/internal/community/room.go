package community

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/calendar"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// roomPanel has the settings that mean something in a room, which has no channels, roles or posts.
func (h Handlers) roomPanel(c *play.Call) chat.Message {
	say := c.Say
	s := c.Settings
	return show.Message(colour,
		show.Heading(say.Text("setup.title_server")),
		labelled(say.Text("setup.language"), language, languageMenu(say, s)),
		labelled(say.Text("setup.games"), dailyGames, h.gamesMenu(say, s)),
		show.Small(say.Text("setup.button_zone")),
		show.Buttons(askZoneControl.Button(text.Bare(calendar.ZoneLabel(s.ZoneName)), play.None{})),
		show.Small(say.Text("setup.saved")),
	)
}

// AdoptZone sets the community's time zone, unless it has one or the name is none.
func AdoptZone(c *play.Call, written string) error {
	name, known := calendar.ReadZone(written)
	if !known || c.Settings.ZoneName != "" {
		return nil
	}
	return c.ChangeSettings(func(tx *store.Tx) error {
		return changeSettings(c, tx, func(s *play.Settings) { s.ZoneName = name })
	})
}
