// Package picture draws the bot's PNG pictures and emojis, all as parts of one pond. Each kind of
// picture is a plain struct of numbers and translated labels whose PNG method is safe for concurrent use.
// A picture leaves out what does not fit, so its cost and its size are bounded whatever its input.
// It also leaves out any text in a script that its font lacks, so the message must carry what matters.
package picture

import "strconv"

// A phone shows a picture at half this width, so no text is under 22 pixels.
const (
	width  = 580
	margin = 16
	inner  = width - 2*margin
)

// render puts a drawing on the pond, over a caption that may be empty.
func render(caption string, draw func(*canvas)) []byte {
	const (
		lineHeight   = 28
		captionLines = 3
	)
	c := newCanvas(width)
	c.extend(margin / 2)
	draw(c)
	for _, line := range small.wrap(caption, inner, captionLines) {
		c.write(line, centre(c.extend(lineHeight)), alignCentre, mist)
	}
	c.extend(margin / 2)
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

// flow breaks items into rows that fit between the margins.
func flow[T any](items []T, width func(T) int) (rows [][]T) {
	for len(items) > 0 {
		count := 1
		for count < len(items) && total(items[:count+1], width) <= inner {
			count++
		}
		rows = append(rows, items[:count])
		items = items[count:]
	}
	return rows
}

func total[T any](items []T, width func(T) int) (sum int) {
	for _, item := range items {
		sum += width(item)
	}
	return sum
}
