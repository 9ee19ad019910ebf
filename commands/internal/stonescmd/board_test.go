package stonescmd

import (
	"encoding/json"
	"slices"
	"strconv"
	"testing"

	"pondbot/commands/chat"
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

func TestDoubleClickMakesOneMove(t *testing.T) {
	table := newTable()
	opening, err := start(table.call(t, options("position", "2 5 9")))
	if err != nil {
		t.Fatal(err)
	}
	click := chat.Request{Control: opening.Rows[0].Menu.ID, Values: []string{"5 4"}}
	first, err := onClicked(chosenMove)(table.call(t, click))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := onClicked(chosenMove)(table.call(t, click)); err == nil || isRefusal(err) {
		t.Errorf("the second click got %v, want a quiet redraw", err)
	}
	if b, _ := boards.Latest(table.call(t, chat.Request{})); b.State.Played != 2 || b.State.Position.String() != shownPosition(first.Message) {
		t.Errorf("%d moves led to %v", b.State.Played, b.State.Position)
	}
}

func TestLongGameStaysSmall(t *testing.T) {
	const mostBytes = 2000
	table := newTable()
	if _, err := start(table.call(t, options("position", "2000000000 2000000001"))); err != nil {
		t.Fatal(err)
	}
	for from := 2_000_000_000; from > 1_999_999_800; from-- {
		if _, err := onOwn(typedMove)(table.call(t, options("from", strconv.Itoa(from), "to", strconv.Itoa(from-1)))); err != nil {
			t.Fatal(err)
		}
	}
	b, _ := boards.Latest(table.call(t, chat.Request{}))
	if stored, err := json.Marshal(b); err != nil || len(stored) > mostBytes || b.State.Played != 400 {
		t.Errorf("%d moves take %d bytes (%v)", b.State.Played, len(stored), err)
	}
}

func BenchmarkMoveInChat(b *testing.B) {
	table := newTable()
	opening, move := table.call(b, options("position", "2 5 9 13")), table.call(b, options("from", "13", "to", "12"))
	for b.Loop() {
		b.StopTimer()
		if _, err := start(opening); err != nil {
			b.Fatal(err)
		}
		b.StartTimer()
		if _, err := onOwn(typedMove)(move); err != nil {
			b.Fatal(err)
		}
	}
}
