package stones

import (
	"math/rand/v2"
	"slices"

	"pondbot/commands/internal/puzzle"
	"pondbot/engine/stones"
)

// match is a game with who plays it and how.
type match struct {
	stones.Game
	// Pinned is the square of a stone that may not make the first move, or 0.
	Pinned int `json:"pinned,omitempty"`
	// Difficulty is set for a task that /stones start drew, so a rematch gets another.
	Difficulty puzzle.Difficulty `json:"difficulty,omitempty"`
	// Level is empty in a game between two members.
	Level stones.Level `json:"level,omitempty"`
	// Starter is the side of the member who began the game.
	Starter stones.Side `json:"starter,omitempty"`
	// Dealt says that the start was random, so a rematch gets another.
	Dealt bool `json:"dealt,omitempty"`
	// Hinted shows a hint until the position changes, and HintPage says which.
	Hinted   bool `json:"hinted,omitempty"`
	HintPage int  `json:"hint_page,omitempty"`
	Hints    int  `json:"hints,omitempty"`
	Undos    int  `json:"undos,omitempty"`
	// Longest is the most moves that a try may take, or 0.
	Longest int `json:"longest,omitempty"`
	// ToWin is how many winning moves make the bot resign in a task, or 0 in a free game.
	ToWin    int  `json:"to_win,omitempty"`
	Resigned bool `json:"resigned,omitempty"`
	// Earlier has the tries before this one.
	Earlier []outcome `json:"earlier,omitempty"`
}

// outcome is how a game went for the member who began it.
type outcome struct {
	Won  bool         `json:"won,omitempty"`
	Slip *stones.Slip `json:"slip,omitempty"`
	// Moves counts the member's own.
	Moves int `json:"moves,omitempty"`
}

func (m match) isTask() bool { return m.ToWin > 0 }

// task is the start and its rules, also of a free game.
func (m match) task() stones.Task {
	return stones.Task{Rules: m.Rules, Start: m.Start, Pinned: m.Pinned}
}

func (m match) isPinned(square int) bool {
	return square != 0 && square == m.task().PinnedIn(m.Position)
}

// tries has the earlier ones, and this one once it has begun.
func (m match) tries() []outcome {
	if m.Played == 0 {
		return m.Earlier
	}
	return append(slices.Clip(m.Earlier), m.outcome())
}

func (m match) outcome() outcome {
	return outcome{
		Won:   m.Resigned || (m.Over() && m.Turn() != m.Starter),
		Slip:  m.Slips[m.Starter],
		Moves: m.ownMoves(),
	}
}

func (m match) ended() bool {
	return m.Over() || m.Resigned || (m.Longest > 0 && m.Played >= m.Longest)
}

// ownMoves counts those of the member in a task, where they move first.
func (m match) ownMoves() int { return (m.Played + 1) / 2 }

// pastToWin reports whether the member has made as many moves as a win takes.
func (m match) pastToWin() bool { return m.isTask() && m.ownMoves() >= m.ToWin }

func (m match) mayRestart(terms puzzle.Terms) bool {
	return m.Played > 0 && len(m.Earlier)+1 < terms.MostTries
}

func (m match) botPlays(side stones.Side) bool { return m.Level != "" && side != m.Starter }

// deal sets up a random start that the member can win against the bot.
// In a duel either side may have the win, so that choosing who starts takes thought.
func (m *match) deal(rules stones.Rules, count int, random *rand.Rand) {
	start := rules.WinningStart
	isDuel := m.Level == ""
	if m.botPlays(stones.First) || (isDuel && count > 1 && random.IntN(2) == 0) {
		start = rules.LosingStart
	}
	m.Game = stones.NewGame(rules, start(count, random.Uint64()))
	m.Dealt = true
}

// answer makes the bot's move, if it is the bot's turn.
func (m *match) answer(random *rand.Rand) error {
	if m.Over() || !m.botPlays(m.Turn()) {
		return nil
	}
	if m.isTask() {
		return m.Play(m.Rules.Reply(m.Position))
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
