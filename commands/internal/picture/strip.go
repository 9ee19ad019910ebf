package picture

import (
	"image"
	"math/bits"
	"slices"
	"strconv"
)

// Strip shows a position of stones. Long empty stretches are shortened.
type Strip struct {
	Frame
	// Stones are up to 32 squares, from left to right.
	Stones []int
	// Move, if set, is drawn as an arrow. Its stone may be on either end.
	Move *Move
	// Pairs, if any, are lettered, and listed below the strip with their XOR in binary columns.
	Pairs []Pair
	// Gaps shades the squares inside each pair. The pairs must then not overlap.
	Gaps bool
}

// Move is the way of a stone from one square to another.
type Move struct{ From, To int }

// Pair is the squares of two stones that count together. Left is -1 for a stone by itself.
type Pair struct{ Left, Right, Value int }

const (
	maxStones   = 32
	squareSide  = 52
	stoneRadius = 20
)

// cell is one square, or an empty stretch that starts on it.
type cell struct {
	square  int
	stretch bool
	label   line
	area    image.Rectangle
}

// PNG draws the picture.
func (s Strip) PNG() []byte {
	s.Stones = s.Stones[:min(len(s.Stones), maxStones)]
	s.Pairs = s.Pairs[:min(len(s.Pairs), maxStones/2)]
	return s.render(func(c *canvas) {
		cells := s.cells()
		s.place(c, cells)
		for _, cell := range cells {
			s.drawCell(c, cell)
		}
		if s.Move != nil {
			drawMove(c, cellOn(cells, s.Move.From), cellOn(cells, s.Move.To))
		}
		if len(s.Pairs) > 0 {
			s.drawSum(c)
		}
		c.extend(8)
	})
}

// cells lists every square of a short strip, and of a long one those that matter.
func (s Strip) cells() []cell {
	const shortStrip = 42
	landmarks := append([]int{0}, s.Stones...)
	if s.Move != nil {
		landmarks = append(landmarks, s.Move.From, s.Move.To)
	}
	slices.Sort(landmarks)
	longestRun := shortStrip
	switch last := landmarks[len(landmarks)-1]; {
	case last >= 100:
		longestRun = 1
	case last >= shortStrip:
		longestRun = 5
	}
	var cells []cell
	previous := -1
	for _, landmark := range slices.Compact(landmarks) {
		if landmark-previous-1 > longestRun {
			cells = append(cells, cell{square: previous + 1, stretch: true, label: small.set("")})
			previous = landmark - 1
		}
		for previous < landmark {
			previous++
			cells = append(cells, cell{square: previous, label: small.set(strconv.Itoa(previous))})
		}
	}
	return cells
}

func (c cell) width() int { return max(squareSide, c.label.width()+12) }

func (s Strip) moves(c cell) bool {
	return s.Move != nil && (c.square == s.Move.From || c.square == s.Move.To)
}

// place flows the cells into rows, and centres a row that stands alone.
func (s Strip) place(c *canvas, cells []cell) {
	const labelHeight = 34
	for rest := cells; len(rest) > 0; {
		count, used := 0, 0
		for count < len(rest) && used+rest[count].width() <= inner {
			count, used = count+1, used+rest[count].width()
		}
		x, headroom := margin, 6
		if count == len(cells) {
			x = (width - used) / 2
		}
		if slices.ContainsFunc(rest[:count], s.moves) {
			headroom = 42
		}
		top := c.extend(headroom+squareSide+labelHeight).Min.Y + headroom
		for i, cell := range rest[:count] {
			rest[i].area = image.Rect(x, top, x+cell.width(), top+squareSide)
			x += cell.width()
		}
		rest = rest[count:]
	}
}

func cellOn(cells []cell, square int) image.Rectangle {
	return cells[slices.IndexFunc(cells, func(c cell) bool { return c.square == square })].area
}

func (s Strip) drawCell(c *canvas, cell cell) {
	paint := look{fill: white, edge: pebble, border: 2}
	if s.Gaps && slices.ContainsFunc(s.Pairs, func(p Pair) bool { return p.Left < cell.square && cell.square < p.Right }) {
		paint = look{fill: mist, edge: pond, border: 3}
	}
	c.panel(cell.area.Inset(2), 8, paint)
	at, labelInk := centre(cell.area), grey
	moved := s.moves(cell)
	switch {
	case cell.stretch:
		c.dots(at)
	case slices.Contains(s.Stones, cell.square):
		s.drawStone(c, at, cell.square, moved)
		labelInk = slate
	case moved:
		c.dash(ring(exact(at), 15.3, 0), 3, coral)
		labelInk = coral
	}
	c.write(cell.label, image.Pt(at.X, cell.area.Max.Y+14), alignCentre, labelInk)
}

func (s Strip) drawStone(c *canvas, at image.Point, square int, moved bool) {
	paint := look{fill: pond, edge: slate, border: 2}
	if moved {
		paint.fill = amber
	}
	c.panel(around(at, 2*stoneRadius, 2*stoneRadius), stoneRadius, paint)
	if i := slices.IndexFunc(s.Pairs, func(p Pair) bool { return p.Left == square || p.Right == square }); i >= 0 {
		c.write(pairLetter(i), at, alignCentre, readableOn(paint.fill))
	} else {
		shine := exact(at)
		c.stroke(curve(shine.plus(-12, -2), shine.plus(-10, -10), shine.plus(-2, -12)), 3, mist)
	}
}

func pairLetter(i int) line { return strong.set(string(rune('A' + i))) }

// drawMove arches an arrow between two cells. Between rows it leaves on the left and comes in from the right.
func drawMove(c *canvas, from, to image.Rectangle) {
	const thickness, lift = 4.5, 28
	above := func(cell image.Rectangle) point { return exact(image.Pt(centre(cell).X, cell.Min.Y-4)) }
	start, end := above(from), above(to)
	if start.y == end.y {
		c.arrow(curve(start, start.towards(end, 0.5).plus(0, -2*lift), end), thickness, coral)
		return
	}
	c.stroke(curve(start, start.plus(-10, -lift), point{margin / 2, start.y - lift}), thickness, coral)
	bend := end.plus(min(40, width-margin/2-end.x), -lift)
	c.arrow(append([]point{{width - margin/2, bend.y}}, curve(bend, end.plus(8, -lift), end)...), thickness, coral)
}

// drawSum lists the pairs' values in binary, and highlights the columns with an odd number of ones.
func (s Strip) drawSum(c *canvas) {
	const rowHeight, letterWidth, spacing, shownPairs = 38, 64, 24, 6
	var sum, all uint
	for _, pair := range s.Pairs {
		sum ^= uint(pair.Value)
		all |= uint(pair.Value)
	}
	columns, numberWidth := max(1, bits.Len(all)), strong.set(strconv.Itoa(int(all))).width()+spacing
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
