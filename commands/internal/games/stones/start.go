package stones

import (
	"slices"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/engine/stones"
)

const usualStones = 4

func chosenRules(c *play.Call) stones.Rules {
	return stones.Rules(c.Text("rules", string(stones.Sliding)))
}

func start(c *play.Call) (chat.Reply, error) {
	if c.Has("difficulty") {
		if len(c.Options) > 1 {
			return chat.Reply{}, c.Refuse("stones.difficulty_alone")
		}
		return startTask(c, puzzle.Difficulty(c.Text("difficulty", "")))
	}
	m := match{Level: stones.Level(c.Text("level", string(stones.Perfect)))}
	if c.Text("first", "me") == "bot" {
		m.Starter = stones.Second
	}
	var guests []chat.Member
	// An open challenge has a blank opponent.
	opponent, named := c.Option("opponent")
	if named || c.Bool("open", false) {
		if err := checkOpponent(c, opponent.Member); err != nil {
			return chat.Reply{}, err
		}
		m.Level = ""
		guests = []chat.Member{opponent.Member}
	}
	if err := setUp(c, &m); err != nil {
		return chat.Reply{}, err
	}
	return begin(c, m, guests...)
}

// startTask starts the caller on a new task, as a round would set it.
func startTask(c *play.Call, difficulty puzzle.Difficulty) (chat.Reply, error) {
	m := stonesPuzzle{}.Begin(stonesPuzzle{}.Set(c.Rand.Uint64(), difficulty))
	m.Difficulty = difficulty
	m.Dealt = true
	return begin(c, m)
}

func checkOpponent(c *play.Call, opponent chat.Member) error {
	switch {
	case opponent.ID == c.Member.ID:
		return c.Refuse("stones.opponent_is_you")
	case opponent.Bot:
		return c.Refuse("stones.opponent_is_bot")
	case c.Has("opponent") && c.Bool("open", false):
		return c.Refuse("stones.opponent_and_open")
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
	position, err := chosenPosition(c, c.Text("position", ""))
	if err != nil {
		return err
	}
	if c.Int("stones", len(position)) != len(position) {
		return c.Refuse("stones.position_and_count")
	}
	m.Game = stones.NewGame(chosenRules(c), position)
	return nil
}

// chosenPosition reads a start. Somebody who could choose their own task's would have the bot play it for them.
func chosenPosition(c *play.Call, written string) (stones.Position, error) {
	if err := info.BarSolvers(c); err != nil {
		return nil, err
	}
	return readPosition(c.Request, written)
}

// begin starts a match against the bot, or invites a guest to it.
func begin(c *play.Call, m match, guests ...chat.Member) (chat.Reply, error) {
	if len(guests) > 0 {
		return runner.Start(c, m, puzzle.Duel, guests...)
	}
	if err := m.answer(c.Rand); err != nil {
		return chat.Reply{}, err
	}
	return runner.Start(c, m, puzzle.Solo)
}

// setup is a game to start against the bot. With no Position, the start is random.
type setup struct {
	Rules    stones.Rules
	Level    stones.Level
	Position string
}

func (s setup) Valid() bool {
	return (s.Rules == stones.Sliding || s.Rules == stones.Jumping) && slices.Contains(botLevels, s.Level)
}

func startFromButton(c *play.Call, s setup) (chat.Reply, error) {
	m := match{Level: s.Level}
	if s.Position == "" {
		m.deal(s.Rules, usualStones, c.Rand)
		return begin(c, m)
	}
	position, err := chosenPosition(c, s.Position)
	if err != nil {
		return chat.Reply{}, err
	}
	m.Game = stones.NewGame(s.Rules, position)
	return begin(c, m)
}

// retry starts the caller on a finished game's position, against the same level.
func retry(c *play.Call, b puzzle.Board) (chat.Reply, error) {
	if b.Policy == puzzle.Duel {
		return chat.Reply{}, c.Malformed()
	}
	if err := info.BarSolvers(c); err != nil {
		return chat.Reply{}, err
	}
	return begin(c, replayOf(runner.State(b)))
}

func replayOf(old match) match {
	return match{
		Game:       stones.NewGame(old.Rules, old.Start),
		Pinned:     old.Pinned,
		Difficulty: old.Difficulty,
		Level:      old.Level,
		Starter:    old.Starter,
		Dealt:      old.Dealt,
		Longest:    old.Longest,
		ToWin:      old.ToWin,
	}
}

// rematch starts the caller on a game like a finished one. Two members are offered the other sides first.
func rematch(c *play.Call, b puzzle.Board) (chat.Reply, error) {
	m := replayOf(runner.State(b))
	if m.Difficulty != "" {
		return startTask(c, m.Difficulty)
	}
	if m.Dealt {
		m.deal(m.Rules, len(m.Start), c.Rand)
	} else if err := info.BarSolvers(c); err != nil {
		return chat.Reply{}, err
	}
	if b.Policy != puzzle.Duel {
		return begin(c, m)
	}
	rival, err := info.Rival(c, b)
	if err != nil {
		return chat.Reply{}, err
	}
	if b.Player(c.Member) == puzzle.Challenger {
		m.Starter = m.Starter.Other()
	}
	return begin(c, m, rival)
}
