package frogscmd

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/frogs"
)

// A watched game is a note, not a board, so that it leaves the caller's own game alone.
const watched = play.Notes[game]("frogs")

func watch(c *play.Call) (chat.Reply, error) {
	size := chosenSize(c)
	code, err := readCode(c, size, c.Text("code", ""))
	if err != nil {
		return chat.Reply{}, err
	}
	g, err := openGuessing(c, size)
	for err == nil && !g.Pending.Guess.IsZero() {
		err = g.answer(c, frogs.Score(code, g.Pending.Guess))
	}
	if err != nil {
		return chat.Reply{}, err
	}
	id, err := watched.Keep(c, g)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(chat.Message{
		Text: text.Paragraphs(
			text.Lines("**"+c.Say.Text("frogs.name")+"**", c.Say.Text("frogs.watching", text.Str("code", marks(code)))),
			guessingRows(c.Say, g),
			c.Say.Count("frogs.i_cracked", int64(len(g.Turns)), text.Str("code", code.String())),
		),
		Rows: play.Rows(2,
			startButton(c.Say.Text("frogs.button_play"), size, botGuesses),
			chat.Button{ID: play.ID(reviewWatchControl, id), Label: c.Say.Text("frogs.button_review")}),
	})
}
