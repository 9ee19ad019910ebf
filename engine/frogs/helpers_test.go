package frogs_test

import (
	"testing"

	"pondbot/engine/frogs"
)

func code(t testing.TB, text string) frogs.Code {
	t.Helper()
	var c frogs.Code
	if err := c.UnmarshalText([]byte(text)); err != nil {
		t.Fatal(err)
	}
	return c
}

// play lets the bot finish a game, and checks each promise that it makes on the way.
func play(t testing.TB, size frogs.Size, secret frogs.Code, rows []frogs.Row, seed uint64) []frogs.Row {
	t.Helper()
	deadline := len(rows) + 15
	for len(rows) < deadline {
		move, err := frogs.Next(size, rows, seed)
		if err != nil {
			t.Fatalf("%v, code %v, rows %v: %v", size, secret, rows, err)
		}
		if move.Within > 0 {
			deadline = min(deadline, len(rows)+move.Within)
		}
		rows = append(rows, frogs.Row{Guess: move.Guess, Answer: frogs.Score(secret, move.Guess)})
		if move.Guess == secret {
			return rows
		}
	}
	t.Fatalf("%v, code %v: not found in time: %v", size, secret, rows)
	return nil
}
