package picture

import (
	"image"
	"math"
	"strconv"
)

// Frogs shows a game of frogs, and beside each guess a bar of the codes that still fit.
// Of more than 20 guesses it shows both ends.
type Frogs struct {
	Guesses []Guess
	// Codes is how many fit before the first guess.
	Codes int
	// FrogsLabel and SnakesLabel name the two animals in a legend, and LeftLabel heads the bars.
	FrogsLabel, SnakesLabel, LeftLabel string
	// LogLabel says that the bars are logarithmic, and makes them so. Without it they are linear.
	LogLabel string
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

// frogsColumns says where the parts of a row start.
type frogsColumns struct {
	pegs, pegWidth, frogs, snakes, bars int
	digits                              *style
}

// PNG draws the picture.
func (f Frogs) PNG() []byte {
	const (
		mostRows  = 20
		pegsEnd   = 318
		barsStart = 440
	)
	shown, _ := abridge(len(f.Guesses), mostRows, mostRows/2)
	pegs := 1
	for _, i := range shown {
		if i != elided {
			pegs = max(pegs, min(maxPegs, len(f.Guesses[i].Pegs)))
		}
	}
	at := frogsColumns{pegs: margin + small.set(strconv.Itoa(len(f.Guesses))).width() + 8, digits: strong}
	at.pegWidth = min(46, (pegsEnd-at.pegs)/pegs)
	if at.pegWidth < 42 {
		at.digits = smallBold
	}
	end := at.pegs + pegs*at.pegWidth
	answerWidth := min(72, (barsStart-end)/2)
	at.frogs = end + answerWidth/2
	at.snakes = end + answerWidth*3/2 - 2
	at.bars = end + 2*answerWidth
	rowHeight := max(42, at.pegWidth+4)
	return render("", func(c *canvas) {
		y := centre(c.extend(rowHeight)).Y
		c.write(small.fit(f.LeftLabel, at.bars-margin-14), image.Pt(at.bars-14, y), alignRight, mist)
		f.drawBar(c, image.Pt(at.bars, y), f.Codes)
		for _, i := range shown {
			if band := c.extend(rowHeight); i == elided {
				c.dots(image.Pt((at.pegs+end)/2, centre(band).Y))
			} else {
				f.drawRow(c, at, band, i)
			}
		}
		c.legend(
			key{f.FrogsLabel, func(at image.Point) { c.frog(at, 14) }},
			key{f.SnakesLabel, c.snake},
			key{f.LogLabel, func(at image.Point) { c.box(around(at, 30, barHeight), barHeight/2, amber) }})
	})
}

func (f Frogs) drawRow(c *canvas, at frogsColumns, band image.Rectangle, i int) {
	guess := f.Guesses[i]
	y := centre(band).Y
	if guess.Frogs == len(guess.Pegs) {
		c.box(image.Rect(margin/2, band.Min.Y, width-margin/2, band.Max.Y), 12, deep)
	}
	c.write(small.set(strconv.Itoa(i+1)), image.Pt(at.pegs-6, y), alignRight, mist)
	for place, colour := range guess.Pegs[:min(maxPegs, len(guess.Pegs))] {
		peg := around(image.Pt(at.pegs+place*at.pegWidth+at.pegWidth/2, y), at.pegWidth-2, at.pegWidth-2)
		c.peg(peg, colour, at.digits.set(strconv.Itoa(colour)))
	}
	c.write(strong.set(strconv.Itoa(guess.Frogs)), image.Pt(at.frogs-14, y), alignCentre, white)
	c.frog(image.Pt(at.frogs+12, y+1), 14)
	c.write(strong.set(strconv.Itoa(guess.Snakes)), image.Pt(at.snakes-14, y), alignCentre, white)
	c.snake(image.Pt(at.snakes+10, y))
	f.drawBar(c, image.Pt(at.bars, y), guess.Left)
}

const barHeight = 8

// drawBar writes a count of codes above its bar.
func (f Frogs) drawBar(c *canvas, start image.Point, left int) {
	share := float64(left) / float64(max(1, f.Codes))
	if !small.set(f.LogLabel).empty() {
		share = math.Log(float64(max(1, left))) / math.Log(float64(max(2, f.Codes)))
	}
	bar := image.Rect(start.X, start.Y+8, width-margin, start.Y+8+barHeight)
	c.box(bar, barHeight/2, shallow)
	if left > 0 {
		bar.Max.X = bar.Min.X + max(barHeight/2, int(clamp(share)*float64(bar.Dx())))
		c.box(bar, barHeight/2, amber)
	}
	c.write(small.set(grouped(left)), start.Sub(image.Pt(0, 6)), alignLeft, white)
}
