package picture

import (
	"image"
	"slices"
	"strconv"
)

// Podium shows the first three places of a game night, and lists the next few players below.
type Podium struct {
	Frame
	// Standings are in order, best first.
	Standings []Standing
}

// Standing is one player's result.
type Standing struct {
	// Place counts from 1. Any number of players with equal results share one.
	Place int
	// Name is untrusted text, and Score a translated result such as "12 points".
	Name, Score string
}

const (
	podiumPlaces = 3
	stepWidth    = inner / podiumPlaces
	nameHeight   = 34
	namesPerStep = 5
)

// steps holds, by place, where each step stands from the middle, its height and its metal.
var steps = [podiumPlaces]struct {
	column, height int
	metal          ink
}{{0, 196, amber}, {-1, 152, pebble}, {1, 116, bronze}}

// PNG draws the picture.
func (p Podium) PNG() []byte {
	const mascotHeight = 64
	var winners [podiumPlaces][]Standing
	rest, height := p.Standings, 0
	for i := range winners {
		end := slices.IndexFunc(rest, func(s Standing) bool { return s.Place > i+1 })
		if end < 0 {
			end = len(rest)
		}
		winners[i], rest = rest[:end], rest[end:]
		height = max(height, steps[i].height+min(namesPerStep, len(winners[i]))*nameHeight)
	}
	return p.render(func(c *canvas) {
		ground := c.extend(mascotHeight + height).Max.Y
		for i, standings := range winners {
			drawStep(c, i, standings, ground)
		}
		c.extend(24)
		c.box(image.Rect(margin/2, ground, width-margin/2, ground+10), 5, pond)
		drawRunnersUp(c, rest)
	})
}

func drawStep(c *canvas, i int, standings []Standing, ground int) {
	step := steps[i]
	x, top := width/2+step.column*stepWidth, ground-step.height
	if len(standings) == 0 {
		step.metal = sand
	}
	block := image.Rect(x-stepWidth/2+4, top, x+stepWidth/2-4, ground+14)
	c.box(block, 14, step.metal)
	if len(standings) == 0 {
		return
	}
	c.write(display.set(strconv.Itoa(i+1)), image.Pt(x, top+40), alignCentre, slate)
	c.write(body.fit(standings[0].Score, stepWidth-24), image.Pt(x, top+86), alignCentre, slate)

	shown, hidden := abridge(len(standings), namesPerStep, 0)
	pen := image.Pt(x, top-8-len(shown)*nameHeight+nameHeight/2)
	if i == 0 {
		c.cheer(pen.Sub(image.Pt(0, 44)))
	}
	for _, j := range shown {
		if j == elided {
			c.write(body.set("+"+grouped(hidden)), pen, alignCentre, grey)
		} else {
			c.write(strong.fit(standings[j].Name, stepWidth-12), pen, alignCentre, slate)
		}
		pen.Y += nameHeight
	}
}

// cheer draws the mascot between rays of light.
func (c *canvas) cheer(at image.Point) {
	c.frog(at, 22)
	for _, angle := range []float64{-3.3, -2.85, -2.4, -0.74, -0.29, 0.16} {
		c.stroke([]point{exact(at).step(angle, 36), exact(at).step(angle, 50)}, 4, amber)
	}
}

func drawRunnersUp(c *canvas, standings []Standing) {
	const rowHeight, mostRows, placeWidth, scoreWidth = 44, 6, 64, 200
	shown, hidden := abridge(len(standings), mostRows, 0)
	for _, i := range shown {
		y := centre(c.extend(rowHeight)).Y
		if i == elided {
			c.write(body.set("+"+grouped(hidden)), image.Pt(width/2, y), alignCentre, grey)
			continue
		}
		s := standings[i]
		c.box(around(image.Pt(width/2, y), inner, rowHeight-4), 8, white)
		c.write(strong.fit(strconv.Itoa(s.Place)+".", placeWidth-16), image.Pt(margin+placeWidth-12, y), alignRight, pond)
		c.write(body.fit(s.Name, inner-placeWidth-scoreWidth-24), image.Pt(margin+placeWidth, y), alignLeft, slate)
		c.write(body.fit(s.Score, scoreWidth), image.Pt(width-margin-14, y), alignRight, slate)
	}
}
