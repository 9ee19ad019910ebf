package general

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// automatic goes back to following Discord's locales.
const automatic = "auto"

func languageChoices() (choices []play.Choice) {
	for _, language := range text.Languages {
		choices = append(choices, play.Choice{Value: string(language), Name: "general.language_name", In: language})
	}
	return append(choices, play.Choice{Value: automatic, Name: "general.language_auto"})
}

func setLanguage(c *play.Call) (chat.Reply, error) {
	if err := c.NeedModerator(); err != nil {
		return chat.Reply{}, err
	}
	chosen := c.Text("language", "")
	if chosen == automatic {
		chosen = ""
	}
	err := c.ChangeSettings(func(tx *store.Tx) error {
		tx.Exec(`UPDATE channels SET language = ? WHERE id = ?`, chosen, c.Channel)
		return nil
	})
	switch {
	case err != nil:
		return chat.Reply{}, err
	case chosen == "":
		return c.Reply(show.Note(c.Say.Text("general.speaking_automatic")))
	}
	return c.Reply(show.Note(c.Say.Text("general.speaking_chosen")))
}
