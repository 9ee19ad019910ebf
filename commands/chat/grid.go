package chat

// Grid is pieces in rows and columns, each of which may carry a control. Only a Room gets one:
// a chat gets the same board as lines of pieces and rows of buttons, within its limits on both.
type Grid struct {
	Use GridUse
	// Label names it for a screen reader, and tells it from the board's other grids.
	Label string
	// Heads stand above the columns, if there are any.
	Heads []Cell
	Rows  []GridRow
}

// GridUse says what tapping a grid is like.
type GridUse string

// The uses.
const (
	// Playfield is where pieces are moved about.
	Playfield GridUse = "field"
	// Slots take the pieces that are tapped in a Supply: first the one that is Chosen, then the next that is Vacant.
	Slots  GridUse = "slots"
	Supply GridUse = "supply"
	// Pencil is for the player's own marks, which never leave their browser.
	Pencil GridUse = "pencil"
)

// GridRow may have a short Head before its cells.
type GridRow struct {
	Head  string
	Cells []Cell
}

// Cell is one place on a grid.
type Cell struct {
	Piece Icon
	// Ground names a picture that lies under the piece, and Caption is a word or a number below both.
	Ground, Caption string
	// Label says all of it to a screen reader.
	Label string
	// Control is the ID that a tap sends, if any.
	Control string
	// Vacant waits for a piece, Chosen is where the player is, and Recent is a part of the last move.
	Vacant, Chosen, Recent bool
}

// Buttons lists the grid's controls.
func (g *Grid) Buttons() (buttons []Button) {
	for _, row := range g.Rows {
		for _, cell := range row.Cells {
			if cell.Control != "" {
				buttons = append(buttons, Button{ID: cell.Control, Label: cell.Label})
			}
		}
	}
	return buttons
}
