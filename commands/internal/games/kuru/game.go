// Package kuru is Kuru in chat: solving pasted puzzles, explaining them, and setting new ones.
package kuru

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/paste"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/scheduler"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/kuru"
)

var (
	pasteControl   = play.Control[play.None]{Name: "kuru-paste"}
	exampleControl = play.Control[play.None]{Name: "kuru-example"}
	whyControl     = play.Control[subject]{Name: "kuru-why", Placement: chat.Private}
	whyMenuControl = play.Control[string]{Name: "kuru-why-menu", Placement: chat.Private}
	pageControl    = play.Control[proofPlace]{Name: "kuru-page", Placement: chat.Replace}
	shareControl   = play.Control[proofPlace]{Name: "kuru-share"}
	newControl     = play.Control[recipe]{Name: "kuru-new"}
	answerControl  = play.Control[post]{Name: "kuru-answer", Placement: chat.Private}
	formatControl  = play.Control[play.None]{Name: "kuru-format", Placement: chat.Private}
	copyControl    = play.Control[recipe]{Name: "kuru-copy", Placement: chat.Private}
)

const example = "1\n4 4\n2 1 1 2\n2 2 4 3\n2 3 2 4\n2 2 1 4\n"

var format = paste.Format[kuru.Batch]{Option: "puzzle", Parse: kuru.ParseExtended, Example: example}

// Game is Kuru's line in the command table.
var Game = puzzle.Game{
	Playable: runner, About: "kuru.about", Goal: "kuru.challenge", Rules: rules,
	Edits: map[scheduler.Kind]scheduler.Editor{openersJob: editPost},
	Commands: []play.Command{
		{Path: "kuru solve", About: "kuru.about_solve", OpensForm: true, Run: solveOrAsk, Options: []play.Option{
			{Name: format.Option, About: "kuru.option_puzzle"},
			{Name: paste.FileOption, About: "kuru.option_file", Kind: chat.Upload},
		}},
		{Path: "kuru new", About: "kuru.about_new", Run: setPuzzle, Options: []play.Option{
			{Name: "doors", About: "kuru.option_doors", Kind: chat.Integer, Min: kuru.MinGenerated, Max: namedAnimals},
			{Name: "difficulty", About: "kuru.option_difficulty", Choices: puzzle.DifficultyChoices},
			{Name: "seed", About: "kuru.option_seed"},
		}},
		{Path: "Solve Kuru puzzle", About: "kuru.menu", MessageMenu: true, Run: solve},
	},
	Controls: []play.ControlRoute{
		pasteControl.On(play.WithoutArguments(solve)),
		exampleControl.On(func(c *play.Call, _ play.None) (chat.Reply, error) { return solveText(c, example) }),
		whyControl.On(func(c *play.Call, s subject) (chat.Reply, error) { return why(c, proofPlace{Subject: s}) }),
		whyMenuControl.On(func(c *play.Call, id string) (chat.Reply, error) {
			return why(c, proofPlace{Subject: subject{id, c.Value(0)}})
		}),
		pageControl.On(why),
		shareControl.On(share),
		newControl.On(setAnother),
		answerControl.On(answer),
		formatControl.On(fileFormat),
		copyControl.On(copyOut),
	},
}

func rules(say text.Language) chat.Message {
	t := tell(say, kuru.Puzzle(doorsPuzzle{}.RestoreTask(example)))
	return info.Message(
		info.Heading(say.Text("kuru.name")),
		show.Text(say.Text("kuru.rules")),
		show.Divider(),
		t.clueList(),
		show.Text(say.Text("kuru.rules_example")),
		t.showOrder(t.faces(t.Solve().Order)),
		show.Text(say.Text("kuru.rules_harder")),
		show.Buttons(
			show.Primary(newControl.Button(say.Text("kuru.button_new"), newRecipe(usualDoors, usualDifficulty, 0))),
			formatControl.Button(say.Text("game.button_formats"), play.None{}),
		),
		show.Small(say.Text("kuru.rules_commands")),
	)
}

func fileFormat(c *play.Call, _ play.None) (chat.Reply, error) {
	return c.Reply(info.Message(
		info.Heading(c.Say.Text("game.button_formats")), show.Text(c.Say.Text("kuru.format")), format.Sample(),
		show.Text(c.Say.Text("kuru.format_extended", text.Int("doors", kuru.MaxExtendedDoors))),
		show.Buttons(show.Primary(exampleControl.Button(c.Say.Text("kuru.button_example"), play.None{}))),
	))
}
