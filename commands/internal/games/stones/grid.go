package stones

import (
	"slices"
	"strconv"

	"pondbot/commands/chat"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
)

// This file is the strip on a board that is handled: tap a stone, and then its lily pad.

// A phone holds mostInOneRow squares side by side. More go in rows of ten, as on a hundred square.
const mostInOneRow, inLongRow, mostHandled = 13, 10, 100

// squares stays the same all through a game, so that nothing moves under a finger.
func (m match) squares() int { return slices.Max(slices.Concat(m.Start, m.Position)) + 1 }

func isHandled(v view) bool { return v.InRoom && v.State.squares() <= mostHandled }

func grid(v view, playing bool) show.Part {
	say := v.Say
	m := v.State
	cells := make([]chat.Cell, m.squares())
	for square := range cells {
		number := text.Int("number", square)
		cells[square] = chat.Cell{Ground: "lily", Caption: strconv.Itoa(square), Label: say.Text("grid.pad", number)}
		if _, taken := m.Position.Index(square); taken {
			cells[square].Piece = chat.Icon{Piece: "pebble"}
			cells[square].Label = say.Text("grid.stone", number)
		}
	}
	if last := lastMove(m.Game); last != nil && last.From < len(cells) {
		cells[last.From].Recent = true
		cells[last.To].Recent = true
	}
	var question string
	if playing && !v.Waiting {
		question = offerMoves(v, cells)
	}
	inRow := len(cells)
	if inRow > mostInOneRow {
		inRow = inLongRow
	}
	field := chat.Grid{Use: chat.Playfield, Label: say.Text("grid.strip"), Rows: show.Rows(cells, inRow)}
	return append(show.Grid(field), show.Small(question)...)
}

// offerMoves puts a control on each stone that can move, and on each square that the chosen one can reach.
func offerMoves(v view, cells []chat.Cell) (question string) {
	m := v.State
	chosen := chosenStone(v)
	for _, square := range movableStones(m) {
		cells[square].Control = v.Drafting("", move{From: square}).ID
	}
	if chosen == 0 {
		return v.Say.Text("grid.tap_stone")
	}
	cells[chosen].Chosen = true
	i, _ := m.Position.Index(chosen)
	for offered := range m.Rules.Moves(m.Position, i) {
		cells[offered.To].Control = v.Move("", move(offered)).ID
		cells[offered.To].Vacant = true
	}
	return v.Say.Text("grid.tap_pad", text.Int("from", chosen))
}
