package stonescmd

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"pondbot/commands/chat"
	"pondbot/commands/internal/text"
	"pondbot/engine/stones"
)

// spaced puts the most stones a fixed distance apart, the last two a little further.
func spaced(last, distance int) stones.Position {
	p := make(stones.Position, stones.MaxStones)
	for i := range p {
		p[i] = last - 1 - (len(p)-1-i)*distance
	}
	p[len(p)-1]++
	return p
}

var extremePositions = []stones.Position{
	{stones.MaxSquare}, {2, 5, 9}, spaced(40, 1), spaced(99, 3), spaced(900, 26),
	spaced(stones.MaxSquare, 3), spaced(stones.MaxSquare, 33_000_001),
}

func TestEveryMessageFitsDiscordAndEveryStripAPhone(t *testing.T) {
	for i, p := range extremePositions {
		for line := range strings.SplitSeq(drawStrip(p, nil), "\n") {
			if utf8.RuneCountInString(line) > phoneColumns {
				t.Errorf("%q is too wide", line)
			}
		}
		for j, rules := range []string{"sliding", "jumping"} {
			c := newTable().call(t, options("position", p.String(), "rules", rules, "first", "bot"))
			c.Say, c.Member.Name = text.Languages[(i+j)%len(text.Languages)], strings.Repeat("_", 32)
			for _, run := range []func() (chat.Reply, error){
				func() (chat.Reply, error) { return start(c) },
				func() (chat.Reply, error) { return analyse(c) },
			} {
				reply, err := run()
				if err != nil {
					t.Fatal(err)
				}
				checkFits(t, reply.Message, chat.MaxText)
			}
		}
	}
}

func TestChooserOffersEveryMoveOnce(t *testing.T) {
	for _, p := range extremePositions {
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

func TestLongAnalysisAttachesEveryWinningMove(t *testing.T) {
	p := spaced(stones.MaxSquare, 33_000_001)
	message := analysis(newTable().call(t, chat.Request{}), stones.Jumping, p, chat.MaxText)
	if len(message.Files) != 2 || shownPosition(message) != p.String() {
		t.Fatalf("%d files with:\n%s", len(message.Files), message.Text)
	}
	for _, move := range stones.Jumping.WinningMoves(p) {
		if !strings.Contains(string(message.Files[0].Data), arrow(move)) {
			t.Errorf("the file lacks %s", arrow(move))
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
