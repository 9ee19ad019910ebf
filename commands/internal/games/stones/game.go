// Package stones is stones in chat: games against the bot or a member, analysis, and tasks for rounds.
package stones

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/stones"
)

var (
	playControl    = play.Control[setup]{Name: "stones-play"}
	rematchControl = play.Control[puzzle.Ref]{Name: "stones-rematch"}
	retryControl   = play.Control[puzzle.Ref]{Name: "stones-retry"}
)

var botLevels = []stones.Level{stones.Easy, stones.Medium, stones.Perfect}

var rulesOption = play.Option{
	Name: "rules", About: "stones.option_rules", Choices: play.OneOf("stones.rules_", stones.Sliding, stones.Jumping),
}

var difficultyOption = play.Option{
	Name: "difficulty", About: "stones.option_difficulty", Choices: puzzle.DifficultyChoices,
}

// Game is the line of the command table for stones.
var Game = puzzle.Game{
	Playable: runner, About: "stones.about", Goal: "stones.challenge", Rules: howToPlay,
	Commands: []play.Command{
		{Path: "stones start", About: "stones.about_start", Run: start, Options: []play.Option{
			{Name: "position", About: "stones.option_start"},
			{Name: "first", About: "stones.option_first", Choices: play.OneOf("stones.first_", "me", "bot")},
			{Name: "level", About: "stones.option_level", Choices: play.OneOf("stones.level_", botLevels...)},
			{Name: "stones", About: "stones.option_stones", Kind: chat.Integer, Min: 1, Max: stones.MaxStones},
			{Name: "opponent", About: "stones.option_opponent", Kind: chat.User},
			rulesOption,
			{Name: "open", About: "stones.option_open", Kind: chat.Boolean},
			difficultyOption,
		}},
		{Path: "stones move", About: "stones.about_move", Run: runner.OnOwn(moveTyped), Options: []play.Option{
			{Name: "from", About: "stones.option_from", Kind: chat.Integer, Required: true, Max: stones.MaxSquare},
			{Name: "to", About: "stones.option_to", Kind: chat.Integer, Required: true, Max: stones.MaxSquare},
		}},
		{Path: "stones hint", About: "stones.about_hint", Run: runner.OnOwn(hintTyped)},
		{Path: "stones undo", About: "stones.about_undo", Run: undoTyped},
		{Path: "stones analyse", About: "stones.about_analyse", Run: analyse, Options: []play.Option{
			{Name: "position", About: "stones.option_position", Required: true},
			rulesOption,
		}},
	},
	Controls: []play.ControlRoute{
		playControl.On(startFromButton), rematchControl.On(onViewed(rematch)), retryControl.On(onViewed(retry)),
		walkControl.On(walk), pageControl.On(walk),
	},
}

type boardHandler func(*play.Call, puzzle.Board) (chat.Reply, error)

func onViewed(handle boardHandler) func(*play.Call, puzzle.Ref) (chat.Reply, error) {
	return func(c *play.Call, ref puzzle.Ref) (chat.Reply, error) {
		b, err := runner.Viewed(c, ref)
		if err != nil {
			return chat.Reply{}, err
		}
		return handle(c, b)
	}
}

func howToPlay(say text.Language) chat.Message {
	perfect := playControl.Button(say.Text("game.button_play"), setup{Rules: stones.Sliding, Level: stones.Perfect})
	easy := playControl.Button(say.Text("stones.button_play_easy"), setup{Rules: stones.Sliding, Level: stones.Easy})
	return info.Message(
		info.Heading(say.Text("stones.name")), show.Text(say.Text("stones.rules")), show.Divider(),
		drawRow(say, stones.Position{1, 4}, nil, 0), show.Text(say.Text("stones.rules_example")),
		show.Small(say.Text("stones.rules_harder")),
		show.Buttons(show.Primary(perfect), easy),
		show.Small(say.Text("stones.rules_commands")),
	)
}
