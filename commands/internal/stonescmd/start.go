package stonescmd

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/stones"
)

const usualStones = 4

func chosenRules(c *play.Call) stones.Rules {
	return stones.Rules(c.Text("rules", string(stones.Sliding)))
}

func start(c *play.Call) (chat.Reply, error) {
	m := match{Level: stones.Level(c.Text("level", string(stones.Perfect)))}
	if c.Text("first", "me") == "bot" {
		m.Starter = stones.Second
	}
	var guests []chat.Member
	if opponent, given := c.Option("opponent"); given {
		if err := checkOpponent(c, opponent.Member); err != nil {
			return chat.Reply{}, err
		}
		m.Level, guests = "", []chat.Member{opponent.Member}
	}
	if err := setUp(c, &m); err != nil {
		return chat.Reply{}, err
	}
	return begin(c, m, guests...)
}

func checkOpponent(c *play.Call, opponent chat.Member) error {
	switch {
	case opponent.ID == c.Member.ID:
		return c.Refuse("stones.opponent_is_you")
	case opponent.Bot:
		return c.Refuse("stones.opponent_is_bot")
	case c.Has("level"):
		return c.Refuse("stones.opponent_and_level")
	}
	return nil
}

// setUp gives a match the position that the command asks for.
func setUp(c *play.Call, m *match) error {
	if !c.Has("position") {
		count := c.Int("stones", usualStones)
		if count == 1 && m.botPlays(stones.First) {
			return c.Refuse("stones.one_stone_second")
		}
		m.deal(chosenRules(c), count, c.Rand)
		return nil
	}
	position, err := readPosition(c, c.Text("position", ""))
	if err != nil {
		return err
	}
	if c.Int("stones", len(position)) != len(position) {
		return c.Refuse("stones.position_and_count")
	}
	m.Game = stones.NewGame(chosenRules(c), position)
	return nil
}

// begin starts a match against the bot, or invites a guest to it.
func begin(c *play.Call, m match, guests ...chat.Member) (chat.Reply, error) {
	m.Invited = m.duel()
	if err := m.answer(c.Rand); err != nil {
		return chat.Reply{}, err
	}
	return boards.Start(c, board{Players: guests, Over: m.Over(), State: m})
}

// startFromButton takes the rules, the level and, unless the start is to be random, a position.
func startFromButton(c *play.Call) (chat.Reply, error) {
	rules, m := stones.Rules(c.Arg(0)), match{Level: stones.Level(c.Arg(1))}
	if c.Arg(2) == "" {
		m.deal(rules, usualStones, c.Rand)
		return begin(c, m)
	}
	position, err := readPosition(c, c.Arg(2))
	if err != nil {
		return chat.Reply{}, err
	}
	m.Game = stones.NewGame(rules, position)
	return begin(c, m)
}

// retry starts the caller on a finished game's position, against the same level.
func retry(c *play.Call, b board) (chat.Reply, error) {
	return begin(c, replayOf(b.State))
}

func replayOf(old match) match {
	return match{Game: stones.NewGame(old.Rules, old.Start), Level: old.Level, Starter: old.Starter, Dealt: old.Dealt}
}

// rematch starts the caller on a game like a finished one. Two members swap sides.
func rematch(c *play.Call, b board) (chat.Reply, error) {
	m := replayOf(b.State)
	if m.Dealt {
		m.deal(m.Rules, len(m.Start), c.Rand)
	}
	if !m.duel() {
		return begin(c, m)
	}
	switch b.Seat(c.Member) {
	case starterSeat:
		m.Starter = m.Starter.Other()
		return begin(c, m, b.Players[opponentSeat])
	case opponentSeat:
		return begin(c, m, b.Players[starterSeat])
	}
	return chat.Reply{}, c.Refuse("general.not_your_game", text.Str("name", b.Name(c.ToUser, starterSeat)), text.Str("game", name))
}

func accept(c *play.Call, b board) (chat.Reply, error) {
	if b.Seat(c.Member) != opponentSeat {
		return chat.Reply{}, stillInvited(c, b)
	}
	b.State.Invited = false
	return boards.Join(c, b)
}

// decline also lets the challenger take the challenge back.
func decline(c *play.Call, b board) (chat.Reply, error) {
	b.Over, b.Stopped = true, b.Seat(c.Member) == starterSeat
	return boards.Save(c, b)
}

func stillInvited(c *play.Call, b board) error {
	return c.Refuse("stones.not_accepted", text.Str("name", b.Name(c.ToUser, opponentSeat)))
}
