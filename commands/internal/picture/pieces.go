package picture

import (
	"image"
	"math"
)

// dots draws an ellipsis, where something is left out.
func (c *canvas) dots(at image.Point) {
	for dx := -10; dx <= 10; dx += 10 {
		c.disc(at.Add(image.Pt(dx, 0)), 3, mist)
	}
}

// omission stands in for a number of things that are left out.
func (c *canvas) omission(area image.Rectangle, count int) {
	c.dots(centre(area).Sub(image.Pt(0, 14)))
	c.write(small.set("+"+grouped(count)), centre(area).Add(image.Pt(0, 12)), alignCentre, mist)
}

// frog draws the bot's mascot.
func (c *canvas) frog(at image.Point, radius int) {
	c.box(around(at.Add(image.Pt(0, radius/8)), 2*radius, 3*radius/2), radius, leaf)
	for _, side := range []int{-1, 1} {
		eye := at.Add(image.Pt(side*radius/2, -radius*6/10))
		c.disc(eye, radius*45/100, leaf)
		c.disc(eye, radius*3/10, white)
		c.disc(eye, radius/6, slate)
	}
	mouth := exact(at)
	r := float64(radius)
	c.stroke(curve(mouth.plus(-r/2, r/5), mouth.plus(0, r*0.7), mouth.plus(r/2, r/5)), r/9, slate)
}

// snake rears up in an S, 28 pixels high.
func (c *canvas) snake(at image.Point) {
	body := make([]point, curveSegments+1)
	for i := range body {
		share := float64(i) / curveSegments
		body[i] = exact(at).plus(8*math.Sin((share*2.2-0.45)*math.Pi), 13-23*share)
	}
	head := at.Add(image.Pt(3, -11))
	c.stroke(append(body, exact(head)), 5, wood)
	c.box(around(head, 15, 10), 5, wood)
	c.disc(head.Add(image.Pt(2, -1)), 2, slate)
}

// peg draws a disc of a colour from 1 to 10. Its grey rim sets black and white off from any background.
func (c *canvas) peg(area image.Rectangle, colour int, number line) {
	fill := firstPeg + ink(uint(colour-1)%pegColours)
	c.panel(area, area.Dx()/2, look{fill: fill, edge: grey, border: max(2, area.Dx()/22)})
	c.write(number, centre(area), alignCentre, readableOn(fill))
}

func (c *canvas) card(area image.Rectangle, value line, fill ink) {
	c.panel(area, area.Dy()/8, look{fill: fill, edge: grey, border: max(2, area.Dy()/22)})
	c.write(value, centre(area), alignCentre, slate)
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

// lilyPad fills an area with an oval leaf that has a notch at its upper right.
func (c *canvas) lilyPad(area image.Rectangle, colour ink) {
	if c.pads[area.Size()] == nil {
		c.pads[area.Size()] = padShape(area.Size())
	}
	c.stamp(c.pads[area.Size()], area.Min, colour)
}

func padShape(size image.Point) *image.Alpha {
	rx, ry := float64(size.X)/2, float64(size.Y)/2
	middle := point{rx, ry}
	tip := middle.plus(0.45*rx, -0.4*ry)
	upper := middle.plus(0.55*rx, -ry)
	lower := middle.plus(rx, -0.5*ry)
	return shape(image.Rectangle{Max: size}, func(p point) float64 {
		x, y := (p.x-middle.x)/rx, (p.y-middle.y)/ry
		// The ellipse's equation over its slope is close to the distance from its edge.
		oval := (1 - x*x - y*y) / (2*math.Sqrt(x*x/(rx*rx)+y*y/(ry*ry)) + 1e-9)
		return min(oval, max(p.rightOf(upper, tip), p.rightOf(tip, lower)))
	})
}

// stone is a rounded lump with a shadow along its foot.
func (c *canvas) stone(area image.Rectangle, fill, shadow ink) {
	radius := area.Dx() * 46 / 100
	c.box(area, radius, shadow)
	area.Max.Y -= max(3, area.Dy()/12)
	c.box(area, radius, fill)
}
