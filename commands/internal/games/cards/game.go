// Package cards is the card game in chat: playing out a deal, stepping through it, and predicting it.
package cards

import (
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/paste"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/cards"
)

var (
	pasteControl   = play.Control[play.None]{Name: "cards-paste"}
	exampleControl = play.Control[play.None]{Name: "cards-example"}
	watchControl   = play.Control[moment]{Name: "cards-watch", Placement: chat.Private}
	stepControl    = play.Control[stepButton]{Name: "cards-step", Placement: chat.Replace}
	shareControl   = play.Control[stepButton]{Name: "cards-share"}
	chartControl   = play.Control[string]{Name: "cards-chart", Placement: chat.Private}
	formatControl  = play.Control[play.None]{Name: "cards-format", Placement: chat.Private}
	dealControl    = play.Control[dealSize]{Name: "cards-deal"}
	predictControl = play.Control[vote]{Name: "cards-predict", Placement: chat.Replace}
	showControl    = play.Control[string]{Name: "cards-show", Placement: chat.Replace}
)

const example = "4\n1 4 2 3 0\n2 1 3 4 0\n"

var format = paste.Format[cards.Deal]{Option: "deal", Parse: cards.ParseCasual, Example: example}

// Game is the card game's line in the command table.
var Game = puzzle.Game{
	Playable: runner, About: "cards.about", Goal: "cards.challenge", Rules: rules,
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
		pasteControl.On(play.WithoutArguments(playOut)),
		exampleControl.On(play.WithoutArguments(playExample)),
		watchControl.On(step),
		stepControl.On(stepPressed),
		shareControl.On(stepPressed),
		chartControl.On(showChart),
		formatControl.On(fileFormat),
		dealControl.On(openDeal),
		predictControl.On(predict),
		showControl.On(showResult),
	},
}

func rules(say text.Language) chat.Message {
	task := dealPuzzle{}.RestoreTask(example)
	t := tell(say, task.Deal)
	var moves []string
	for _, move := range task.moves {
		moves = append(moves, t.move(move))
	}
	return info.Message(
		info.Heading(say.Text("cards.name")),
		show.Text(say.Text("cards.rules")),
		show.Divider(),
		t.hands(task.Hands),
		show.Text(strings.Join(moves, " ")),
		show.Buttons(
			show.Primary(dealControl.Button(say.Text("cards.button_deal"), dealSize{usualCards, usualValues})),
			formatControl.Button(say.Text("game.button_formats"), play.None{}),
		),
		show.Small(say.Text("cards.rules_commands")),
	)
}

func fileFormat(c *play.Call, _ play.None) (chat.Reply, error) {
	return c.Reply(info.Message(
		info.Heading(c.Say.Text("game.button_formats")), show.Text(c.Say.Text("cards.format")), format.Sample(),
		show.Buttons(show.Primary(exampleControl.Button(c.Say.Text("cards.button_example"), play.None{}))),
	))
}
