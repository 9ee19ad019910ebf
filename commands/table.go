package commands

import (
	"maps"

	"pondbot/commands/internal/class"
	"pondbot/commands/internal/community"
	"pondbot/commands/internal/games/cards"
	"pondbot/commands/internal/games/frogs"
	"pondbot/commands/internal/games/kuru"
	"pondbot/commands/internal/games/program"
	"pondbot/commands/internal/games/stones"
	"pondbot/commands/internal/general"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/round"
	"pondbot/commands/internal/scheduler"
	"pondbot/commands/internal/train"
)

// games has a line for each game. Registration, /help, /game, rounds and the prompt follow from it.
var games = puzzle.Games{
	frogs.Game,
	stones.Game,
	kuru.Game,
	cards.Game,
	cards.Stack,
	frogs.Deduce,
	program.Kuru(kuru.Game.Info()),
	program.Cards(cards.Game.Info()),
}

// allRoutes takes the handler that runs a confirmed request.
func allRoutes(settings Settings, answerAgain play.Handler) []play.Routes {
	rounds := round.Handlers{Games: games}
	return []play.Routes{
		games.Routes(),
		rounds.Routes(),
		class.Handlers{Rounds: rounds}.Routes(),
		community.Handlers{Games: games}.Routes(),
		train.Handlers{Games: games}.Routes(),
		general.Handlers{Games: games, PrivacyURL: settings.PrivacyURL}.Routes(),
		play.ConfirmRoutes(answerAgain),
	}
}

func allTasks() scheduler.Tasks {
	tasks := round.Handlers{Games: games}.Tasks()
	for _, game := range games {
		maps.Copy(tasks.Edits, game.Edits)
	}
	community.Handlers{Games: games}.AddTasks(&tasks)
	class.Handlers{Rounds: round.Handlers{Games: games}}.AddTasks(&tasks)
	return tasks
}
