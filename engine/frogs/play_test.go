package frogs_test

import (
	"testing"

	"pondbot/engine/frogs"
)

func TestPlay(t *testing.T) {
	t.Log(play(t, frogs.Classic, code(t, "3 5 3 5"), nil, 0))
	t.Log(play(t, frogs.Size{Pegs: 8, Colours: 10}, code(t, "3 5 3 5 10 1 2 2"), nil, 0))
}
