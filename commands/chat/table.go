package chat

// Table is cells under headings, and only a Room gets one. Its texts are bare, and may be a person's.
type Table struct {
	Headings []string
	// Rows each start with the cell that names them.
	Rows [][]TableCell
}

// TableCell is a value, which may open more about itself.
type TableCell struct {
	// Note goes with the text, in small print.
	Text, Note string
	Tone       Tone
	// Control is the ID of a button that the cell stands for, or empty.
	Control string
}

// Tone colours a cell, so that a table can be taken in at a glance.
type Tone string

// The tones. The zero Tone is plain.
const (
	High     Tone = "high"
	Middling Tone = "middling"
	Low      Tone = "low"
)

// Buttons has one for each cell with a control.
func (t Table) Buttons() (buttons []Button) {
	for _, row := range t.Rows {
		for _, cell := range row {
			if cell.Control != "" {
				buttons = append(buttons, Button{ID: cell.Control, Label: cell.Text})
			}
		}
	}
	return buttons
}
