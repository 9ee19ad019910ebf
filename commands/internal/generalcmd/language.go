package generalcmd

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/session"
)

// automatic goes back to following Discord's locales.
const automatic text.Language = "auto"

func setLanguage(c *play.Call) (chat.Reply, error) {
	if err := c.NeedModerator(); err != nil {
		return chat.Reply{}, err
	}
	language := text.Language(c.Text("language", ""))
	confirmation := "general.speaking_chosen"
	err := c.Update(func(tx *session.Tx) error {
		if language != automatic {
			return play.ChannelLanguage.Put(tx, "", language, session.Terms{})
		}
		confirmation = "general.speaking_automatic"
		play.ChannelLanguage.Delete(tx, "")
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	c.ChooseLanguages()
	return c.Reply(chat.Message{Text: c.Say.Text(confirmation)})
}
