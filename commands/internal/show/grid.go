package show

import (
	"slices"

	"pondbot/commands/chat"
)

// Grid is a board that a room's page lets its player handle.
func Grid(grid chat.Grid) Part { return Part{{Kind: chat.Pieces, Grid: &grid}} }

// EvenRows puts cells in as few rows as hold them, of about one length.
func EvenRows(cells []chat.Cell, mostInRow int) []chat.GridRow {
	rows := (len(cells) + mostInRow - 1) / mostInRow
	return Rows(cells, (len(cells)+rows-1)/rows)
}

// Rows puts so many cells in each row, and the rest in the last.
func Rows(cells []chat.Cell, inRow int) (rows []chat.GridRow) {
	for row := range slices.Chunk(cells, inRow) {
		rows = append(rows, chat.GridRow{Cells: row})
	}
	return rows
}

// PencilGrid has a cell for each of some places and each of the pieces that may be there.
// A screen reader calls a cell by its place's label and its piece's.
func PencilGrid(label string, places, pieces []chat.Cell) Part {
	grid := chat.Grid{Use: chat.Pencil, Label: label, Heads: pieces}
	for _, place := range places {
		row := chat.GridRow{Head: place.Caption}
		for _, piece := range pieces {
			row.Cells = append(row.Cells, chat.Cell{Label: place.Label + ": " + piece.Label})
		}
		grid.Rows = append(grid.Rows, row)
	}
	return Grid(grid)
}
