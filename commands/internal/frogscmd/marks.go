package frogscmd

import (
	"strconv"
	"strings"

	"pondbot/engine/frogs"
)

// colourEmoji is indexed by colour less one. Pink has no circle that older phones can show.
var colourEmoji = []rune("🔴🟠🟡🟢🔵🟣🟤⚫⚪🌸")

// mark pairs a colour with its number, so that colour never carries meaning alone.
func mark(colour int) string { return string(colourEmoji[colour-1]) + strconv.Itoa(colour) }

func marks(code frogs.Code) string { return colourMarks(code.Colours(), code.Pegs()) }

// colourMarks leaves gaps for the pegs that have no colour yet.
func colourMarks(colours []int, pegs int) string {
	const mostSpacedPegs = 6
	var out strings.Builder
	for place := range pegs {
		if place > 0 && pegs <= mostSpacedPegs {
			out.WriteByte(' ')
		}
		if place < len(colours) {
			out.WriteString(mark(colours[place]))
		} else {
			out.WriteString("▫️")
		}
	}
	return out.String()
}

func answerMarks(a frogs.Answer) string {
	return "🐸" + strconv.Itoa(a.Frogs) + " 🐍" + strconv.Itoa(a.Snakes)
}

// rowLine draws the row at an index, on two lines where one would be wider than a phone.
func rowLine(index int, row frogs.Row, remark string) string {
	gap := " · "
	if row.Guess.Pegs() > frogs.Classic.Pegs {
		gap = "\n↳ "
	}
	return strconv.Itoa(index+1) + ") " + marks(row.Guess) + gap + answerMarks(row.Answer) + remark
}
