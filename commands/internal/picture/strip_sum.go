package picture

import (
	"image"
	"math/bits"
	"strconv"
)

// drawSum lists the pairs' values in binary, and highlights the columns with an odd number of ones.
func (s Strip) drawSum(c *canvas) {
	const (
		rowHeight   = 32
		letterWidth = 60
		shownPairs  = 6
	)
	var sum, all uint
	for _, pair := range s.Pairs {
		sum ^= uint(pair.Value)
		all |= uint(pair.Value)
	}
	decimal := func(value uint) line { return small.set(strconv.Itoa(int(value)) + " =") }
	columns := max(1, bits.Len(all))
	decimalWidth := decimal(all).width() + 8
	if letterWidth+decimalWidth+columns*(small.set("0").width()+2) > inner {
		decimalWidth = 0 // the binary digits are what proves the verdict
	}
	columnWidth := min(34, (inner-letterWidth-decimalWidth)/columns)
	tableWidth := letterWidth + decimalWidth + columns*columnWidth
	left, right := (width-tableWidth)/2, (width+tableWidth)/2
	column := func(bit int) int { return right - (bit+1)*columnWidth }

	shown, _ := abridge(len(s.Pairs), shownPairs, 1)
	c.extend(8)
	table := c.extend((len(shown)+1)*rowHeight + 8)
	c.extend(16)
	c.box(image.Rect(left, table.Min.Y, right, table.Max.Y).Inset(-8), 14, deep)
	for bit := range columns {
		if sum>>bit&1 == 1 {
			c.box(image.Rect(column(bit)+1, table.Min.Y, column(bit)+columnWidth-1, table.Max.Y), 8, amber)
		}
	}
	row := func(y int, name line, value uint) {
		c.write(name, image.Pt(left+4, y), alignLeft, mist)
		if decimalWidth > 0 {
			c.write(decimal(value), image.Pt(left+letterWidth+decimalWidth-8, y), alignRight, white)
		}
		for bit := range columns {
			digit := smallBold.set(strconv.Itoa(int(value >> bit & 1)))
			c.write(digit, image.Pt(column(bit)+columnWidth/2, y), alignCentre, [...]ink{white, slate}[sum>>bit&1])
		}
	}
	y := table.Min.Y + rowHeight/2
	for _, i := range shown {
		if i == elided {
			c.dots(image.Pt(left+18, y))
		} else {
			row(y, pairLetter(i), uint(s.Pairs[i].Value))
		}
		y += rowHeight
	}
	c.fill(image.Rect(left, y-rowHeight/2+2, right, y-rowHeight/2+5), shallow)
	row(y+8, smallBold.set("XOR"), sum)
}

func pairLetter(i int) line { return smallBold.set(string(rune('A' + i))) }
