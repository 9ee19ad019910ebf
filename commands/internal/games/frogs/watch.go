package frogs

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/frogs"
)

// A watched game is kept as a paste, not a board, so that it leaves the caller's own game alone.
const watched = play.Pastes[game]("frogs")

func watch(c *play.Call) (chat.Reply, error) {
	if err := info.BarSolvers(c); err != nil {
		return chat.Reply{}, err
	}
	size := chosenSize(c)
	code, err := readCode(c.Request, size, c.Text("code", ""))
	if err != nil {
		return chat.Reply{}, err
	}
	g := game{Size: size, Mode: botGuesses, Seed: c.Rand.Uint64()}
	// Each guess is a job of its own, so that other people's take turns with it.
	if err := g.playAlone(code, func() error { return c.Work(moveEffort(size), g.think) }); err != nil {
		return chat.Reply{}, err
	}
	id, kept := watched.Keep(c, g)
	return c.Reply(info.Message(
		info.Heading(c.Say.Count("frogs.watched", int64(len(g.Turns)), text.Str("code", pegs(code)))),
		selfPlay(c.Say, g),
		show.Buttons(startButton(c.Say.Text("game.button_play"), size, botGuesses),
			show.Only(kept, reviewWatchControl.Button(c.Say.Text("game.button_review"), id)), info.RulesButton(c.Say)),
		show.Small(text.Code(code.String())),
	))
}

// selfPlay shows how each of the bot's guesses narrowed the codes down.
func selfPlay(say text.Language, g game) show.Part {
	return append(rowsOf(g, func(t turn) string {
		if t.Answer == g.Size.Win() {
			return ""
		}
		return "→\u00a0" + say.Number(int64(t.Left))
	}), show.Small(say.Text("frogs.left_legend"))...)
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
