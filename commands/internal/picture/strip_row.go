package picture

import (
	"image"
	"slices"
	"strconv"
)

// tile is a cell as it is drawn.
type tile struct {
	cell
	// text is a square's number, or a stretch's length.
	text line
	// last is the last square that it covers.
	last int
}

// room is the least width that keeps a tile's text apart from its neighbours'.
func (t tile) room() int {
	const (
		barePad     = 18
		numberedPad = 30
	)
	switch {
	case t.Stretch:
		return t.text.width() + 16
	case t.text.empty():
		return barePad
	}
	return max(numberedPad, t.text.width()+8)
}

// tiles shows as much as fits in one row. It folds the longest gaps first, then
// drops the numbers of empty squares, and only then folds short gaps.
func (s Strip) tiles() (tiles []tile) {
	const (
		longRun  = 18
		shortRun = 4
	)
	for run := longRun; run > 0; run-- {
		for _, numberAll := range []bool{true, false} {
			if numberAll && run < shortRun || !numberAll && run > shortRun {
				continue
			}
			tiles = tilesOf(s.cells(run, numberAll))
			if total(tiles, tile.room) <= inner {
				return tiles
			}
		}
	}
	return tiles
}

func tilesOf(cells []cell) []tile {
	tiles := make([]tile, len(cells))
	for i, cell := range cells {
		tiles[i] = tile{cell: cell, text: smallBold.set(cell.Label), last: cell.Square}
		if cell.Stretch { // a landmark always follows
			tiles[i].last = cells[i+1].Square - 1
			tiles[i].text = small.set(roughly(cells[i+1].Square - cell.Square))
		}
	}
	return tiles
}

// roughly rounds millions, whose digits would take a quarter of a row.
func roughly(length int) string {
	const million = 1_000_000
	if length < million {
		return strconv.Itoa(length)
	}
	return "≈" + strconv.Itoa((length+million/2)/million) + "M"
}

// stoneRow is one row of a strip.
type stoneRow struct {
	Strip
	chosen int
	tiles  []tile
}

const (
	moveHeadroom = 38
	widestStone  = 44
	// waterline and numberLine are measured from the top of a row's tiles.
	waterline  = 46
	numberLine = 78
	tileHeight = 96
)

func (r stoneRow) hasMove() bool {
	return r.Move != nil && r.Move.To <= r.tiles[len(r.tiles)-1].last && r.Move.From >= r.tiles[0].Square
}

func (r stoneRow) draw(c *canvas, headroom int) {
	const mostSlack = 26
	band := c.extend(headroom + tileHeight)
	spare := band.Dx() - 2*margin - total(r.tiles, tile.room)
	slack := min(mostSlack, spare/len(r.tiles))
	areas := make([]image.Rectangle, len(r.tiles))
	x := margin + (spare-slack*len(r.tiles))/2
	for i, t := range r.tiles {
		areas[i] = image.Rect(x, band.Min.Y+headroom, x+t.room()+slack, band.Max.Y)
		x = areas[i].Max.X
	}
	// span is the part of the row that holds a range of squares.
	span := func(first, last int) (area image.Rectangle) {
		for i, t := range r.tiles {
			if t.last >= first && t.Square <= last {
				area = area.Union(areas[i])
			}
		}
		return area
	}
	for _, pair := range r.Pairs {
		if area := span(pair.Left, pair.Right); r.Gaps && !area.Empty() {
			c.box(area.Inset(1), 12, deep)
		}
	}
	for i, t := range r.tiles {
		r.drawTile(c, t, areas[i], min(widestStone, 28+slack))
	}
	if r.hasMove() {
		drawMove(c, span(r.Move.From, r.Move.From), span(r.Move.To, r.Move.To), band)
	}
}

func (r stoneRow) drawTile(c *canvas, t tile, area image.Rectangle, stoneSide int) {
	at := image.Pt(centre(area).X, area.Min.Y+waterline)
	if t.Stretch {
		c.box(around(at, t.text.width()+12, 28), 8, shallow)
		c.write(t.text, at, alignCentre, white)
		c.write(small.set("…"), image.Pt(at.X, area.Min.Y+numberLine-6), alignCentre, mist)
		return
	}
	padWidth := min(area.Dx()-3, stoneSide+8)
	pad := around(at, padWidth, padWidth*6/10)
	moves := r.Move != nil && (t.Square == r.Move.From || t.Square == r.Move.To)
	numberInk := mist
	switch {
	case slices.Contains(r.Stones, t.Square):
		c.lilyPad(pad, leaf)
		numberInk = r.drawStone(c, around(at.Sub(image.Pt(0, stoneSide/2-4)), stoneSide, stoneSide), t.Square, moves)
	case moves:
		c.stroke(ellipse(exact(at), 0, float64(padWidth)/2, float64(padWidth)*0.36), 2.5, amber)
		c.lilyPad(pad.Inset(4), leaf)
		numberInk = amber
	default:
		c.lilyPad(pad, leaf)
	}
	c.write(t.text, image.Pt(at.X, area.Min.Y+numberLine), alignCentre, numberInk)
}

// drawStone returns the ink for the stone's number.
func (r stoneRow) drawStone(c *canvas, area image.Rectangle, square int, moves bool) ink {
	fill := sand
	shadow := pebble
	switch {
	case square == r.chosen && square != 0:
		fill = lotus
		shadow = white
		area = area.Sub(image.Pt(0, 8))
		tip := exact(image.Pt(centre(area).X, area.Min.Y-9))
		c.polygon([]point{tip, tip.plus(-8, -11), tip.plus(8, -11)}, 2, lotus)
	case moves:
		fill = amber
		shadow = bark
	}
	c.stone(area, fill, shadow)
	if i := slices.IndexFunc(r.Pairs, func(p Pair) bool { return p.Left == square || p.Right == square }); i >= 0 {
		c.write(pairLetter(i), centre(area).Sub(image.Pt(0, 1)), alignCentre, slate)
	}
	return fill
}

// drawMove arches an arrow between two tiles.
// A tile that is in another row is empty, and the band's edge stands for it.
func drawMove(c *canvas, from, to, band image.Rectangle) {
	const thickness = 4
	top := float64(band.Min.Y + 6)
	foot := float64(band.Min.Y + moveHeadroom)
	start, end := point{float64(band.Max.X - margin), top}, point{margin, top}
	if !from.Empty() {
		start = point{float64(centre(from).X), foot}
	}
	if !to.Empty() {
		end = point{float64(centre(to).X), foot}
	}
	peak := point{(start.x + end.x) / 2, top}
	c.arrow(append(curve(start, point{start.x, top}, peak), curve(peak, point{end.x, top}, end)...), thickness, amber)
}
