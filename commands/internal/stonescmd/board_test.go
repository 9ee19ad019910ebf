package stonescmd

import (
	"encoding/json"
	"slices"
	"testing"

	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/engine/stones"
)

func TestChooserOffersEveryMoveOnce(t *testing.T) {
	for _, p := range []stones.Position{{2, 5, 9}, {25, 51, 77, 103, 129}, {1, 30, 31, stones.MaxSquare}, stones.Jumping.WinningStart(stones.MaxStones, 1)} {
		for _, rules := range []stones.Rules{stones.Sliding, stones.Jumping} {
			menus, unlisted := listMoves(stones.NewGame(rules, p))
			listed := slices.Concat(menus...)
			offered := int64(len(slices.Compact(listed)))
			for _, square := range unlisted {
				i, _ := p.Index(square)
				offered += int64(rules.Room(p, i))
			}
			if offered != rules.CountMoves(p) || slices.ContainsFunc(listed, func(m stones.Move) bool { return rules.Check(p, m) != nil }) {
				t.Errorf("%s %v: offers %v and forms for %v", rules, p, menus, unlisted)
			}
		}
	}
}

func TestLongGameStaysSmall(t *testing.T) {
	const mostBytes = 2000
	m := match{Game: stones.NewGame(stones.Sliding, stones.Position{2_000_000_000, 2_000_000_001}), Level: stones.Perfect}
	for from := 2_000_000_000; from > 1_999_999_800; from-- {
		if _, err := (stonesPuzzle{}).Apply(puzzle.Turn{Call: &play.Call{}}, &m, move{From: from, To: from - 1}); err != nil {
			t.Fatal(err)
		}
	}
	if stored, err := json.Marshal(m); err != nil || len(stored) > mostBytes || m.Played != 400 {
		t.Errorf("%d moves take %d bytes (%v)", m.Played, len(stored), err)
	}
}
