package picture

import (
	"image"
	"math"
)

// canvas is a picture of fixed width that grows downwards. Drawing outside it is cut off.
type canvas struct {
	pixels []uint8
	bounds image.Rectangle
	inks   *mixer
}

func newCanvas() *canvas {
	const usualHeight = 640
	return &canvas{pixels: make([]uint8, 0, width*usualHeight), bounds: image.Rect(0, 0, width, 0), inks: newMixer()}
}

func (c *canvas) image() *image.Paletted {
	return &image.Paletted{Pix: c.pixels, Stride: width, Rect: c.bounds, Palette: c.inks.palette}
}

// extend adds a band of blank paper at the bottom and returns it.
func (c *canvas) extend(height int) image.Rectangle {
	top := c.bounds.Max.Y
	c.pixels = append(c.pixels, make([]uint8, width*height)...)
	c.bounds.Max.Y += height
	return image.Rect(0, top, width, top+height)
}

func (c *canvas) fill(area image.Rectangle, colour ink) {
	if area = area.Intersect(c.bounds); area.Empty() {
		return
	}
	first := c.pixels[area.Min.Y*width+area.Min.X:][:area.Dx()]
	for x := range first {
		first[x] = uint8(colour)
	}
	for y := area.Min.Y + 1; y < area.Max.Y; y++ {
		copy(c.pixels[y*width+area.Min.X:], first)
	}
}

// stamp paints through a mask that is moved by an offset.
func (c *canvas) stamp(mask *image.Alpha, offset image.Point, colour ink) {
	area := mask.Rect.Add(offset).Intersect(c.bounds)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := c.pixels[y*width+area.Min.X:]
		for x, alpha := range mask.Pix[mask.PixOffset(area.Min.X-offset.X, y-offset.Y):][:area.Dx()] {
			if alpha != 0 {
				row[x] = uint8(c.inks.mix(ink(row[x]), colour, (int(alpha)*opaque+127)/255))
			}
		}
	}
}

// box fills a rectangle with round corners.
func (c *canvas) box(area image.Rectangle, radius int, colour ink) {
	radius = max(0, min(radius, area.Dx()/2, area.Dy()/2))
	c.fill(image.Rect(area.Min.X, area.Min.Y+radius, area.Max.X, area.Max.Y-radius), colour)
	for y := range radius {
		top, bottom := area.Min.Y+y, area.Max.Y-1-y
		x := 0
		for ; x < radius; x++ {
			dx, dy := float64(radius-x)-0.5, float64(radius-y)-0.5
			coverage := int(math.Round((float64(radius) + 0.5 - math.Sqrt(dx*dx+dy*dy)) * opaque))
			if coverage >= opaque {
				break
			}
			for _, pixel := range [...]image.Point{{area.Min.X + x, top}, {area.Max.X - 1 - x, top}, {area.Min.X + x, bottom}, {area.Max.X - 1 - x, bottom}} {
				c.tint(pixel, colour, coverage)
			}
		}
		c.fill(image.Rect(area.Min.X+x, top, area.Max.X-x, top+1), colour)
		c.fill(image.Rect(area.Min.X+x, bottom, area.Max.X-x, bottom+1), colour)
	}
}

func (c *canvas) tint(pixel image.Point, colour ink, coverage int) {
	if coverage > 0 && pixel.In(c.bounds) {
		index := &c.pixels[pixel.Y*width+pixel.X]
		*index = uint8(c.inks.mix(ink(*index), colour, coverage))
	}
}

// look is how a panel is painted.
type look struct {
	fill, edge ink
	border     int
}

// panel is a box with a border.
func (c *canvas) panel(area image.Rectangle, radius int, paint look) {
	c.box(area, radius, paint.edge)
	c.box(area.Inset(paint.border), radius-paint.border, paint.fill)
}

func (c *canvas) disc(at image.Point, radius int, colour ink) {
	c.box(around(at, 2*radius, 2*radius), radius, colour)
}

// dots draws an ellipsis, where something is left out.
func (c *canvas) dots(at image.Point) {
	for dx := -11; dx <= 11; dx += 11 {
		c.disc(at.Add(image.Pt(dx, 0)), 3, grey)
	}
}

// omission stands in for a number of things that are left out.
func (c *canvas) omission(area image.Rectangle, count int) {
	c.dots(centre(area).Sub(image.Pt(0, 14)))
	c.write(small.fit("+"+grouped(count), area.Dx()), centre(area).Add(image.Pt(0, 12)), alignCentre, grey)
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
	mouth, r := exact(at), float64(radius)
	c.stroke(curve(mouth.plus(-r/2, r/5), mouth.plus(0, r*0.7), mouth.plus(r/2, r/5)), r/9, slate)
}

func centre(area image.Rectangle) image.Point { return area.Min.Add(area.Max).Div(2) }

func around(at image.Point, w, h int) image.Rectangle {
	return image.Rect(0, 0, w, h).Add(at.Sub(image.Pt(w/2, h/2)))
}
