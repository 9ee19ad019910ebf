package frogscmd

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/frogs"
)

// A watched game is kept as a paste, not a board, so that it leaves the caller's own game alone.
const watched = play.Pastes[game]("frogs")

func watch(c *play.Call) (chat.Reply, error) {
	size := chosenSize(c)
	code, err := readCode(c, size, c.Text("code", ""))
	if err != nil {
		return chat.Reply{}, err
	}
	g := game{Size: size, Mode: botGuesses, Seed: c.Rand.Uint64()}
	// Each guess is a job of its own, so that other people's take turns with it.
	if err := g.playAlone(code, func() error { return c.Work(moveEffort(size), g.think) }); err != nil {
		return chat.Reply{}, err
	}
	buttons := []chat.Button{startButton(c.Say.Text("frogs.button_play"), size, botGuesses)}
	if id, kept := watched.Keep(c, g); kept {
		buttons = append(buttons, reviewWatchControl.Button(c.Say.Text("game.button_review"), id))
	}
	return c.Reply(chat.Message{
		Text: text.Paragraphs(
			text.Lines("**"+c.Say.Text("frogs.name")+"**", c.Say.Text("frogs.watching", text.Str("code", marks(code)))),
			guessingRows(c.Say, g),
			c.Say.Count("frogs.i_cracked", int64(len(g.Turns)), text.Str("code", code.String())),
		),
		Rows: play.Rows(2, buttons...),
	})
}

// playAlone has the bot crack a code and answer its own guesses. think runs g.think.
func (g *game) playAlone(code frogs.Code, think func() error) error {
	for {
		if err := think(); err != nil || g.Pending.Guess.IsZero() {
			return err
		}
		g.record(frogs.Score(code, g.Pending.Guess))
	}
}
