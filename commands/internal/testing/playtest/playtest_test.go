package playtest

import (
	"slices"
	"strconv"
	"testing"

	"pondbot/commands/chat"
)

type complaints struct {
	testing.TB
	count int
}

func (c *complaints) Errorf(string, ...any) { c.count++ }

func rowsOf(length int, buttons []chat.Button) (rows []chat.Row) {
	for row := range slices.Chunk(buttons, length) {
		rows = append(rows, chat.Row{Buttons: row})
	}
	return rows
}

func TestFitsCountsControls(t *testing.T) {
	var buttons []chat.Button
	var items []chat.Item
	for i := range 26 {
		buttons = append(buttons, chat.Button{ID: strconv.Itoa(i), Label: "x"})
		items = append(items, chat.Item{Value: strconv.Itoa(i), Label: "x"})
	}
	for _, c := range []struct {
		rows []chat.Row
		want int
	}{
		{rowsOf(5, buttons[:25]), 0},
		{rowsOf(5, buttons), 1},
		{rowsOf(6, buttons[:6]), 1},
		{[]chat.Row{{}}, 1},
		{[]chat.Row{{Menu: &chat.Menu{ID: "m", Items: items[:25]}}}, 0},
		{[]chat.Row{{Menu: &chat.Menu{ID: "m", Items: items}}}, 1},
		{[]chat.Row{{Menu: &chat.Menu{ID: "m", Items: items[:1]}, Buttons: buttons[:1]}}, 1},
	} {
		got := &complaints{TB: t}
		blocks := []chat.Block{{Spans: []chat.Span{{Text: "x"}}}}
		for _, row := range c.rows {
			blocks = append(blocks, chat.Block{Kind: chat.Controls, Row: row})
		}
		Fits(got, chat.Message{Blocks: blocks}, 10)
		if got.count != c.want {
			t.Errorf("%d complaints about %v, want %d", got.count, c.rows, c.want)
		}
	}
}
