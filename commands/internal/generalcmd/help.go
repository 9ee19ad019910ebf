package generalcmd

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/history"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
)

func (h Handlers) helpTyped(c *play.Call) (chat.Reply, error) {
	if c.Has("game") {
		return h.help(c, c.Text("game", ""))
	}
	var lines []string
	var buttons []chat.Button
	for _, game := range h.Games {
		lines = append(lines, "**/"+game.Info().Name+"** "+c.Say.Text(game.About))
		buttons = append(buttons, helpControl.Button(c.Say.Text(game.Info().Title), game.Info().Name))
	}
	kept := c.Say.Text("general.kept", text.Int("days", history.KeptDays))
	if h.PrivacyURL != "" {
		kept += " " + c.Say.Text("general.privacy", text.Str("link", h.PrivacyURL))
	}
	return c.Reply(chat.Message{
		Text: text.Lines(c.Say.Text("general.help", text.Str("games", text.Lines(lines...))), kept),
		Rows: play.Rows(2, buttons...),
	})
}

func (h Handlers) help(c *play.Call, name string) (chat.Reply, error) {
	game, known := h.Games.Named(name)
	if !known {
		return chat.Reply{}, c.Malformed()
	}
	return c.Reply(game.Help(c))
}
