// Package roundcmd has rounds, game nights, seasons, standings and results: one mechanism for hosts and teachers.
package roundcmd

import (
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/history"
	"pondbot/commands/internal/paging"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/rounds"
	"pondbot/commands/internal/scheduler"
	"pondbot/engine/round"
)

// A string in a control is the ID of a round or a plan.
var (
	listControl        = play.Control[paging.Page]{Name: "round-list", Placement: chat.Replace}
	pickRoundControl   = play.Control[play.None]{Name: "round-pick", Placement: chat.Private}
	pickPupilControl   = play.Control[pupilMenu]{Name: "round-pupil", Placement: chat.Private}
	pupilReviewControl = play.Control[playerIn]{Name: "round-pupil-review", Placement: chat.Private}
	hostControl        = play.Control[string]{Name: "round-host", Placement: chat.Private}
	tableControl       = play.Control[string]{Name: "round-table", Placement: chat.Private}
	progressControl    = play.Control[string]{Name: "round-progress", Placement: chat.Private}
	closeControl       = play.Control[string]{Name: "round-close"}
	exportControl      = play.Control[string]{Name: "round-export", Placement: chat.Private}
	pageControl        = play.Control[paging.Page]{Name: "round-results-page", Placement: chat.Replace}
	nightControl       = play.Control[nightStep]{Name: "night"}
	standingsControl   = play.Control[paging.Page]{Name: "standings", Placement: chat.Replace}
	seasonControl      = play.Control[paging.Page]{Name: "season-table", Placement: chat.Private}
	pickTableControl   = play.Control[play.None]{Name: "standings-pick", Placement: chat.Replace}
	cancelControl      = play.Control[string]{Name: "night-cancel"}
	askVoidControl     = play.Control[string]{Name: "round-ask-void", Placement: chat.Private}
	voidControl        = play.Control[playerIn]{Name: "round-void"}
	askResetControl    = play.Control[play.None]{Name: "standings-ask-reset", Placement: chat.Private}
	resetControl       = play.Control[play.None]{Name: "standings-reset"}
)

// gold is the colour of results and tables.
const gold chat.Colour = 0xf2c12e

// The jobs, each of which is about a round.
const (
	ResultJob  history.JobKind = "post-result"
	PodiumJob  history.JobKind = "post-podium"
	cardJob    history.JobKind = "post-card"
	advanceJob history.JobKind = "advance-night"
)

// The jobs about a planned night, and about a season.
const (
	planJob     history.JobKind = "start-night"
	noticeJob   history.JobKind = "post-notice"
	championJob history.JobKind = "post-champion"
)

// Handlers are the commands, controls and jobs of every channel's rounds.
type Handlers struct {
	Games puzzle.Games
}

func (h Handlers) game(r rounds.Round) puzzle.Game {
	game, _ := h.Games.Named(r.Game) // no release drops a game
	return game
}

