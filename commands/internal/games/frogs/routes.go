// Package frogs is Frogs and snakes in chat: the bot guesses, people guess, and a coach helps.
package frogs

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/engine/frogs"
)

var (
	startControl       = play.Control[setup]{Name: "frogs-start"}
	rematchControl     = play.Control[puzzle.Ref]{Name: "frogs-rematch"}
	whyControl         = play.Control[botsGuess]{Name: "frogs-why", Placement: chat.Private}
	reviewWatchControl = play.Control[string]{Name: "frogs-review-watch", Placement: chat.Private}
)

var (
	pegsOption = play.Option{
		Name: "pegs", About: "frogs.option_pegs", Kind: chat.Integer, Min: frogs.MinPegs, Max: frogs.MaxPegs,
	}
	coloursOption = play.Option{
		Name: "colours", About: "frogs.option_colours", Kind: chat.Integer,
		Min: frogs.MinColours, Max: frogs.MaxColours,
	}
	codeOption = play.Option{Name: "code", About: "frogs.option_code", Required: true}
)

// Game is the line for frogs in the command table.
var Game = puzzle.Game{
	Playable: runner, About: "frogs.about", Goal: "frogs.challenge", Rules: rules,
	Commands: []play.Command{
		{Path: "frogs start", About: "frogs.about_start", Run: startTyped, Options: []play.Option{
			pegsOption, coloursOption,
		}},
		{Path: "frogs answer", About: "frogs.about_answer", Run: onGuessing(answerTyped), Options: []play.Option{
			{Name: "frogs", About: "frogs.option_frogs", Kind: chat.Integer, Required: true, Max: frogs.MaxPegs},
			{Name: "snakes", About: "frogs.option_snakes", Kind: chat.Integer, Required: true, Max: frogs.MaxPegs},
		}},
		{Path: "frogs undo", About: "frogs.about_undo", Run: onGuessing(runner.Undo)},
		{Path: "frogs reveal", About: "frogs.about_reveal", Run: onGuessing(revealTyped), Options: []play.Option{
			codeOption,
		}},
		{Path: "frogs watch", About: "frogs.about_watch", Run: watch, Options: []play.Option{
			codeOption, pegsOption, coloursOption,
		}},
		{Path: "frogs crack", About: "frogs.about_crack", Run: crackTyped, Options: []play.Option{
			pegsOption, coloursOption,
			{Name: "mode", About: "frogs.option_mode", Choices: play.OneOf("frogs.mode_", solo, together, slippery)},
			{Name: "difficulty", About: "frogs.option_difficulty", Choices: puzzle.DifficultyChoices},
		}},
		{Path: "frogs duel", About: "frogs.about_duel", Run: duelTyped, Options: []play.Option{
			{Name: "opponent", About: "frogs.option_opponent", Kind: chat.User}, pegsOption, coloursOption,
		}},
		{Path: "frogs guess", About: "frogs.about_guess", Run: onCracking(guessTyped), Options: []play.Option{
			codeOption,
		}},
		{Path: "frogs hint", About: "frogs.about_hint", Run: onCracking(hintTyped), Options: []play.Option{
			{Name: "code", About: "frogs.option_hint_code"},
		}},
	},
	Controls: []play.ControlRoute{
		startControl.On(start), rematchControl.On(rematch), whyControl.On(why), reviewWatchControl.On(reviewWatch),
	},
}
