// Package picture draws the bot's PNG pictures, all in one look. Each kind is a plain
// struct of numbers and translated captions whose PNG method is safe for concurrent use.
// A picture leaves out what does not fit, so neither its cost nor its size grows with its input.
package picture

import (
	"image"
	"strconv"
)

// A phone shows a picture at less than half this width, so no text is under 20 pixels.
const (
	width  = 800
	margin = 32
	inner  = width - 2*margin
)

// Frame is what every picture has around its drawing.
type Frame struct {
	// Title stands in the band at the top, on one line.
	Title string
	// Caption, if any, stands at the bottom, on up to three lines.
	Caption string
}

// render puts a drawing on a card.
func (f Frame) render(draw func(*canvas)) []byte {
	const bandHeight, border, lineHeight, captionLines = 76, 4, 34, 3
	c := newCanvas()
	c.fill(c.extend(bandHeight), pond)
	c.frog(image.Pt(margin+22, bandHeight/2+3), 22)
	c.write(heading.fit(f.Title, inner-64), image.Pt(margin+64, bandHeight/2), alignLeft, white)
	c.extend(margin / 2)

	draw(c)

	for _, line := range body.wrap(f.Caption, inner, captionLines) {
		c.write(line, centre(c.extend(lineHeight)), alignCentre, slate)
	}
	bottom := c.extend(margin - 8).Max.Y
	c.fill(image.Rect(0, 0, border, bottom), pond)
	c.fill(image.Rect(width-border, 0, width, bottom), pond)
	c.fill(image.Rect(0, bottom-border, width, bottom), pond)
	return encode(c.image())
}

// elided stands for the items that abridge leaves out.
const elided = -1

// abridge picks the indexes of count items to show in so many slots: all if they fit,
// otherwise the first ones, elided, and the last tail. It also counts the rest.
func abridge(count, slots, tail int) (shown []int, hidden int) {
	if count > slots {
		hidden = count - slots + 1
	}
	for i := 0; i < count; i++ {
		if hidden > 0 && i == slots-tail-1 {
			shown = append(shown, elided)
			i += hidden
		}
		if i < count {
			shown = append(shown, i)
		}
	}
	return shown, hidden
}

// grouped writes a number with spaces between its thousands, which reads the same in every language.
func grouped[N int | int64](n N) string {
	digits := strconv.FormatInt(int64(n), 10)
	if len(digits) <= 4 {
		return digits
	}
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + " " + digits[i:]
	}
	return digits
}
