package commands

import (
	"pondbot/commands/internal/cardscmd"
	"pondbot/commands/internal/frogscmd"
	"pondbot/commands/internal/generalcmd"
	"pondbot/commands/internal/kurucmd"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/roundcmd"
	"pondbot/commands/internal/stonescmd"
)

// games has a line for each game. Registration, /help, /game, rounds and the prompt follow from it.
var games = []play.Game{
	frogscmd.Game,
	stonescmd.Game,
	kurucmd.Game,
	cardscmd.Game,
}

func allRoutes(desk *roundcmd.Desk) []play.Routes {
	var routes []play.Routes
	for _, game := range games {
		routes = append(routes, game.Routes)
	}
	return append(routes, desk.Routes(), generalcmd.Routes(games, roundcmd.Forget))
}
