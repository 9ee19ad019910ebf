package commands

import (
	"maps"

	"pondbot/commands/internal/cardscmd"
	"pondbot/commands/internal/classcmd"
	"pondbot/commands/internal/communitycmd"
	"pondbot/commands/internal/frogscmd"
	"pondbot/commands/internal/generalcmd"
	"pondbot/commands/internal/kurucmd"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/programcmd"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/roundcmd"
	"pondbot/commands/internal/scheduler"
	"pondbot/commands/internal/stonescmd"
)

// games has a line for each game. Registration, /help, /game, rounds and the prompt follow from it.
var games = puzzle.Games{
	frogscmd.Game,
	stonescmd.Game,
	kurucmd.Game,
	cardscmd.Game,
	cardscmd.Stack,
	programcmd.Kuru(kurucmd.Game.Info()),
	programcmd.Cards(cardscmd.Game.Info()),
}

func allRoutes(settings Settings) []play.Routes {
	return []play.Routes{
		games.Routes(),
		roundcmd.Handlers{Games: games}.Routes(),
		classcmd.Handlers{Games: games}.Routes(),
		communitycmd.Handlers{Games: games}.Routes(),
		generalcmd.Handlers{Games: games, PrivacyURL: settings.PrivacyURL}.Routes(),
	}
}

func allTasks() scheduler.Tasks {
	tasks := roundcmd.Handlers{Games: games}.Tasks()
	for _, game := range games {
		maps.Copy(tasks.Edits, game.Edits)
	}
	communitycmd.Handlers{Games: games}.AddTasks(&tasks)
	return tasks
}
