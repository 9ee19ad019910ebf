package stonescmd

import (
	"math/rand/v2"

	"pondbot/commands/internal/play"
	"pondbot/engine/stones"
)

type board = play.Board[match]

// match is a game with who plays it and how.
type match struct {
	stones.Game
	// Level is empty in a game between two members.
	Level stones.Level `json:"level,omitempty"`
	// Starter is the side of the member who began the game.
	Starter stones.Side `json:"starter,omitempty"`
	// Dealt says that the start was random, so a rematch gets another.
	Dealt bool `json:"dealt,omitempty"`
	// Invited lasts until the opponent accepts, so it stays set on a declined game.
	Invited bool `json:"invited,omitempty"`
	// Hinted shows a hint until the position changes.
	Hinted bool `json:"hinted,omitempty"`
	Hints  int  `json:"hints,omitempty"`
	Undos  int  `json:"undos,omitempty"`
}

// The seats of Board.Players. Against the bot, it has the opponent's.
const (
	starterSeat = iota
	opponentSeat
)

func (m *match) duel() bool { return m.Level == "" }

func (m *match) seatOf(side stones.Side) int {
	if side == m.Starter {
		return starterSeat
	}
	return opponentSeat
}

func (m *match) botPlays(side stones.Side) bool { return !m.duel() && side != m.Starter }

// deal sets up a random start that the member can win against the bot.
func (m *match) deal(rules stones.Rules, count int, random *rand.Rand) {
	start := rules.WinningStart
	if m.botPlays(stones.First) {
		start = rules.LosingStart
	}
	m.Game, m.Dealt = stones.NewGame(rules, start(count, random.Uint64())), true
}

// answer makes the bot's move, if it is the bot's turn.
func (m *match) answer(random *rand.Rand) error {
	if m.Over() || !m.botPlays(m.Turn()) {
		return nil
	}
	return m.Play(m.Rules.Choose(m.Position, m.Level, random))
}

// movesPerUndo is the member's move and the bot's answer.
const movesPerUndo = 2

// lastMove returns nil before the first move, and once undo has used up those remembered.
func lastMove(game stones.Game) *stones.Move {
	if len(game.Recent) == 0 {
		return nil
	}
	return &game.Recent[len(game.Recent)-1]
}
