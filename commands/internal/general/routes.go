// Package general has the commands that span all games: /help, /game, /language and /forget.
package general

import (
	"slices"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
)

var (
	learnControl         = play.Control[play.None]{Name: "help-menu", Placement: chat.Private}
	forgetMeControl      = play.Control[play.None]{Name: "forget-me", Placement: chat.Replace}
	forgetChannelControl = play.Control[play.None]{Name: "forget-channel", Placement: chat.Replace}
	forgetServerControl  = play.Control[play.None]{Name: "forget-server", Placement: chat.Replace}
)

// Handlers are the general commands over some games.
type Handlers struct {
	Games puzzle.Games
	// PrivacyURL is the operator's policy, if they have given one.
	PrivacyURL string
}

// Routes returns the lines of the command table.
func (h Handlers) Routes() play.Routes {
	boardGame := play.Option{Name: "game", About: "game.option_game", Choices: h.publicGames().Choices()}
	return play.Routes{
		Groups: []play.Group{{Name: "game", About: "game.about"}, {Name: "forget", About: "forget.about"}},
		Commands: []play.Command{
			{Path: "game show", About: "game.about_show", Options: []play.Option{boardGame}, Run: h.showBoard},
			{Path: "game stop", About: "game.about_stop", Run: h.stop, Options: []play.Option{
				boardGame, {Name: "member", About: "game.option_member", Kind: chat.User},
			}},
			{Path: "help", About: "general.about_help", Private: true, Run: h.helpTyped, Options: []play.Option{
				{Name: "game", About: "general.option_help_game", Choices: h.Games.ByHand().Choices()},
			}},
			{Path: "language", About: "general.about_language", Run: setLanguage, Options: []play.Option{
				{Name: "language", About: "general.option_language", Required: true, Choices: languageChoices()},
			}},
			{Path: "forget me", About: "forget.about_me", Private: true, Run: askToForgetMe},
			{Path: "forget channel", About: "forget.about_channel", Private: true, Run: askToForgetChannel},
			{Path: "forget server", About: "forget.about_server", Private: true, Run: askToForgetServer},
		},
		Controls: []play.ControlRoute{
			puzzle.RulesControl.On(h.help),
			learnControl.On(play.WithoutArguments(h.helpPicked)),
			forgetMeControl.On(play.WithoutArguments(forgetMe)),
			forgetChannelControl.On(play.WithoutArguments(forgetChannel)),
			forgetServerControl.On(play.WithoutArguments(forgetServer)),
		},
	}
}

func (h Handlers) publicGames() puzzle.Games {
	return slices.DeleteFunc(slices.Clone(h.Games), func(game puzzle.Game) bool { return game.Info().Secret })
}
