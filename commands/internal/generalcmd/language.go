package generalcmd

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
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
	if chosen := c.Text("language", ""); chosen != automatic {
		c.SetLanguage(text.Language(chosen))
		return c.Reply(show.Note(c.Say.Text("general.speaking_chosen")))
	}
	c.SetLanguage("")
	return c.Reply(show.Note(c.Say.Text("general.speaking_automatic")))
}
