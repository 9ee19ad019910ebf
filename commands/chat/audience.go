package chat

import "slices"

// Audience says whom a control is for. The zero value is everybody.
// It only spares the others a refusal: the bot still checks whoever presses.
type Audience struct {
	// Moderators leaves out everybody else, but for the member whose ID is Member.
	Moderators bool
	Member     string
}

// Has reports whether the sender of a request is in the audience.
func (a Audience) Has(sender Request) bool {
	return a == Audience{} || a.Member == sender.Member.ID || (a.Moderators && sender.Moderator)
}

// For leaves out the controls that are for others.
func (m Message) For(viewer Request) Message {
	return m.WithControls(func(control Button) bool { return control.For.Has(viewer) })
}

// WithControls keeps only some of a message's controls. A menu or a cell is offered to keep as a button.
func (m Message) WithControls(keep func(Button) bool) Message {
	blocks := make([]Block, 0, len(m.Blocks))
	for _, block := range m.Blocks {
		if menu := block.Row.Menu; menu != nil && !keep(Button{ID: menu.ID}) {
			block.Row.Menu = nil
		}
		block.Row.Buttons = slices.DeleteFunc(slices.Clone(block.Row.Buttons), func(b Button) bool { return !keep(b) })
		if block.Grid != nil {
			block.Grid = block.Grid.withControls(keep)
		}
		if block.Kind != Controls || block.Row.Menu != nil || len(block.Row.Buttons) > 0 {
			blocks = append(blocks, block)
		}
	}
	m.Blocks = blocks
	return m
}

func (g Grid) withControls(keep func(Button) bool) *Grid {
	g.Rows = slices.Clone(g.Rows)
	for i, row := range g.Rows {
		cells := slices.Clone(row.Cells)
		for j, cell := range cells {
			if cell.Control != "" && !keep(Button{ID: cell.Control}) {
				cells[j].Control = ""
			}
		}
		g.Rows[i].Cells = cells
	}
	return &g
}
