// Package generalcmd has the commands that span all games: /help, /game, /language and /forget.
package generalcmd

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
)

type gameList []play.Game

// Routes returns the general commands over the given games. Besides what a
// member owns and their boards, /forget me erases whatever alsoForget does.
func Routes(games []play.Game, alsoForget Eraser) play.Routes {
	s := gameList(games)
	erasers := erasers{alsoForget}
	for _, game := range games {
		if game.Boards != nil {
			erasers = append(erasers, game.Boards.Forget)
		}
	}
	everyGame := play.GameChoices(games, func(play.Game) bool { return true })
	boardGame := play.Option{
		Name: "game", About: "game.option_game",
		Choices: play.GameChoices(games, func(g play.Game) bool { return g.Boards != nil }),
	}
	return play.Routes{
		Commands: []play.Command{
			{Path: "game show", About: "game.about_show", Options: []play.Option{boardGame}, Run: s.show},
			{Path: "game stop", About: "game.about_stop", Run: s.stop, Options: []play.Option{
				boardGame, {Name: "member", About: "game.option_member", Kind: chat.User},
			}},
			{Path: "help", About: "general.about_help", Private: true, Run: s.help, Options: []play.Option{
				{Name: "game", About: "general.option_help_game", Choices: everyGame},
			}},
			{Path: "language", About: "general.about_language", Run: setLanguage, Options: []play.Option{{
				Name: "language", About: "general.option_language", Required: true,
				Choices: play.OneOf("general.language_", text.English, text.Czech, text.Slovak, automatic),
			}}},
			{Path: "forget me", About: "forget.about_me", Private: true, Run: askToForgetMe},
			{Path: "forget channel", About: "forget.about_channel", Private: true, Run: askToForgetChannel},
		},
		Controls: []play.Control{
			{Name: helpControl, Placement: chat.Private, Run: s.help},
			{Name: forgetMeControl, Placement: chat.Replace, Run: erasers.forgetMe},
			{Name: forgetChannelControl, Placement: chat.Replace, Run: forgetChannel},
		},
	}
}
