package commands

import (
	"context"
	"slices"
	"testing"

	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/store"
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
	for _, routes := range allRoutes(Settings{}, nil) {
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
	for _, stored := range b.store.Boards.In(channel) {
		if stored.ID == id {
			return puzzle.Board{Board: *stored}
		}
	}
	_ = b.store.Read(context.Background(), func(tx *store.Tx) {
		tx.Query(`SELECT board FROM attempts WHERE home = ? AND id = ?`, channel, id).First(store.JSON(&board))
	})
	return board
}

// SetState replaces the game on a board, as an earlier release would have stored it.
func (b *Bot) SetState(channel, id, state string) error {
	board := b.Board(channel, id).Board
	board.State = []byte(state)
	return b.store.Boards.Update(channel, func([]*store.Board) (store.Edit, error) {
		return store.Edit{Put: []store.Board{board}}, nil
	})
}
