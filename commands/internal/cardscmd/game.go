// Package cardscmd is the card game in chat: playing out a deal, stepping through it, and predicting it.
package cardscmd

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/paste"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/text"
	"pondbot/engine/cards"
)

var (
	pasteControl   = play.Control[play.None]{Name: "cards-paste"}
	exampleControl = play.Control[play.None]{Name: "cards-example"}
	watchControl   = play.Control[moment]{Name: "cards-watch", Placement: chat.Private}
	stepControl    = play.Control[stepButton]{Name: "cards-step", Placement: chat.Replace}
	shareControl   = play.Control[stepButton]{Name: "cards-share"}
	dealControl    = play.Control[dealSize]{Name: "cards-deal"}
	predictControl = play.Control[vote]{Name: "cards-predict", Placement: chat.Replace}
	showControl    = play.Control[string]{Name: "cards-show", Placement: chat.Replace}
)

const example = "4\n1 4 2 3 0\n2 1 3 4 0\n"

var format = paste.Format[cards.Deal]{Option: "deal", Parse: cards.ParseCasual, Example: example}

// Game is the card game's line in the command table.
var Game = puzzle.Game{
	Playable: runner, About: "cards.about", Goal: "cards.challenge", Help: help,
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
	Controls: []play.ControlRoute{
		pasteControl.On(play.Plainly(playOut)), exampleControl.On(play.Plainly(playExample)),
		watchControl.On(step), stepControl.On(stepPressed), shareControl.On(stepPressed),
		dealControl.On(openDeal), predictControl.On(predict), showControl.On(showResult),
	},
}

func help(c *play.Call) chat.Message {
	return chat.Message{
		Text: c.Say.Text("cards.help", text.Str("example", paste.Block(example))),
		Rows: play.Rows(2,
			play.Primary(exampleControl.Button(c.Say.Text("cards.button_example"), play.None{})),
			dealControl.Button(c.Say.Text("cards.button_deal"), dealSize{usualCards, usualValues}),
		),
	}
}
