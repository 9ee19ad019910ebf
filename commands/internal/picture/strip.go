package picture

import (
	"image"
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

// Cell is one square of a strip, or an empty stretch that starts on it.
type Cell struct {
	Square  int
	Stretch bool
	// Label is the square's number. A long strip has one only where there is a stone or a move.
	Label string
}

// tile is a Cell with its place on the canvas.
type tile struct {
	Cell
	area image.Rectangle
}

// PNG draws the picture.
func (s Strip) PNG() []byte {
	s.Stones = s.Stones[:min(len(s.Stones), maxStones)]
	s.Pairs = s.Pairs[:min(len(s.Pairs), maxStones/2)]
	return s.render(func(c *canvas) {
		tiles := s.place(c, s.Cells())
		for _, tile := range tiles {
			s.drawTile(c, tile)
		}
		if s.Move != nil {
			drawMove(c, areaOf(tiles, s.Move.From), areaOf(tiles, s.Move.To))
		}
		if len(s.Pairs) > 0 {
			s.drawSum(c)
		}
		c.extend(8)
	})
}

// Cells lists every square of a short strip, and of a long one those that matter.
// A board in text shows the same ones.
func (s Strip) Cells() []Cell {
	const shortStrip, longStrip = 42, 100
	landmarks := append([]int{0}, s.Stones...)
	if s.Move != nil {
		landmarks = append(landmarks, s.Move.From, s.Move.To)
	}
	slices.Sort(landmarks)
	last, longestRun := landmarks[len(landmarks)-1], shortStrip
	switch {
	case last >= longStrip:
		longestRun = 2
	case last >= shortStrip:
		longestRun = 5
	}
	var cells []Cell
	previous := -1
	for _, landmark := range slices.Compact(landmarks) {
		if landmark-previous-1 > longestRun {
			cells = append(cells, Cell{Square: previous + 1, Stretch: true})
			previous = landmark - 1
		}
		for previous < landmark {
			previous++
			cell := Cell{Square: previous}
			if last < longStrip || previous == landmark {
				cell.Label = strconv.Itoa(previous)
			}
			cells = append(cells, cell)
		}
	}
	return cells
}

func (c Cell) width() int { return max(squareSide, small.set(c.Label).width()+12) }

func (s Strip) moves(c Cell) bool {
	return s.Move != nil && (c.Square == s.Move.From || c.Square == s.Move.To)
}

// place flows the cells into rows, and centres a row that stands alone.
func (s Strip) place(c *canvas, cells []Cell) []tile {
	const labelHeight = 34
	var tiles []tile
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
		for _, cell := range rest[:count] {
			tiles = append(tiles, tile{cell, image.Rect(x, top, x+cell.width(), top+squareSide)})
			x += cell.width()
		}
		rest = rest[count:]
	}
	return tiles
}

func areaOf(tiles []tile, square int) image.Rectangle {
	return tiles[slices.IndexFunc(tiles, func(t tile) bool { return t.Square == square })].area
}

func (s Strip) drawTile(c *canvas, t tile) {
	paint := look{fill: white, edge: pebble, border: 2}
	if s.Gaps && slices.ContainsFunc(s.Pairs, func(p Pair) bool { return p.Left < t.Square && t.Square < p.Right }) {
		paint = look{fill: mist, edge: pond, border: 3}
	}
	c.panel(t.area.Inset(2), 8, paint)
	at, labelInk := centre(t.area), grey
	switch {
	case t.Stretch:
		c.dots(at)
	case slices.Contains(s.Stones, t.Square):
		s.drawStone(c, at, t.Square, s.moves(t.Cell))
		labelInk = slate
	case s.moves(t.Cell):
		c.dash(ring(exact(at), 15.3, 0), 3, coral)
		labelInk = coral
	}
	c.write(small.set(t.Label), image.Pt(at.X, t.area.Max.Y+14), alignCentre, labelInk)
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
