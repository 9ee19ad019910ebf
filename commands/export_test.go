package commands

import (
	"slices"
	"testing"

	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/engine/session"
)

// Games returns the table of games.
func Games() puzzle.Games { return games }

// AddGame gives the table another line until the test ends. The test must not be parallel.
func AddGame(t *testing.T, game puzzle.Game) {
	released := games
	games = append(slices.Clip(games), game)
	t.Cleanup(func() { games = released })
}

// ControlRoutes lists every control of the command table.
func ControlRoutes() (controls []play.ControlRoute) {
	for _, routes := range allRoutes(Settings{}) {
		controls = append(controls, routes.Controls...)
	}
	return controls
}

// AddCommand gives this bot a public command.
func (b *Bot) AddCommand(path string, run play.Handler) {
	b.router.commands[path] = route{run: run}
}

// Board returns a board as it is stored.
func (b *Bot) Board(channel, id string) (board puzzle.Board) {
	b.store.Visit(channel, func(tx *session.Tx) { board, _ = session.Shelf[puzzle.Board]("board").Get(tx, id) })
	return board
}

// SetState replaces the game on a board, as an earlier release would have stored it.
func (b *Bot) SetState(channel, id, state string) (err error) {
	board := b.Board(channel, id)
	board.State = []byte(state)
	b.store.Visit(channel, func(tx *session.Tx) { err = session.Shelf[puzzle.Board]("board").Put(tx, id, board, session.Terms{}) })
	return err
}
