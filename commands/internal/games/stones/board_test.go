package stones

import (
	"encoding/json"
	"testing"

	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/engine/stones"
)

func TestLongGameStaysSmall(t *testing.T) {
	const mostBytes = 2000
	m := match{Game: stones.NewGame(stones.Sliding, stones.Position{2_000_000_000, 2_000_000_001}), Level: stones.Perfect}
	for from := 2_000_000_000; from > 1_999_999_800; from-- {
		if _, err := (stonesPuzzle{}).Apply(puzzle.Turn{Request: &play.Request{}}, &m, move{From: from, To: from - 1}); err != nil {
			t.Fatal(err)
		}
	}
	if stored, err := json.Marshal(m); err != nil || len(stored) > mostBytes || m.Played != 400 {
		t.Errorf("%d moves take %d bytes (%v)", m.Played, len(stored), err)
	}
}
