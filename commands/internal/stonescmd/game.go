// Package stonescmd is stones in chat: games against the bot or a member, analysis, and the round challenge.
package stonescmd

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/stones"
)

const name = "stones"

// The controls.
const (
	playControl    = "stones-play"
	moveControl    = "stones-move"
	formControl    = "stones-form"
	hintControl    = "stones-hint"
	undoControl    = "stones-undo"
	acceptControl  = "stones-accept"
	declineControl = "stones-decline"
	rematchControl = "stones-rematch"
	retryControl   = "stones-retry"
	reviewControl  = "stones-review"
	pictureControl = "stones-picture"
)

var boards = play.Boards[match]{Game: name, Draw: drawBoard}

var rulesOption = play.Option{
	Name: "rules", About: "stones.option_rules", Choices: play.OneOf("stones.rules_", stones.Sliding, stones.Jumping),
}

// Game is the line of the command table for stones.
var Game = play.Game{
	Name:      name,
	Help:      help,
	Boards:    boards,
	Challenge: challenge{},
	Routes: play.Routes{
		Commands: []play.Command{
			{Path: "stones start", About: "stones.about_start", Run: start, Options: []play.Option{
				{Name: "position", About: "stones.option_start"},
				{Name: "first", About: "stones.option_first", Choices: play.OneOf("stones.first_", "me", "bot")},
				{Name: "level", About: "stones.option_level", Choices: play.OneOf("stones.level_", stones.Easy, stones.Medium, stones.Perfect)},
				{Name: "stones", About: "stones.option_stones", Kind: chat.Integer, Min: 1, Max: stones.MaxStones},
				{Name: "opponent", About: "stones.option_opponent", Kind: chat.User},
				rulesOption,
			}},
			{Path: "stones move", About: "stones.about_move", Run: onOwn(typedMove), Options: []play.Option{
				{Name: "from", About: "stones.option_from", Kind: chat.Integer, Required: true, Max: stones.MaxSquare},
				{Name: "to", About: "stones.option_to", Kind: chat.Integer, Required: true, Max: stones.MaxSquare},
			}},
			{Path: "stones hint", About: "stones.about_hint", Run: onOwn(hint)},
			{Path: "stones undo", About: "stones.about_undo", Run: action(undo).on(ownOrLost)},
			{Path: "stones analyse", About: "stones.about_analyse", Run: drawing(analyse), Options: []play.Option{
				{Name: "position", About: "stones.option_position", Required: true},
				rulesOption,
			}},
		},
		Controls: []play.Control{
			{Name: playControl, Placement: chat.Public, Run: startFromButton},
			{Name: moveControl, Placement: chat.Replace, Run: onClicked(chosenMove)},
			{Name: formControl, Placement: chat.Replace, OpensForm: true, Run: onClicked(openForm)},
			{Name: hintControl, Placement: chat.Replace, Run: onClicked(hint)},
			{Name: undoControl, Placement: chat.Replace, Run: onClicked(undo)},
			{Name: acceptControl, Placement: chat.Replace, Run: onClicked(accept)},
			{Name: declineControl, Placement: chat.Replace, Run: onClicked(decline)},
			{Name: rematchControl, Placement: chat.Public, Run: onViewed(rematch)},
			{Name: retryControl, Placement: chat.Public, Run: onViewed(retry)},
			{Name: reviewControl, Placement: chat.Private, Run: drawing(onViewed(review))},
			{Name: pictureControl, Placement: chat.Private, Run: drawing(onViewed(showPicture))},
		},
	},
}

// action is a handler that works on a board.
type action func(*play.Call, board) (chat.Reply, error)

func (act action) on(load func(*play.Call) (board, error)) play.Handler {
	return func(c *play.Call) (chat.Reply, error) {
		b, err := load(c)
		if err != nil {
			return chat.Reply{}, err
		}
		return act(c, b)
	}
}

func onOwn(act action) play.Handler     { return act.on(boards.Own) }
func onClicked(act action) play.Handler { return act.on(boards.Clicked) }
func onViewed(act action) play.Handler  { return act.on(boards.Viewed) }

// ownOrLost is the caller's open game, or the one they have just lost, when undo is wanted most.
func ownOrLost(c *play.Call) (board, error) {
	b, found := boards.Latest(c)
	if !found || b.Stopped || b.State.botPlays(b.State.Turn()) {
		return b, boards.NoGame(c)
	}
	return b, nil
}

func help(c *play.Call) chat.Message {
	example := stones.Position{1, 4}
	return chat.Message{
		Text: c.Say.Text("stones.help", text.Str("strip", drawStrip(example, nil))),
		Rows: play.Rows(3,
			chat.Button{ID: play.ID(playControl, string(stones.Sliding), string(stones.Perfect)), Label: c.Say.Text("stones.button_play"), Style: chat.Primary},
			chat.Button{ID: play.ID(playControl, string(stones.Sliding), string(stones.Easy)), Label: c.Say.Text("stones.button_play_easy")},
		),
	}
}
