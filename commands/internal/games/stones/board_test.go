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
	start := stones.Position{2_000_000_000, 2_000_000_001}
	m := match{Game: stones.NewGame(stones.Sliding, start), Level: stones.Perfect}
	turn := puzzle.Turn{Request: &play.Request{}}
	for from := 2_000_000_000; from > 1_999_999_800; from-- {
		if _, err := (stonesPuzzle{}).Apply(turn, &m, move{From: from, To: from - 1}); err != nil {
			t.Fatal(err)
		}
	}
	if stored, err := json.Marshal(m); err != nil || len(stored) > mostBytes || m.Played != 400 {
		t.Errorf("%d moves take %d bytes (%v)", m.Played, len(stored), err)
	}
}
