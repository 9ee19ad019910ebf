package stones

import "slices"

// UndoDepth is how many moves a Game remembers. On a long strip a game can take
// billions, so it keeps the position and the latest moves instead of them all.
const UndoDepth = 40

// Side is one of the two players.
type Side int

// The sides, in the order in which they move.
const (
	First Side = iota
	Second
)

// Other returns the opposing side.
func (s Side) Other() Side { return 1 - s }

// Game is a game in progress. Play and Undo never write through its slices
// or pointers, so a plain copy is a snapshot.
type Game struct {
	Rules    Rules    `json:"rules"`
	Start    Position `json:"start"`
	Position Position `json:"position"`
	// Played counts the moves of both sides.
	Played int `json:"played"`
	// Recent holds the last moves, oldest first, up to UndoDepth of them.
	Recent []Move `json:"recent,omitempty"`
	// Slips holds each side's first slip, or nil.
	Slips [2]*Slip `json:"slips"`
}

// Slip is a move that gave a win away.
type Slip struct {
	// Number counts the moves of both sides from 1.
	Number int      `json:"number"`
	Before Position `json:"before"`
	Played Move     `json:"played"`
	// Better would have kept the win.
	Better Move `json:"better"`
}

// Side is who slipped.
func (s *Slip) Side() Side { return Side((s.Number - 1) % 2) }

// NewGame starts a game with First to move.
func NewGame(rules Rules, start Position) Game {
	return Game{Rules: rules, Start: start, Position: start}
}

// Turn is the side to move. Once the game is over, that side has lost.
func (g *Game) Turn() Side { return Side(g.Played % 2) }

// Over reports whether the last move has been made.
func (g *Game) Over() bool { return g.Position.Over() }

// Play makes a move for the side whose turn it is, or returns a *MoveError and changes nothing.
func (g *Game) Play(m Move) error {
	if err := g.Rules.Check(g.Position, m); err != nil {
		return err
	}
	next := g.Position.After(m)
	if g.Slips[g.Turn()] == nil && g.Rules.Value(g.Position) != 0 && g.Rules.Value(next) != 0 {
		better := g.Rules.BestMove(g.Position)
		g.Slips[g.Turn()] = &Slip{Number: g.Played + 1, Before: g.Position, Played: m, Better: better}
	}
	g.Recent = slices.Concat(g.Recent[max(0, len(g.Recent)+1-UndoDepth):], []Move{m})
	g.Position = next
	g.Played++
	return nil
}

// Undo takes back the last n moves, or none if it does not remember so many.
func (g *Game) Undo(n int) bool {
	if n > len(g.Recent) {
		return false
	}
	kept := len(g.Recent) - n
	for _, m := range slices.Backward(g.Recent[kept:]) {
		g.Position = g.Position.After(Move{From: m.To, To: m.From})
	}
	g.Recent = g.Recent[:kept]
	g.Played -= n
	for side, slip := range g.Slips {
		if slip != nil && slip.Number > g.Played {
			g.Slips[side] = nil
		}
	}
	return true
}
