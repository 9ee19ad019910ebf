package picture

import (
	"image"
	"slices"
	"strconv"
)

// Doors shows Kuru's doors in the order of opening. Of a long row it shows both ends.
type Doors struct {
	Frame
	// Order holds the animal, from 1, at each place, or 0 where that is still open.
	Order []int
	Names Names
	// Settled and Open label the two kinds of door in a legend, which appears if any place is open.
	Settled, Open string
}

// Names holds the names of animals 1, 2, and so on. Animals past its end go by their number.
type Names []string

func (n Names) of(animal int) (name string, named bool) {
	if animal >= 1 && animal <= len(n) {
		return n[animal-1], true
	}
	return strconv.Itoa(animal), false
}

var (
	settledDoor = look{fill: pond, edge: slate, border: 3}
	openDoor    = look{fill: cream, edge: amber, border: 4}
)

// PNG draws the picture.
func (d Doors) PNG() []byte {
	const mostAcross, mostRows, doorHeight = 6, 3, 124
	shown, hidden := abridge(len(d.Order), mostAcross*mostRows, 3)
	rows := max(1, (len(shown)+mostAcross-1)/mostAcross)
	across := max(1, (len(shown)+rows-1)/rows)
	slot := min(176, inner/across)
	rowHeight := doorHeight + 56
	if len(d.Names) > 0 {
		rowHeight += 38
	}
	return d.render(func(c *canvas) {
		for row := range slices.Chunk(shown, across) {
			top, left := c.extend(rowHeight).Min.Y+38, (width-across*slot)/2
			for column, i := range row {
				area := image.Rect(0, 0, slot, doorHeight).Add(image.Pt(left+column*slot, top))
				if i == elided {
					c.omission(area, hidden)
				} else {
					d.drawPlace(c, area, i)
				}
			}
		}
		if slices.Contains(d.Order, 0) {
			sample := func(paint look) func(image.Point) {
				return func(at image.Point) { c.door(around(at, 26, 36), paint) }
			}
			c.legend(key{d.Settled, sample(settledDoor)}, key{d.Open, sample(openDoor)})
		}
	})
}

func (d Doors) drawPlace(c *canvas, area image.Rectangle, i int) {
	const doorWidth = 96
	middle, animal := centre(area), d.Order[i]
	c.write(body.fit(strconv.Itoa(i+1)+".", area.Dx()), image.Pt(middle.X, area.Min.Y-18), alignCentre, grey)
	paint, sign := settledDoor, strconv.Itoa(animal)
	if animal == 0 {
		paint, sign = openDoor, "?"
	}
	c.door(around(middle, doorWidth, area.Dy()), paint)
	c.disc(middle.Add(image.Pt(doorWidth/2-17, 36)), 5, amber)
	c.box(image.Rect(middle.X-doorWidth/2-7, area.Max.Y-3, middle.X+doorWidth/2+7, area.Max.Y+5), 3, pebble)
	c.write(display.fit(sign, doorWidth-12), middle.Sub(image.Pt(0, 4)), alignCentre, readableOn(paint.fill))
	if name, named := d.Names.of(animal); named {
		c.write(strong.fit(name, area.Dx()-4), image.Pt(middle.X, area.Max.Y+24), alignCentre, slate)
	}
}

// door draws a panel with an arch for its top.
func (c *canvas) door(area image.Rectangle, paint look) {
	arch := func(area image.Rectangle, colour ink) {
		c.box(area, area.Dx()/2, colour)
		c.fill(image.Rect(area.Min.X, centre(area).Y, area.Max.X, area.Max.Y), colour)
	}
	arch(area, paint.edge)
	arch(area.Inset(paint.border), paint.fill)
}
