package generalcmd

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
)

const helpControl = "help"

func (s gameList) help(c *play.Call) (chat.Reply, error) {
	wanted := c.Text("game", c.Arg(0))
	var lines []string
	var buttons []chat.Button
	for _, game := range s {
		if game.Name == wanted {
			return c.Reply(game.Help(c))
		}
		lines = append(lines, "**/"+game.Name+"** "+c.Say.Text(game.Name+".about"))
		buttons = append(buttons, chat.Button{ID: play.ID(helpControl, game.Name), Label: c.Say.Text(play.NameKey(game.Name))})
	}
	return c.Reply(chat.Message{
		Text: c.Say.Text("general.help", text.Str("games", text.Lines(lines...))),
		Rows: play.Rows(2, buttons...),
	})
}
