package frogscmd

import (
	"slices"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/engine/frogs"
)

// This file has the games in which the bot hides a code and people guess.

// maxGuesses keeps the largest board within one message.
const maxGuesses = 20

func crackTyped(c *play.Call) (chat.Reply, error) {
	return crack(c, chosenSize(c), mode(c.Text("mode", string(solo))))
}

func crack(c *play.Call, size frogs.Size, m mode) (chat.Reply, error) {
	return boards.Start(c, board{Shared: m == together, State: game{Size: size, Mode: m, Code: size.RandomCode(c.Rand)}})
}

// typedCracking finds the game for a typed guess: the caller's own, or else the channel's.
func typedCracking(c *play.Call) (board, error) {
	own, found := boards.Latest(c)
	playing := found && !own.Over
	if playing && own.State.Mode != botGuesses {
		return own, nil
	}
	if shared, open := boards.Shared(c); open {
		return shared, nil
	}
	if playing {
		return own, c.Refuse("frogs.i_am_guessing")
	}
	return own, c.Refuse("frogs.nothing_to_crack")
}

// clickedCracking returns a control's board and draft. On a shared board a
// draft outlives other people's guesses, so the turn does not matter.
func clickedCracking(c *play.Call) (board, draft, error) {
	b, err := boards.Played(c)
	if err == nil && !b.Shared {
		b, err = boards.Clicked(c)
	}
	return b, draft(c.Arg(play.BoardArgs)), err
}

func padClicked(c *play.Call) (chat.Reply, error) {
	b, picked, err := clickedCracking(c)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(drawCracking(c.Say, b, padView{draft: picked, private: b.Shared}))
}

func guessTyped(c *play.Call) (chat.Reply, error) {
	b, err := typedCracking(c)
	if err != nil {
		return chat.Reply{}, err
	}
	code, err := readCode(c, b.State.Size, c.Text("code", ""))
	if err != nil {
		return chat.Reply{}, err
	}
	return guess(c, b, code)
}

func guessClicked(c *play.Call) (chat.Reply, error) {
	b, picked, err := clickedCracking(c)
	if err != nil {
		return chat.Reply{}, err
	}
	code, complete := picked.code(b.State.Size)
	if !complete {
		return chat.Reply{}, c.Refuse("frogs.draft_short")
	}
	if !b.Shared {
		return guess(c, b, code)
	}

	// Only a private copy of a shared board has a Guess button that works.
	sent := chat.Reply{Placement: chat.Replace, Message: chat.Message{Text: c.Say.Text("frogs.guess_sent")}}
	onBoard := slices.ContainsFunc(b.State.Turns, func(t turn) bool { return t.Guess == code })
	if stale := b.Turn != c.IntArg(1); stale && onBoard {
		return sent, nil
	}
	reply, err := guess(c.In(c.ToChannel), b, code)
	if err != nil {
		return reply, err
	}
	sent.FollowUps = []chat.Message{reply.Message}
	return sent, nil
}

func guess(c *play.Call, b board, code frogs.Code) (chat.Reply, error) {
	g := &b.State
	if g.Mode == slippery {
		if err := c.Work(moveEffort(g.Size), func() error { return g.slipAway(code) }); err != nil {
			return chat.Reply{}, err
		}
	}
	if b.Seat(c.Member) < 0 {
		b.Players = append(b.Players, c.Member)
	}
	g.Turns = append(g.Turns, turn{Row: frogs.Row{Guess: code, Answer: frogs.Score(g.Code, code)}, By: b.Seat(c.Member)})
	g.Hints = hints{Used: g.Hints.Used}
	b.Over = g.cracked() || len(g.Turns) == maxGuesses
	return boards.Save(c, b)
}

// slipAway changes the secret to one that gives the guess its least helpful answer.
func (g *game) slipAway(guess frogs.Code) error {
	worst, err := frogs.Slippery(g.Size, g.rows(), guess)
	if err != nil {
		return err
	}
	g.Code, err = frogs.Example(g.Size, append(g.rows(), frogs.Row{Guess: guess, Answer: worst}))
	return err
}