// Routes returns the lines of the command table.
func (h Handlers) Routes() play.Routes {
	anyRound := play.Option{Name: roundOption, About: "round.option_round", Suggest: h.suggestRounds(false)}
	openRound := play.Option{Name: roundOption, About: "round.option_round", Suggest: h.suggestRounds(true)}
	return play.Routes{
		Groups: []play.Group{{Name: "round", About: "round.about"}, {Name: "night", About: "night.about"}, {Name: "season", About: "season.about"}},
		Commands: []play.Command{
			// Options show on a public reply, so the host is answered privately.
			{Path: "round start", About: "round.about_start", Private: true, Run: h.start, Options: []play.Option{
				{Name: "game", About: "round.option_game", Required: true, Choices: h.Games.Choices()},
				{Name: "difficulty", About: "round.option_difficulty", Choices: play.OneOf("round.difficulty_", difficulties...)},
				{Name: "minutes", About: "round.option_minutes", Kind: chat.Integer, Min: 1, Max: int64(round.MaxLength / time.Minute)},
				{Name: "seed", About: "round.option_seed"},
				{Name: "variants", About: "round.option_variants", Kind: chat.Boolean},
				{Name: "task", About: "round.option_task"},
				{Name: "title", About: "round.option_title"},
				{Name: "due", About: "round.option_due", Suggest: suggestMoments},
			}},
			{Path: "round show", About: "round.about_show", Run: h.showAgain},
			{Path: "round list", About: "round.about_list", Private: true, Run: h.listTyped},
			{Path: "round progress", About: "round.about_progress", Private: true, Run: h.onTyped(h.progress), Options: []play.Option{anyRound}},
			{Path: "round extend", About: "round.about_extend", Run: h.onTypedOpen(h.extend), Options: []play.Option{
				{Name: "due", About: "round.option_new_due", Required: true, Suggest: suggestMoments}, openRound,
			}},
			{Path: "round close", About: "round.about_close", Run: h.onTypedOpen(h.closeTyped), Options: []play.Option{openRound}},
			{Path: "round export", About: "round.about_export", Private: true, Run: h.exportTyped, Options: []play.Option{
				{Name: "all", About: "round.option_all", Kind: chat.Boolean}, anyRound,
			}},
			{Path: "night start", About: "night.about_start", Private: true, Run: h.startNight, Options: h.nightOptions()},
			{Path: "night next", About: "night.about_next", Run: h.stepTyped(next)},
			{Path: "night skip", About: "night.about_skip", Run: h.stepTyped(skip)},
			{Path: "night end", About: "night.about_end", Run: h.stepTyped(end)},
			{Path: "season start", About: "season.about_start", Run: startSeason, Options: []play.Option{
				{Name: "name", About: "season.option_name", Required: true},
				{Name: "dailies", About: "season.option_dailies", Kind: chat.Boolean},
			}},
			{Path: "season end", About: "season.about_end", Run: h.endSeason},
			{Path: "standings", About: "standings.about", Run: standingsTyped, Options: []play.Option{
				{Name: "reset", About: "standings.option_reset", Kind: chat.Boolean},
			}},
		},
		Controls: []play.ControlRoute{
			rounds.PlayControl.On(h.onNamed(h.play)),
			hostControl.On(h.onNamed(forHost(h.hostPanel))),
			tableControl.On(h.onNamed(roundTable)),
			rounds.SolutionControl.On(h.onNamed(h.solution)),
			progressControl.On(h.onNamed(forHost(h.progress))),
			pickPupilControl.On(h.pupilBoard), pupilReviewControl.On(h.pupilReview),
			listControl.On(h.list), pickRoundControl.On(play.WithoutArguments(h.picked)),
			closeControl.On(h.onNamed(forHost(h.close))),
			exportControl.On(h.onNamed(forHost(h.exportOne))),
			rounds.ReviewControl.On(h.onNamed(h.review)),
			rounds.ResultsControl.On(func(c *play.Call, id string) (chat.Reply, error) { return h.resultsPage(c, paging.Page{Of: id}) }),
			pageControl.On(h.resultsPage),
			nightControl.On(h.stepClicked),
			cancelControl.On(cancelPlan),
			askVoidControl.On(h.onNamed(forHost(askToVoid))), voidControl.On(h.void),
			standingsControl.On(standings), seasonControl.On(standings), pickTableControl.On(play.WithoutArguments(standingsPicked)),
			askResetControl.On(play.WithoutArguments(askToReset)),
			resetControl.On(play.WithoutArguments(reset)),
		},
	}
}

// Tasks returns what the jobs do.
func (h Handlers) Tasks() scheduler.Tasks {
	return scheduler.Tasks{
		Timers: map[history.JobKind]scheduler.Timer{
			history.ClockJob: runClock, advanceJob: h.advanceByItself, planJob: h.startPlanned, history.SeasonJob: endSeasonInTime,
		},
		Posts: map[history.JobKind]scheduler.Writer{
			ResultJob: h.resultPost, PodiumJob: h.podiumPost, cardJob: h.cardPost, noticeJob: h.noticePost, championJob: championPost,
		},
		Edits: map[history.JobKind]scheduler.Editor{rounds.CardJob: h.cardEdit},
	}
}
