// Package cardscmd is the card game in chat: playing out a deal, stepping through it, and predicting it.
package cardscmd

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/paste"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/cards"
)

// The controls.
const (
	pasteControl   = "cards-paste"
	exampleControl = "cards-example"
	watchControl   = "cards-watch"
	stepControl    = "cards-step"
	shareControl   = "cards-share"
	dealControl    = "cards-deal"
	predictControl = "cards-predict"
	showControl    = "cards-show"
)

const example = "4\n1 4 2 3 0\n2 1 3 4 0\n"

var format = paste.Format[cards.Deal]{Option: "deal", Parse: cards.ParseCasual, Example: example}

// Game is the card game's line in the command table.
var Game = play.Game{
	Name: "cards",
	Routes: play.Routes{
		Commands: []play.Command{
			{Path: "cards play", About: "cards.about_play", OpensForm: true, Run: playOrAsk, Options: []play.Option{
				{Name: format.Option, About: "cards.option_deal"},
				{Name: paste.FileOption, About: "cards.option_file", Kind: chat.Upload},
			}},
			{Path: "cards deal", About: "cards.about_deal", Run: dealCards, Options: []play.Option{
				{Name: "cards", About: "cards.option_cards", Kind: chat.Integer, Min: 1, Max: mostDealt},
				{Name: "values", About: "cards.option_values", Kind: chat.Integer, Min: 1, Max: highestDealt},
				{Name: "seed", About: "cards.option_seed"},
			}},
			{Path: "Play out cards", About: "cards.menu", MessageMenu: true, Run: playOut},
		},
		Controls: []play.Control{
			{Name: pasteControl, Run: playOut},
			{Name: exampleControl, Run: playExample},
			{Name: watchControl, Placement: chat.Private, Run: func(c *play.Call) (chat.Reply, error) { return step(c, true) }},
			{Name: stepControl, Placement: chat.Replace, Run: func(c *play.Call) (chat.Reply, error) { return step(c, c.Origin.Private) }},
			{Name: shareControl, Run: func(c *play.Call) (chat.Reply, error) { return step(c, false) }},
			{Name: dealControl, Run: dealAgain},
			{Name: predictControl, Placement: chat.Replace, Run: predict},
			{Name: showControl, Placement: chat.Replace, Run: showResult},
		},
	},
	Help:      help,
	Challenge: challenge{},
}

func help(c *play.Call) chat.Message {
	return chat.Message{
		Text: c.Say.Text("cards.help", text.Str("example", paste.Block(example))),
		Rows: play.Rows(2,
			chat.Button{ID: exampleControl, Label: c.Say.Text("cards.button_example"), Style: chat.Primary},
			dealButton(c.Say, usualCards, usualValues),
		),
	}
}
