package picture

import (
	"image"
	"slices"
	"strconv"
)

// Podium shows the first three places of a game night, and lists the next few players below.
type Podium struct {
	// Standings are in order, best first.
	Standings []Standing
}

// Standing is one player's result.
type Standing struct {
	// Place counts from 1. Any number of players with equal results share one.
	Place int
	// Name is untrusted text, and Score a translated result such as "12 points".
	// Dots stand for a name that the font cannot draw.
	Name, Score string
}

const (
	podiumPlaces = 3
	stepWidth    = inner / podiumPlaces
	nameHeight   = 30
	namesPerStep = 5
)

// steps holds, by place, where each step stands from the middle, its height and its metal.
var steps = [podiumPlaces]struct {
	column, height int
	metal          ink
}{{0, 140, amber}, {-1, 112, pebble}, {1, 88, wood}}

// PNG draws the picture.
func (p Podium) PNG() []byte {
	const mascotHeight = 64
	var winners [podiumPlaces][]Standing
	rest := p.Standings
	height := 0
	for i := range winners {
		end := slices.IndexFunc(rest, func(s Standing) bool { return s.Place > i+1 })
		if end < 0 {
			end = len(rest)
		}
		winners[i] = rest[:end]
		rest = rest[end:]
		height = max(height, steps[i].height+min(namesPerStep, len(winners[i]))*nameHeight)
	}
	return render("", func(c *canvas) {
		ground := c.extend(mascotHeight + height).Max.Y
		c.extend(22)
		for i, standings := range winners {
			drawStep(c, i, standings, ground)
		}
		c.box(image.Rect(margin/2, ground, width-margin/2, ground+14), 7, leaf)
		drawRunnersUp(c, rest)
	})
}

func drawStep(c *canvas, i int, standings []Standing, ground int) {
	step := steps[i]
	x := width/2 + step.column*stepWidth
	top := ground - step.height
	if len(standings) == 0 {
		step.metal = shallow
	}
	block := image.Rect(x-stepWidth/2+4, top, x+stepWidth/2-4, ground+12)
	c.box(block, 12, step.metal)
	if len(standings) == 0 {
		return
	}
	c.write(display.set(strconv.Itoa(i+1)), image.Pt(x, top+30), alignCentre, slate)
	c.write(small.fit(standings[0].Score, stepWidth-20), image.Pt(x, top+68), alignCentre, slate)

	shown, hidden := abridge(len(standings), namesPerStep, 0)
	pen := image.Pt(x, top-4-len(shown)*nameHeight+nameHeight/2)
	if i == 0 {
		c.cheer(pen.Sub(image.Pt(0, 42)))
	}
	for _, j := range shown {
		if j == elided {
			c.write(small.set("+"+grouped(hidden)), pen, alignCentre, mist)
		} else {
			c.name(strong.fit(standings[j].Name, stepWidth-10), pen, alignCentre)
		}
		pen.Y += nameHeight
	}
}

// CanWrite reports whether a name would be drawn, and not left to the message's text.
func CanWrite(name string) bool { return !strong.set(name).empty() }

// name writes a player's name, or dots where it is left to the message's text.
func (c *canvas) name(name line, anchor image.Point, align alignment) {
	if name.empty() {
		name = name.style.set("• • •")
	}
	c.write(name, anchor, align, white)
}

// cheer draws the mascot between rays of light.
func (c *canvas) cheer(at image.Point) {
	c.frog(at, 22)
	for _, angle := range []float64{-3.3, -2.85, -2.4, -0.74, -0.29, 0.16} {
		c.stroke([]point{exact(at).step(angle, 36), exact(at).step(angle, 50)}, 4, amber)
	}
}

func drawRunnersUp(c *canvas, standings []Standing) {
	const (
		rowHeight  = 40
		mostRows   = 6
		placeWidth = 60
		scoreWidth = 170
	)
	shown, hidden := abridge(len(standings), mostRows, 0)
	for _, i := range shown {
		y := centre(c.extend(rowHeight)).Y
		if i == elided {
			c.write(small.set("+"+grouped(hidden)), image.Pt(width/2, y), alignCentre, mist)
			continue
		}
		s := standings[i]
		c.box(around(image.Pt(width/2, y), inner, rowHeight-4), 10, deep)
		place := smallBold.fit(strconv.Itoa(s.Place)+".", placeWidth-14)
		c.write(place, image.Pt(margin+placeWidth-12, y), alignRight, mist)
		c.name(smallBold.fit(s.Name, inner-placeWidth-scoreWidth-24), image.Pt(margin+placeWidth, y), alignLeft)
		c.write(small.fit(s.Score, scoreWidth), image.Pt(width-margin-14, y), alignRight, mist)
	}
}
