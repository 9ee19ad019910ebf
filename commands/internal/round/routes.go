package round

import (
	"slices"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/class/roster"
	"pondbot/commands/internal/paging"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
)

// A string in a control is the ID of a round or a plan.
// Whatever the channel must be told goes through the outbox, so the host's own reply is private.
var (
	playControl         = play.Control[string]{Name: "round-play", Placement: chat.Private}
	reviewControl       = play.Control[string]{Name: "round-review", Placement: chat.Private}
	solutionControl     = play.Control[string]{Name: "round-solution", Placement: chat.Private}
	reviewMenuControl   = play.Control[string]{Name: "round-review-task", Placement: chat.Replace}
	solutionMenuControl = play.Control[string]{Name: "round-solution-task", Placement: chat.Replace}
	nextTaskControl     = play.Control[taskIn]{Name: "round-next-task", Placement: chat.Replace}
	resultsControl      = play.Control[string]{Name: "round-results", Placement: chat.Private}
	pageControl         = play.Control[paging.Page]{Name: "round-results-page", Placement: chat.Replace}
	listControl         = play.Control[paging.Page]{Name: "round-list", Placement: chat.Replace}
	pickRoundControl    = play.Control[play.None]{Name: "round-pick", Placement: chat.Private}
	hostControl         = play.Control[string]{Name: "round-host", Placement: chat.Private}
	tableControl        = play.Control[string]{Name: "round-table", Placement: chat.Private}
	progressControl     = play.Control[string]{Name: "round-progress", Placement: chat.Private}
	closeControl        = play.Control[string]{Name: "round-close", Placement: chat.Private}
	exportControl       = play.Control[string]{Name: "round-export", Placement: chat.Private}
	nightControl        = play.Control[nightStep]{Name: "night", Placement: chat.Private}
	cancelControl       = play.Control[string]{Name: "night-cancel", Placement: chat.Private}
	askVoidControl      = play.Control[string]{Name: "round-ask-void", Placement: chat.Private}
	voidControl         = play.Control[playerIn]{Name: "round-void", Placement: chat.Private}
	askResetControl     = play.Control[play.None]{Name: "standings-ask-reset", Placement: chat.Private}
	resetControl        = play.Control[play.None]{Name: "standings-reset"}
)

// Under a public table, a control opens a copy of the reader's own. Under that copy, it changes the copy.
var (
	openPageControl  = play.Control[paging.Page]{Name: "standings", Placement: chat.Private}
	openTableControl = play.Control[play.None]{Name: "standings-pick", Placement: chat.Private}
	ownPageControl   = play.Control[paging.Page]{Name: "standings-own", Placement: chat.Replace}
	ownTableControl  = play.Control[play.None]{Name: "standings-own-pick", Placement: chat.Replace}
	seasonControl    = play.Control[paging.Page]{Name: "season-table", Placement: chat.Private}
)

// gold is the colour of results and tables.
const gold chat.Colour = 0xf2c12e

// Handlers are the commands, controls and jobs of every channel's rounds.
type Handlers struct {
	Games puzzle.Games
}

func (h Handlers) game(r Round) puzzle.Game {
	game, _ := h.Games.Named(r.Game) // no release drops a game
	return game
}

// Routes returns the lines of the command table.
func (h Handlers) Routes() play.Routes {
	return play.Routes{
		Groups: []play.Group{
			{Name: "round", About: "round.about"},
			{Name: "night", About: "night.about"},
			{Name: "season", About: "season.about"},
		},
		Commands: slices.Concat(h.roundCommands(), h.nightCommands(), tableCommands()),
		Controls: h.controls(),
	}
}

