// Package roundcmd has rounds, game nights, standings and results: one mechanism for hosts and teachers.
package roundcmd

import (
	"log/slog"
	"slices"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/engine/round"
)

const (
	playControl      = "round-play"
	moveControl      = "round-move"
	progressControl  = "round-progress"
	closeControl     = "round-close"
	exportControl    = "round-export"
	reviewControl    = "round-review"
	resultsControl   = "round-results"
	pageControl      = "round-results-page"
	nightControl     = "night"
	standingsControl = "standings"
	askResetControl  = "standings-ask-reset"
	resetControl     = "standings-reset"
)

// Desk runs the rounds of every channel.
type Desk struct {
	games []play.Game
	world *play.World
	log   *slog.Logger
	watch watchList
}

// NewDesk returns a desk for those games that have a Challenge.
func NewDesk(games []play.Game, world *play.World, log *slog.Logger) *Desk {
	games = slices.DeleteFunc(slices.Clone(games), func(g play.Game) bool { return g.Challenge == nil })
	return &Desk{games: games, world: world, log: log, watch: watchList{rounds: map[ref]*watched{}}}
}

func (d *Desk) challenge(game string) play.Challenge {
	return d.games[slices.IndexFunc(d.games, func(g play.Game) bool { return g.Name == game })].Challenge
}

// Routes returns the desk's lines of the command table.
func (d *Desk) Routes() play.Routes {
	return play.Routes{
		Commands: []play.Command{
			// Options show on a public reply, so the host is answered privately.
			{Path: "round start", About: "round.about_start", Private: true, Run: d.start, Options: []play.Option{
				{Name: "game", About: "round.option_game", Required: true, Choices: play.GameChoices(d.games, func(play.Game) bool { return true })},
				{Name: "difficulty", About: "round.option_difficulty", Choices: play.OneOf("round.difficulty_", round.Easy, round.Medium, round.Hard)},
				{Name: "minutes", About: "round.option_minutes", Kind: chat.Integer, Min: 1, Max: int64(round.MaxLength / time.Minute)},
				{Name: "seed", About: "round.option_seed"},
				{Name: "variants", About: "round.option_variants", Kind: chat.Boolean},
				{Name: "task", About: "round.option_task"},
			}},
			{Path: "round show", About: "round.about_show", Run: d.show},
			{Path: "round progress", About: "round.about_progress", Private: true, Run: progress},
			{Path: "round close", About: "round.about_close", Run: d.closeByHost},
			{Path: "round export", About: "round.about_export", Private: true, Run: export, Options: []play.Option{
				{Name: "all", About: "round.option_all", Kind: chat.Boolean},
			}},
			{Path: "night start", About: "night.about_start", Private: true, Run: d.startNight, Options: []play.Option{
				{Name: "rounds", About: "night.option_rounds", Kind: chat.Integer, Min: 1, Max: maxNightRounds},
				{Name: "minutes", About: "night.option_minutes", Kind: chat.Integer, Min: 1, Max: maxNightMinutes},
			}},
			{Path: "night next", About: "night.about_next", Run: d.stepTyped(next)},
			{Path: "night skip", About: "night.about_skip", Run: d.stepTyped(skip)},
			{Path: "night end", About: "night.about_end", Run: d.stepTyped(end)},
			{Path: "standings", About: "standings.about", Run: standings, Options: []play.Option{
				{Name: "reset", About: "standings.option_reset", Kind: chat.Boolean},
			}},
		},
		Controls: []play.Control{
			{Name: playControl, Placement: chat.Private, Run: d.play},
			{Name: moveControl, Placement: chat.Replace, OpensForm: true, Run: d.move},
			{Name: progressControl, Placement: chat.Private, Run: progress},
			{Name: closeControl, Placement: chat.Public, Run: d.closeByHost},
			{Name: exportControl, Placement: chat.Private, Run: export},
			{Name: reviewControl, Placement: chat.Private, Run: d.review},
			{Name: resultsControl, Placement: chat.Private, Run: d.resultsPage},
			{Name: pageControl, Placement: chat.Replace, Run: d.resultsPage},
			{Name: nightControl, Placement: chat.Public, Run: d.stepClicked},
			{Name: standingsControl, Placement: chat.Replace, Run: standings},
			{Name: askResetControl, Placement: chat.Private, Run: askToReset},
			{Name: resetControl, Placement: chat.Public, Run: reset},
		},
	}
}
