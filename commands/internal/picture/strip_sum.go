package picture

import (
	"image"
	"math/bits"
	"strconv"
)

// drawSum lists the pairs' values in binary, and highlights the columns with an odd number of ones.
func (s Strip) drawSum(c *canvas) {
	const rowHeight, letterWidth, spacing, shownPairs = 38, 76, 40, 6
	var sum, all uint
	for _, pair := range s.Pairs {
		sum ^= uint(pair.Value)
		all |= uint(pair.Value)
	}
	columns, numberWidth := max(1, bits.Len(all)), strong.set(strconv.Itoa(int(all))).width()
	columnWidth := min(40, (inner-letterWidth-numberWidth-spacing)/columns)
	tableWidth := letterWidth + numberWidth + spacing + columns*columnWidth
	left, right := (width-tableWidth)/2, (width+tableWidth)/2
	column := func(bit int) int { return right - (bit+1)*columnWidth }

	shown, _ := abridge(len(s.Pairs), shownPairs, 1)
	c.extend(12)
	table := c.extend((len(shown)+1)*rowHeight + 8)
	for bit := range columns {
		if sum>>bit&1 == 1 {
			c.box(image.Rect(column(bit)+1, table.Min.Y, column(bit)+columnWidth-1, table.Max.Y), 8, cream)
		}
	}
	row := func(y int, name line, value uint, digits *style) {
		c.write(name, image.Pt(left, y), alignLeft, pond)
		c.write(digits.set(strconv.Itoa(int(value))), image.Pt(left+letterWidth+numberWidth, y), alignRight, slate)
		c.write(body.set("="), image.Pt(left+letterWidth+numberWidth+spacing/2, y), alignCentre, grey)
		for bit := range columns {
			digit := value >> bit & 1
			c.write(digits.set("01"[digit:digit+1]), image.Pt(column(bit)+columnWidth/2, y), alignCentre, [...]ink{grey, slate}[digit])
		}
	}
	y := table.Min.Y + rowHeight/2
	for _, i := range shown {
		if i == elided {
			c.dots(image.Pt(left+14, y))
		} else {
			row(y, pairLetter(i), uint(s.Pairs[i].Value), body)
		}
		y += rowHeight
	}
	c.fill(image.Rect(left, y-rowHeight/2+2, right, y-rowHeight/2+5), pond)
	row(y+8, strong.set("XOR"), sum, strong)
}
