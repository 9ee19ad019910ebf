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

// of gives an empty line for an animal that has no name, or none that can be drawn.
func (n Names) of(animal int) line {
	const longest = inner/4 - 12
	if animal < 1 || animal > len(n) {
		return smallBold.set("")
	}
	return smallBold.fit(n[animal-1], longest)
}

var (
	settledDoor = look{fill: wood, edge: bark, border: 4}
	openDoor    = look{fill: deep, edge: mist, border: 3}
)

const doorWidth, doorHeight = 68, 84

// PNG draws the picture.
func (d Doors) PNG() []byte {
	const mostDoors, placeHeight, nameHeight = 20, 34, 30
	shown, hidden := abridge(len(d.Order), mostDoors, 3)
	door, slot, rowHeight := doorWidth, 0, placeHeight+doorHeight+16
	for _, i := range shown {
		if i == elided {
			continue
		}
		door = max(door, smallBold.set(strconv.Itoa(max(i+1, d.Order[i]))).width()+16)
		if name := d.Names.of(d.Order[i]); !name.empty() {
			slot, rowHeight = max(slot, name.width()+12), placeHeight+doorHeight+16+nameHeight
		}
	}
	mostAcross := inner / max(slot, door+18)
	rows := max(1, (len(shown)+mostAcross-1)/mostAcross)
	across := max(1, (len(shown)+rows-1)/rows)
	slot = inner / across
	return d.render(func(c *canvas) {
		for row := range slices.Chunk(shown, across) {
			y := c.extend(rowHeight).Min.Y + placeHeight + doorHeight/2
			for column, i := range row {
				area := around(image.Pt(margin+column*slot+slot/2, y), door, doorHeight)
				if i == elided {
					c.omission(area, hidden)
				} else {
					d.drawPlace(c, area, i)
				}
			}
		}
		if slices.Contains(d.Order, 0) {
			sample := func(paint look) func(image.Point) {
				return func(at image.Point) { c.door(around(at, 24, 30), paint) }
			}
			c.legend(key{d.Settled, sample(settledDoor)}, key{d.Open, sample(openDoor)})
		}
	})
}

func (d Doors) drawPlace(c *canvas, area image.Rectangle, i int) {
	middle, animal := centre(area), d.Order[i]
	c.write(small.set(strconv.Itoa(i+1)+"."), image.Pt(middle.X, area.Min.Y-16), alignCentre, mist)
	paint, sign := settledDoor, strconv.Itoa(animal)
	if animal == 0 {
		paint, sign = openDoor, "?"
	}
	c.lilyPad(around(image.Pt(middle.X, area.Max.Y-2), area.Dx()+18, 24), leaf)
	c.door(area, paint)
	c.disc(area.Max.Sub(image.Pt(14, 20)), 4, paint.edge)
	c.write(display.fit(sign, area.Dx()-14), middle.Sub(image.Pt(0, 2)), alignCentre, readableOn(paint.fill))
	c.write(d.Names.of(animal), image.Pt(middle.X, area.Max.Y+26), alignCentre, white)
}
