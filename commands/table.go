package commands

import (
	"maps"

	"pondbot/commands/internal/classcmd"
	"pondbot/commands/internal/communitycmd"
	"pondbot/commands/internal/games/cards"
	"pondbot/commands/internal/games/frogs"
	"pondbot/commands/internal/games/kuru"
	"pondbot/commands/internal/games/program"
	"pondbot/commands/internal/games/stones"
	"pondbot/commands/internal/generalcmd"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/roundcmd"
	"pondbot/commands/internal/scheduler"
)

// games has a line for each game. Registration, /help, /game, rounds and the prompt follow from it.
var games = puzzle.Games{
	frogs.Game,
	stones.Game,
	kuru.Game,
	cards.Game,
	cards.Stack,
	program.Kuru(kuru.Game.Info()),
	program.Cards(cards.Game.Info()),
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
