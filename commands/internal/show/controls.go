package show

import (
	"slices"
	"strings"

	"pondbot/commands/chat"
)

// A phone's measures, in pixels. The widths of letters are a little generous.
const (
	rowWidth    = 285
	gap         = 8
	leastButton = 56
	padding     = 24
	iconWidth   = 21

	narrowLetter = 4.6
	letter       = 7.8
	broadLetter  = 12.5
)

// Buttons lays buttons out in as few rows as fit a phone, in any language, and as evenly as it can.
// It leaves out those with no ID.
func Buttons(buttons ...chat.Button) Part {
	buttons = slices.DeleteFunc(slices.Clone(buttons), func(b chat.Button) bool { return b.ID == "" })
	if len(buttons) == 0 {
		return nil
	}
	mostInRow := len(buttons)
	fewest := countRows(buttons, mostInRow)
	if even := (len(buttons) + fewest - 1) / fewest; even < mostInRow && countRows(buttons, even) == fewest {
		mostInRow = even
	}
	rows := make(Part, fewest)
	for i := range rows {
		row := firstRow(buttons, mostInRow)
		rows[i] = chat.Block{Kind: chat.Controls, Row: chat.Row{Buttons: row}}
		buttons = buttons[len(row):]
	}
	return rows
}

func countRows(buttons []chat.Button, mostInRow int) (rows int) {
	for len(buttons) > 0 {
		buttons = buttons[len(firstRow(buttons, mostInRow)):]
		rows++
	}
	return rows
}

// firstRow takes as many buttons as fit, and at least one.
func firstRow(buttons []chat.Button, mostInRow int) []chat.Button {
	room := float64(rowWidth)
	for i, button := range buttons {
		needed := width(button)
		if i > 0 && (needed > room || i == mostInRow) {
			return slices.Clip(buttons[:i])
		}
		room -= needed + gap
	}
	return slices.Clip(buttons)
}

// WithButton adds a button to the end of a message's last row of controls, if it has one.
func WithButton(message chat.Message, button chat.Button) chat.Message {
	const mostRows = 5
	last := -1
	rows := 0
	for i, block := range message.Blocks {
		if block.Kind == chat.Controls {
			last = i
			rows++
		}
	}
	if last < 0 || message.Blocks[last].Row.Menu != nil {
		return message
	}
	buttons := append(slices.Clip(message.Blocks[last].Row.Buttons), button)
	added := Buttons(buttons...)
	if rows-1+len(added) > mostRows {
		// A row that wraps is better than a refusal.
		added = Part{{Kind: chat.Controls, Row: chat.Row{Buttons: buttons}}}
	}
	message.Blocks = slices.Concat(message.Blocks[:last], added, message.Blocks[last+1:])
	return message
}

func width(button chat.Button) float64 {
	width := float64(padding)
	if button.Icon != (chat.Icon{}) {
		width += iconWidth
	}
	for _, r := range button.Label {
		switch {
		case strings.ContainsRune(" .,!·:fijlrtíťľI", r):
			width += narrowLetter
		case r > 0x2000 || strings.ContainsRune("mwMWO", r):
			width += broadLetter
		default:
			width += letter
		}
	}
	return max(width, leastButton)
}

// Menu is a row with a menu.
func Menu(menu *chat.Menu) Part { return Part{{Kind: chat.Controls, Row: chat.Row{Menu: menu}}} }

// Primary makes a button the one that stands out.
func Primary(button chat.Button) chat.Button {
	button.Style = chat.Primary
	return button
}

// Danger marks a button that cannot be undone.
func Danger(button chat.Button) chat.Button {
	button.Style = chat.Danger
	return button
}

// WithIcon puts a piece on a button.
func WithIcon(icon chat.Icon, button chat.Button) chat.Button {
	button.Icon = icon
	return button
}

// DisabledIf greys a button out.
func DisabledIf(disabled bool, button chat.Button) chat.Button {
	button.Disabled = disabled
	return button
}

// Only is the button, or else one that Buttons leaves out.
func Only(wanted bool, button chat.Button) chat.Button {
	if !wanted {
		return chat.Button{}
	}
	return button
}
