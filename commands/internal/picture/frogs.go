package picture

import (
	"image"
	"math"
	"strconv"
)

// Frogs shows a game of frogs, and beside each guess a bar of the codes that still fit.
// Of more than 20 guesses it shows both ends.
type Frogs struct {
	Frame
	Guesses []Guess
	// Codes is how many fit before the first guess.
	Codes int
	// FrogsLabel, SnakesLabel and LeftLabel head the columns. The first two have room for six letters or so.
	FrogsLabel, SnakesLabel, LeftLabel string
}

// Guess is one row of a game of frogs.
type Guess struct {
	// Pegs are up to 8 colours from 1 to 10: red, orange, yellow, green, blue, purple, brown, black, white, pink.
	Pegs          []int
	Frogs, Snakes int
	// Left is how many codes fit after this guess.
	Left int
}

const maxPegs = 8

// frogsColumns says where the parts of a row go.
type frogsColumns struct {
	rowHeight, pegs, frogs, snakes, bars int
	digits                               *style
}

// PNG draws the picture.
func (f Frogs) PNG() []byte {
	const mostRows, answerWidth = 20, 80
	shown, _ := abridge(len(f.Guesses), mostRows, mostRows/2)
	pegs := 0
	if len(f.Guesses) > 0 {
		pegs = min(maxPegs, len(f.Guesses[0].Pegs))
	}
	at := frogsColumns{rowHeight: 56, pegs: margin + 34, digits: strong}
	switch {
	case len(shown) > 12:
		at.rowHeight, at.digits = 34, small
	case pegs > 6 || len(shown) > 8:
		at.rowHeight = 42
	}
	at.frogs = at.pegs + pegs*at.rowHeight + answerWidth/2
	at.snakes = at.frogs + answerWidth
	at.bars = at.snakes + answerWidth/2 + 18
	return f.render(func(c *canvas) {
		y := centre(c.extend(36)).Y
		c.write(small.fit(f.FrogsLabel, answerWidth-4), image.Pt(at.frogs, y), alignCentre, grey)
		c.write(small.fit(f.SnakesLabel, answerWidth-4), image.Pt(at.snakes, y), alignCentre, grey)
		c.write(small.fit(f.LeftLabel, width-margin-at.bars), image.Pt(at.bars, y), alignLeft, grey)
		y = centre(c.extend(44)).Y
		c.frog(image.Pt(at.frogs, y), 17)
		c.snake(image.Pt(at.snakes, y))
		f.drawBar(c, image.Pt(at.bars, y), Guess{Left: f.Codes})
		for _, i := range shown {
			if y = centre(c.extend(at.rowHeight)).Y; i == elided {
				c.dots(image.Pt(at.pegs+pegs*at.rowHeight/2, y))
			} else {
				f.drawRow(c, at, y, i)
			}
		}
		c.extend(8)
	})
}

func (f Frogs) drawRow(c *canvas, at frogsColumns, y, i int) {
	guess, side := f.Guesses[i], at.rowHeight-2*(at.rowHeight/20)
	if guess.Frogs == len(guess.Pegs) {
		c.box(image.Rect(margin/2, y-at.rowHeight/2, width-margin/2, y+at.rowHeight/2), 12, cream)
	}
	c.write(small.set(strconv.Itoa(i+1)+"."), image.Pt(at.pegs-6, y), alignRight, grey)
	for place, colour := range guess.Pegs[:min(maxPegs, len(guess.Pegs))] {
		peg := image.Pt(at.pegs+place*at.rowHeight+at.rowHeight/2, y)
		fill := firstPeg + ink(uint(colour-1)%pegColours)
		c.panel(around(peg, side, side), side/2, look{fill: fill, edge: slate, border: 2})
		c.write(at.digits.set(strconv.Itoa(colour)), peg, alignCentre, readableOn(fill))
	}
	c.write(at.digits.set(strconv.Itoa(guess.Frogs)), image.Pt(at.frogs, y), alignCentre, slate)
	c.write(at.digits.set(strconv.Itoa(guess.Snakes)), image.Pt(at.snakes, y), alignCentre, slate)
	f.drawBar(c, image.Pt(at.bars, y), guess)
}

// drawBar uses a logarithmic scale, on which a good guess takes off about the same length each time.
func (f Frogs) drawBar(c *canvas, start image.Point, guess Guess) {
	const height, shortest = 28, 8
	share := clamp(math.Log(float64(max(1, guess.Left))) / math.Log(float64(max(2, f.Codes))))
	length := shortest + int(share*float64(width-margin-start.X-shortest))
	if guess.Left > 0 {
		c.box(image.Rect(start.X, start.Y-height/2, start.X+length, start.Y+height/2), 4, pond)
	}
	if label := small.set(grouped(guess.Left)); label.width()+16 <= length {
		c.write(label, start.Add(image.Pt(length-8, 0)), alignRight, white)
	} else {
		c.write(label, start.Add(image.Pt(length+8, 0)), alignLeft, slate)
	}
}

func (c *canvas) snake(at image.Point) {
	body := make([]point, curveSegments+1)
	for i := range body {
		share := float64(i) / curveSegments
		body[i] = exact(at).plus(40*share-22, 1+8*math.Sin(share*3.4*math.Pi))
	}
	head := body[curveSegments].pixel()
	c.stroke(body, 6, bronze)
	c.box(around(head.Add(image.Pt(2, 0)), 16, 12), 6, bronze)
	c.disc(head.Add(image.Pt(3, -1)), 2, slate)
}
