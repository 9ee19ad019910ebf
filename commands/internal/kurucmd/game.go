// Package kurucmd is Kuru in chat: solving pasted puzzles, explaining them, and setting new ones.
package kurucmd

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/paste"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/kuru"
)

// The controls.
const (
	pasteControl   = "kuru-paste"
	exampleControl = "kuru-example"
	whyControl     = "kuru-why"
	pageControl    = "kuru-page"
	shareControl   = "kuru-share"
	newControl     = "kuru-new"
	answerControl  = "kuru-answer"
	sheetControl   = "kuru-sheet"
	copyControl    = "kuru-copy"
)

const example = "1\n4 4\n2 1 1 2\n2 2 4 3\n2 3 2 4\n2 2 1 4\n"

var format = paste.Format[[]kuru.Puzzle]{Option: "puzzle", Parse: kuru.Parse, Example: example}

// Game is Kuru's line in the command table.
var Game = play.Game{
	Name: "kuru",
	Routes: play.Routes{
		Commands: []play.Command{
			{Path: "kuru solve", About: "kuru.about_solve", OpensForm: true, Run: solveOrAsk, Options: []play.Option{
				{Name: format.Option, About: "kuru.option_puzzle"},
				{Name: paste.FileOption, About: "kuru.option_file", Kind: chat.Upload},
			}},
			{Path: "kuru new", About: "kuru.about_new", Run: setPuzzle, Options: []play.Option{
				{Name: "doors", About: "kuru.option_doors", Kind: chat.Integer, Min: kuru.MinGenerated, Max: namedAnimals},
				{Name: "difficulty", About: "kuru.option_difficulty", Choices: play.OneOf("kuru.difficulty_", difficulties...)},
				{Name: "seed", About: "kuru.option_seed"},
			}},
			{Path: "Solve Kuru puzzle", About: "kuru.menu", MessageMenu: true, Run: solve},
		},
		Controls: []play.Control{
			{Name: pasteControl, Run: solve},
			{Name: exampleControl, Run: solveExample},
			{Name: whyControl, Placement: chat.Private, Run: func(c *play.Call) (chat.Reply, error) { return why(c, true) }},
			{Name: pageControl, Placement: chat.Replace, Run: func(c *play.Call) (chat.Reply, error) { return why(c, c.Origin.Private) }},
			{Name: shareControl, Run: func(c *play.Call) (chat.Reply, error) { return why(c, false) }},
			{Name: newControl, Run: setAnother},
			{Name: answerControl, Placement: chat.Private, OpensForm: true, Run: answer},
			{Name: sheetControl, Placement: chat.Replace, OpensForm: true, Run: answer},
			{Name: copyControl, Placement: chat.Private, Run: copyOut},
		},
	},
	Help:      help,
	Challenge: challenge{},
}

func help(c *play.Call) chat.Message {
	return chat.Message{
		Text: c.Say.Text("kuru.help", text.Str("example", paste.Block(example))),
		Rows: play.Rows(2,
			chat.Button{ID: exampleControl, Label: c.Say.Text("kuru.button_example"), Style: chat.Primary},
			chat.Button{ID: play.ID(newControl, usual.String()), Label: c.Say.Text("kuru.button_new")},
		),
	}
}
