package general

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
)

func (h Handlers) helpTyped(c *play.Call) (chat.Reply, error) {
	if c.Has("game") {
		return h.help(c, c.Text("game", ""))
	}
	var lines []string
	menu := &chat.Menu{ID: learnControl.ID(play.None{}), Placeholder: c.Say.Text("general.pick_game")}
	for _, game := range h.Games.ByHand() {
		info := game.Info()
		lines = append(lines, info.Icon+" "+text.Command(info.Start)+" "+c.Say.Text(game.About))
		menu.Items = append(menu.Items, chat.Item{Value: info.Name, Label: info.Label(c.Say)})
	}
	var privacy string
	if h.PrivacyURL != "" {
		privacy = text.Link(c.Say.Text("general.privacy"), h.PrivacyURL)
	}
	kept := c.Say.Text("general.kept", text.Int("days", play.KeptDays), text.Int("months", play.KeptMonths))
	return c.Reply(show.Message(show.PondGreen,
		show.Heading(c.Say.Text("general.hello")),
		show.Text(lines...),
		show.Divider(),
		show.Text(c.Say.Text("general.help")),
		show.Menu(menu),
		show.Small(text.Join(" ", kept, privacy)),
	))
}

func (h Handlers) helpPicked(c *play.Call) (chat.Reply, error) { return h.help(c, c.Value(0)) }

func (h Handlers) help(c *play.Call, name string) (chat.Reply, error) {
	game, known := h.Games.Named(name)
	if !known {
		return chat.Reply{}, c.Malformed()
	}
	return c.Reply(game.RulesView(c.Say))
}
