// Package train is /train: an endless run of puzzles that follows a member's rating in each game.
//
// A puzzle is an attempt at a puzzle.Contest, kept in its member's own community. So it is on disk at every move,
// and is the same one wherever they ask for it.
package train

import (
	"slices"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
)

// boardRef names a puzzle that may no longer be the caller's latest.
type boardRef struct{ Game, Board string }

// lessonRef names an idea of a game or, with none, all that the open puzzle needs.
type lessonRef struct{ Game, Idea string }

var (
	gamesControl = play.Control[play.None]{Name: "train-games", Placement: chat.Replace}
	// nextControl leads to a game's open puzzle, or a new one. It passes over an unrated one that it names.
	nextControl     = play.Control[boardRef]{Name: "train-next", Placement: chat.Replace}
	practiseControl = play.Control[boardRef]{Name: "train-practise", Placement: chat.Replace}
	learntControl   = play.Control[lessonRef]{Name: "train-learnt", Placement: chat.Replace}
	progressControl = play.Control[play.None]{Name: "train-progress", Placement: chat.Private}
	// exampleControl carries a game's name.
	exampleControl = play.Control[string]{Name: "train-example", Placement: chat.Private}
	bestControl    = play.Control[play.None]{Name: "train-best", Placement: chat.Private}
)

const icon = "🎯"

// Handlers are the trainer over those of some games that can be trained.
type Handlers struct{ Games puzzle.Games }

// Routes returns the lines of the command table.
func (h Handlers) Routes() play.Routes {
	game := play.Option{Name: "game", About: "train.option_game", Choices: h.trained().Choices()}
	return play.Routes{
		Commands: []play.Command{
			{Path: "train", About: "train.about", Private: true, Run: h.trainTyped, Options: []play.Option{game}},
		},
		Controls: []play.ControlRoute{
			gamesControl.On(play.WithoutArguments(h.offerGames)),
			nextControl.On(h.next),
			practiseControl.On(h.practise),
			learntControl.On(h.learnt),
			progressControl.On(play.WithoutArguments(h.progress)),
			exampleControl.On(h.example),
			bestControl.On(play.WithoutArguments(h.best)),
		},
	}
}

func (h Handlers) trained() puzzle.Games {
	return slices.DeleteFunc(slices.Clone(h.Games), func(game puzzle.Game) bool { return !game.Trains() })
}

func (h Handlers) trainTyped(c *play.Call) (chat.Reply, error) {
	if c.Has("game") {
		return h.next(c, boardRef{Game: c.Text("game", "")})
	}
	return h.offerGames(c)
}
