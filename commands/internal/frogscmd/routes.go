// Package frogscmd is Frogs and snakes in chat: the bot guesses, people guess, and a coach helps.
package frogscmd

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/engine/frogs"
)

const (
	startControl       = "frogs-start"
	answerControl      = "frogs-answer"
	undoControl        = "frogs-undo"
	askCodeControl     = "frogs-ask-code"
	revealControl      = "frogs-reveal"
	whyControl         = "frogs-why"
	padControl         = "frogs-pad"
	ownPadControl      = "frogs-own-pad"
	guessControl       = "frogs-guess"
	hintControl        = "frogs-hint"
	reviewControl      = "frogs-review"
	reviewWatchControl = "frogs-review-watch"
)

var (
	pegsOption    = play.Option{Name: "pegs", About: "frogs.option_pegs", Kind: chat.Integer, Min: frogs.MinPegs, Max: frogs.MaxPegs}
	coloursOption = play.Option{Name: "colours", About: "frogs.option_colours", Kind: chat.Integer, Min: frogs.MinColours, Max: frogs.MaxColours}
	codeOption    = play.Option{Name: "code", About: "frogs.option_code", Required: true}
)

// Game is the line for frogs in the command table.
var Game = play.Game{
	Name: "frogs", Help: help, Boards: boards, Challenge: challenge{},
	Routes: play.Routes{
		Commands: []play.Command{
			{Path: "frogs start", About: "frogs.about_start", Run: startTyped, Options: []play.Option{pegsOption, coloursOption}},
			{Path: "frogs answer", About: "frogs.about_answer", Run: answerTyped, Options: []play.Option{
				{Name: "frogs", About: "frogs.option_frogs", Kind: chat.Integer, Required: true, Max: frogs.MaxPegs},
				{Name: "snakes", About: "frogs.option_snakes", Kind: chat.Integer, Required: true, Max: frogs.MaxPegs},
			}},
			{Path: "frogs undo", About: "frogs.about_undo", Run: undoTyped},
			{Path: "frogs reveal", About: "frogs.about_reveal", Run: revealTyped, Options: []play.Option{codeOption}},
			{Path: "frogs watch", About: "frogs.about_watch", Run: watch, Options: []play.Option{codeOption, pegsOption, coloursOption}},
			{Path: "frogs crack", About: "frogs.about_crack", Run: crackTyped, Options: []play.Option{
				pegsOption, coloursOption,
				{Name: "mode", About: "frogs.option_mode", Choices: play.OneOf("frogs.mode_", solo, together, slippery)},
			}},
			{Path: "frogs guess", About: "frogs.about_guess", Run: guessTyped, Options: []play.Option{codeOption}},
			{Path: "frogs hint", About: "frogs.about_hint", Run: hintTyped, Options: []play.Option{
				{Name: "code", About: "frogs.option_hint_code"},
			}},
		},
		Controls: []play.Control{
			{Name: startControl, Placement: chat.Public, Run: startClicked},
			{Name: answerControl, Placement: chat.Replace, Run: answerClicked},
			{Name: undoControl, Placement: chat.Replace, Run: undoClicked},
			{Name: askCodeControl, Placement: chat.Replace, OpensForm: true, Run: askForCode},
			{Name: revealControl, Placement: chat.Replace, Run: revealSent},
			{Name: whyControl, Placement: chat.Private, Run: why},
			{Name: padControl, Placement: chat.Replace, Run: padClicked},
			{Name: ownPadControl, Placement: chat.Private, Run: padClicked},
			{Name: guessControl, Placement: chat.Replace, Run: guessClicked},
			{Name: hintControl, Placement: chat.Replace, Run: hintClicked},
			{Name: reviewControl, Placement: chat.Private, Run: reviewBoard},
			{Name: reviewWatchControl, Placement: chat.Private, Run: reviewWatch},
		},
	},
}
