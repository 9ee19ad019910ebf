package picture

import (
	"image"
	"math"
	"slices"
)

// canvas is a picture of fixed width that grows downwards. Drawing outside it is cut off.
type canvas struct {
	pixels []uint8
	bounds image.Rectangle
	inks   *mixer
	// pads keeps a lily pad of each size, as a board repeats a few.
	pads map[image.Point]*image.Alpha
}

func newCanvas(width int) *canvas {
	const usualHeight = 160
	return &canvas{
		pixels: make([]uint8, 0, width*usualHeight),
		bounds: image.Rect(0, 0, width, 0),
		inks:   newMixer(),
		pads:   map[image.Point]*image.Alpha{},
	}
}

func (c *canvas) image() *image.Paletted {
	return &image.Paletted{Pix: c.pixels, Stride: c.bounds.Dx(), Rect: c.bounds, Palette: c.inks.palette}
}

// extend adds a band of open water at the bottom and returns it.
func (c *canvas) extend(height int) image.Rectangle {
	top := c.bounds.Max.Y
	c.pixels = append(c.pixels, make([]uint8, c.bounds.Dx()*height)...)
	c.bounds.Max.Y += height
	return image.Rect(0, top, c.bounds.Dx(), top+height)
}

// from returns the pixels that start at a place.
func (c *canvas) from(x, y int) []uint8 { return c.pixels[y*c.bounds.Dx()+x:] }

func (c *canvas) fill(area image.Rectangle, colour ink) {
	area = area.Intersect(c.bounds)
	if area.Empty() {
		return
	}
	first := c.from(area.Min.X, area.Min.Y)[:area.Dx()]
	for x := range first {
		first[x] = uint8(colour)
	}
	for y := area.Min.Y + 1; y < area.Max.Y; y++ {
		copy(c.from(area.Min.X, y), first)
	}
}

// stamp paints through a mask that is moved by an offset.
func (c *canvas) stamp(mask *image.Alpha, offset image.Point, colour ink) {
	area := mask.Rect.Add(offset).Intersect(c.bounds)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := c.from(area.Min.X, y)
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
			left, right := area.Min.X+x, area.Max.X-1-x
			for _, pixel := range [...]image.Point{{left, top}, {right, top}, {left, bottom}, {right, bottom}} {
				c.tint(pixel, colour, coverage)
			}
		}
		c.fill(image.Rect(area.Min.X+x, top, area.Max.X-x, top+1), colour)
		c.fill(image.Rect(area.Min.X+x, bottom, area.Max.X-x, bottom+1), colour)
	}
}

func (c *canvas) tint(pixel image.Point, colour ink, coverage int) {
	if coverage > 0 && pixel.In(c.bounds) {
		index := &c.from(pixel.X, pixel.Y)[0]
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

// shape covers the part of an area where depth, the distance inside the shape's edge, is positive.
func shape(area image.Rectangle, depth func(point) float64) *image.Alpha {
	mask := image.NewAlpha(area)
	for i := range mask.Pix {
		middle := exact(area.Min).plus(float64(i%mask.Stride)+0.5, float64(i/mask.Stride)+0.5)
		mask.Pix[i] = uint8(255 * clamp(depth(middle)+0.5))
	}
	return mask
}

// polygon fills the convex shape whose corners are given clockwise, and grows it by a rim with round corners.
func (c *canvas) polygon(corners []point, rim float64, colour ink) {
	inside := shape(extent(corners, 0), func(p point) float64 {
		depth := math.Inf(1)
		for i, from := range corners {
			depth = min(depth, p.rightOf(from, corners[(i+1)%len(corners)]))
		}
		return depth + 1
	})
	c.stamp(inside, image.Point{}, colour)
	c.stroke(append(slices.Clip(corners), corners[0]), 2*rim, colour)
}

func centre(area image.Rectangle) image.Point { return area.Min.Add(area.Max).Div(2) }

func around(at image.Point, w, h int) image.Rectangle {
	return image.Rect(0, 0, w, h).Add(at.Sub(image.Pt(w/2, h/2)))
}
