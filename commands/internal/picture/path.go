package picture

import (
	"image"
	"math"
)

// point is a place between pixels, or a direction.
type point struct{ x, y float64 }

func exact(p image.Point) point { return point{float64(p.X), float64(p.Y)} }

func (p point) pixel() image.Point { return image.Pt(int(math.Round(p.x)), int(math.Round(p.y))) }

func (p point) plus(dx, dy float64) point { return point{p.x + dx, p.y + dy} }

func (p point) distance(q point) float64 { return math.Hypot(q.x-p.x, q.y-p.y) }

// rightOf is how far p lies to the right of somebody who walks from one point to another.
func (p point) rightOf(from, to point) float64 {
	dx, dy := to.x-from.x, to.y-from.y
	return (dx*(p.y-from.y) - dy*(p.x-from.x)) / math.Sqrt(dx*dx+dy*dy)
}

// heading is the angle at which q lies from p.
func (p point) heading(q point) float64 { return math.Atan2(q.y-p.y, q.x-p.x) }

func (p point) step(angle, length float64) point {
	return p.plus(length*math.Cos(angle), length*math.Sin(angle))
}

// towards goes a fraction of the way to q.
func (p point) towards(q point, fraction float64) point {
	return p.plus((q.x-p.x)*fraction, (q.y-p.y)*fraction)
}

// curveSegments is how many straight pieces make up a curve or an ellipse.
const curveSegments = 32

// curve is a quadratic Bézier curve.
func curve(from, control, to point) []point {
	path := make([]point, curveSegments+1)
	for i := range path {
		t := float64(i) / curveSegments
		path[i] = from.towards(control, t).towards(control.towards(to, t), t)
	}
	return path
}

// ellipse starts and ends at the angle, along which it has its first half-axis.
func ellipse(at point, angle, first, second float64) []point {
	path := make([]point, curveSegments+1)
	for i := range path {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / curveSegments)
		path[i] = at.step(angle, first*cos).step(angle+math.Pi/2, second*sin)
	}
	return path
}

// stroke draws a line with round ends and joints through the points of a path.
func (c *canvas) stroke(path []point, thickness float64, colour ink) {
	mask := image.NewAlpha(extent(path, thickness).Intersect(c.bounds))
	for i, to := range path {
		traceSegment(mask, path[max(0, i-1)], to, thickness)
	}
	c.stamp(mask, image.Point{}, colour)
}

// extent holds every pixel that a pen on a path can touch.
func extent(path []point, thickness float64) (area image.Rectangle) {
	side := int(thickness) + 3
	for _, p := range path {
		area = area.Union(around(p.pixel(), side, side))
	}
	return area
}

// traceSegment covers each pixel by its distance from the segment. It keeps the
// greater coverage, so that the joints of a path do not show.
func traceSegment(mask *image.Alpha, from, to point, thickness float64) {
	dx, dy := to.x-from.x, to.y-from.y
	squaredLength := max(dx*dx+dy*dy, 1e-9)
	reach := thickness/2 + 0.5
	area := extent([]point{from, to}, thickness).Intersect(mask.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			px, py := float64(x)+0.5-from.x, float64(y)+0.5-from.y
			nearest := clamp((px*dx + py*dy) / squaredLength)
			px, py = px-nearest*dx, py-nearest*dy
			if squared := px*px + py*py; squared < reach*reach {
				alpha := &mask.Pix[mask.PixOffset(x, y)]
				*alpha = max(*alpha, uint8(255*clamp(reach-math.Sqrt(squared))))
			}
		}
	}
}

func clamp(fraction float64) float64 {
	switch {
	case fraction < 0:
		return 0
	case fraction > 1:
		return 1
	}
	return fraction
}

// dash draws a path as a broken line.
func (c *canvas) dash(path []point, thickness float64, colour ink) {
	total := 0.0
	for i := 1; i < len(path); i++ {
		total += path[i-1].distance(path[i])
	}
	dashes := max(1, int(total/(3.4*thickness))) // a whole number, so that a ring has no seam
	for i := range dashes {
		at := func(share float64) point { return along(path, (float64(i)+share)*total/float64(dashes)) }
		c.stroke([]point{at(0.3), at(0.5), at(0.7)}, thickness, colour)
	}
}

// along finds the point at a distance from the start of a path.
func along(path []point, distance float64) point {
	for i := 1; i < len(path); i++ {
		span := path[i-1].distance(path[i])
		if distance < span {
			return path[i-1].towards(path[i], distance/span)
		}
		distance -= span
	}
	return path[len(path)-1]
}

// arrow draws a path with a head at its end.
func (c *canvas) arrow(path []point, thickness float64, colour ink) {
	const spread = 0.55
	tip := path[len(path)-1]
	back := tip.heading(path[len(path)-3])
	c.stroke(path, thickness, colour)
	barb := 3.2 * thickness
	c.stroke([]point{tip.step(back-spread, barb), tip, tip.step(back+spread, barb)}, thickness, colour)
}