func (h Handlers) roundCommands() []play.Command {
	roundThat := func(fits func(Round) bool) play.Option {
		return play.Option{Name: roundOption, About: "round.option_round", Suggest: h.suggestRounds(fits)}
	}
	anyRound := roundThat(func(Round) bool { return true })
	newDue := play.Option{Name: "due", About: "round.option_new_due", Required: true, Suggest: suggestMoments}
	onePupil := play.Option{Name: roster.PupilOption, About: "round.option_pupil", Suggest: roster.Suggest}
	all := play.Option{Name: "all", About: "round.option_all", Kind: chat.Boolean}
	return []play.Command{
		// Options show on a public reply, so the host is answered privately.
		{Path: "round start", About: "round.about_start", Private: true, Run: h.start, Options: []play.Option{
			{Name: "game", About: "round.option_game", Required: true, Choices: h.Games.Choices()},
			{Name: "difficulty", About: "round.option_difficulty", Choices: puzzle.DifficultyChoices},
			{
				Name: "minutes", About: "round.option_minutes",
				Kind: chat.Integer, Min: 1, Max: int64(maxLength / time.Minute),
			},
			{Name: "seed", About: "round.option_seed"},
			{Name: "variants", About: "round.option_variants", Kind: chat.Boolean},
			{Name: "task", About: "round.option_task"},
			{Name: "title", About: "round.option_title"},
			{Name: "due", About: "round.option_due", Suggest: suggestMoments},
			{Name: "count", About: "round.option_count", Kind: chat.Integer, Min: 1, Max: maxTasks},
		}},
		{Path: "round show", About: "round.about_show", Run: h.showAgain},
		{Path: "round list", About: "round.about_list", Private: true, Run: h.listTyped},
		{
			Path: "round progress", About: "round.about_progress", Private: true,
			Run: h.onTyped(h.progress), Options: []play.Option{anyRound},
		},
		{
			Path: "round extend", About: "round.about_extend", PrivateWith: roster.PupilOption,
			Run: h.onTypedOpen(h.extend), Options: []play.Option{newDue, roundThat(canBeExtended), onePupil},
		},
		{
			Path: "round close", About: "round.about_close", Private: true,
			Run: h.onTypedOpen(h.closeTyped), Options: []play.Option{roundThat(isOpen)},
		},
		{
			Path: "round export", About: "round.about_export", Private: true,
			Run: h.exportTyped, Options: []play.Option{all, anyRound},
		},
	}
}

func (h Handlers) nightCommands() []play.Command {
	return []play.Command{
		{Path: "night start", About: "night.about_start", Private: true, Run: h.startNight, Options: h.nightOptions()},
		{Path: "night next", About: "night.about_next", Private: true, Run: h.stepTyped(next)},
		{Path: "night skip", About: "night.about_skip", Private: true, Run: h.stepTyped(skip)},
		{Path: "night end", About: "night.about_end", Private: true, Run: h.stepTyped(end)},
	}
}

func tableCommands() []play.Command {
	return []play.Command{
		{Path: "season start", About: "season.about_start", Run: startSeason, Options: []play.Option{
			{Name: "name", About: "season.option_name", Required: true},
			{Name: "dailies", About: "season.option_dailies", Kind: chat.Boolean},
		}},
		{Path: "season end", About: "season.about_end", Private: true, Run: endSeason},
		{Path: "standings", About: "standings.about", Run: standingsTyped, Options: []play.Option{
			{Name: "reset", About: "standings.option_reset", Kind: chat.Boolean},
		}},
	}
}

func (h Handlers) controls() []play.ControlRoute {
	return []play.ControlRoute{
		playControl.On(onNamed(h.play)),
		reviewControl.On(onNamed(h.unlessSecret(h.review))),
		solutionControl.On(onNamed(h.unlessSecret(h.solution))),
		reviewMenuControl.On(onNamed(h.unlessSecret(h.review))),
		solutionMenuControl.On(onNamed(h.unlessSecret(h.solution))),
		nextTaskControl.On(h.nextTask),
		resultsControl.On(h.firstResults),
		pageControl.On(h.turnResults),
		listControl.On(h.list),
		pickRoundControl.On(play.WithoutArguments(h.picked)),

		hostControl.On(onNamed(forHost(h.hostPanel))),
		progressControl.On(onNamed(forHost(h.progress))),
		closeControl.On(onNamed(forHost(h.closeNow))),
		exportControl.On(onNamed(forHost(h.exportOne))),
		askVoidControl.On(onNamed(forHost(askToVoid))),
		voidControl.On(void),
		nightControl.On(h.stepClicked),
		stageControl.On(h.stagePressed),
		cancelControl.On(cancelPlan),

		tableControl.On(onNamed(roundTable)),
		openPageControl.On(standings),
		ownPageControl.On(standings),
		seasonControl.On(standings),
		openTableControl.On(play.WithoutArguments(standingsPicked)),
		ownTableControl.On(play.WithoutArguments(standingsPicked)),
		askResetControl.On(play.WithoutArguments(askToReset)),
		resetControl.On(play.WithoutArguments(reset)),
	}
}
