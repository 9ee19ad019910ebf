package picture

import (
	"image"
	"math"
	"strconv"
)

// Chart shows how many cards each hand holds as a game goes on.
type Chart struct {
	// Samples are in the order of their moves. It shows up to 100, evenly picked.
	Samples []Sample
	// A and B label the lines, and Moves the axis along the bottom.
	A, B, Moves string
	// Loop, if not empty, labels a shaded part from the move LoopStart on.
	Loop      string
	LoopStart int64
}

// Sample is the size of both hands after a number of moves.
type Sample struct {
	Move int64
	A, B int
}

// plot maps moves and cards to a part of the canvas.
type plot struct {
	area         image.Rectangle
	moves, cards int64
}

func (p plot) at(move, cards int64) point {
	return point{
		x: float64(p.area.Min.X) + float64(p.area.Dx())*clamp(float64(move)/float64(p.moves)),
		y: float64(p.area.Max.Y) - float64(p.area.Dy())*clamp(float64(cards)/float64(p.cards)),
	}
}

// PNG draws the picture.
func (h Chart) PNG() []byte {
	const (
		height    = 260
		cardTicks = 5
		moveTicks = 4
	)
	samples := thin(h.Samples)
	p := plot{moves: 1, cards: 1}
	for _, sample := range samples {
		p.moves = max(p.moves, sample.Move)
		p.cards = max(p.cards, int64(sample.A), int64(sample.B))
	}
	cardStep := roundStep(p.cards, cardTicks)
	p.cards = (p.cards + cardStep - 1) / cardStep * cardStep
	return render("", func(c *canvas) {
		top := c.extend(height+56).Min.Y + 16
		p.area = image.Rect(margin+small.set(grouped(p.cards)).width()+12, top, width-margin-40, top+height)
		c.fill(p.area, deep)
		if h.Loop != "" {
			c.fill(image.Rectangle{Min: p.at(h.LoopStart, p.cards).pixel(), Max: p.area.Max}, slate)
		}
		p.drawAxes(c, roundStep(p.moves, moveTicks), cardStep)
		if label := small.fit(h.Moves, p.area.Dx()); !label.empty() {
			c.write(label, image.Pt(centre(p.area).X, centre(c.extend(26)).Y), alignCentre, mist)
		}
		h.drawLines(c, p, samples)
	})
}

// thin keeps evenly spread samples, with the first and the last.
func thin(samples []Sample) []Sample {
	const most = 100
	if len(samples) <= most {
		return samples
	}
	kept := make([]Sample, most)
	for i := range kept {
		kept[i] = samples[int64(i)*int64(len(samples)-1)/(most-1)]
	}
	return kept
}

// roundStep is the least of 1, 2, 5, 10, 20 and so on that spans a range in so many steps.
func roundStep(span, steps int64) int64 {
	for power := int64(1); ; power *= 10 {
		for _, step := range []int64{power, 2 * power, 5 * power} {
			if step > (span-1)/steps {
				return step
			}
		}
	}
}

func (p plot) drawAxes(c *canvas, moveStep, cardStep int64) {
	for cards := int64(0); cards <= p.cards; cards += cardStep {
		at := p.at(0, cards).pixel()
		c.fill(image.Rect(at.X, at.Y, p.area.Max.X, at.Y+1), shallow)
		c.write(small.set(grouped(cards)), at.Sub(image.Pt(10, 0)), alignRight, mist)
	}
	c.fill(image.Rect(p.area.Min.X, p.area.Max.Y, p.area.Max.X, p.area.Max.Y+2), mist)
	for tick := range p.moves/moveStep + 1 {
		at := p.at(tick*moveStep, 0).pixel()
		c.fill(image.Rect(at.X-1, at.Y, at.X+1, at.Y+8), mist)
		writeMoves(c, tick*moveStep, moveStep, at.Add(image.Pt(0, 26)))
	}
}

// writeMoves labels a tick, with a power of ten once the numbers would collide.
func writeMoves(c *canvas, moves, step int64, at image.Point) {
	const longStep = 1_000_000
	if moves == 0 || step < longStep {
		c.write(small.set(grouped(moves)), at, alignCentre, mist)
		return
	}
	zeros := len(strconv.FormatInt(step, 10)) - 1
	base := small.set(strconv.FormatInt(moves/int64(math.Pow10(zeros)), 10) + "×10")
	power := small.set(strconv.Itoa(zeros))
	at.X += (base.width() - power.width()) / 2
	c.write(base, at, alignRight, mist)
	c.write(power, at.Sub(image.Pt(0, 8)), alignLeft, mist)
}

// drawLines makes B's line wide and A's narrow, so both show where they coincide.
func (h Chart) drawLines(c *canvas, p plot, samples []Sample) {
	var a, b []point
	for _, sample := range samples {
		a = append(a, p.at(sample.Move, int64(sample.A)))
		b = append(b, p.at(sample.Move, int64(sample.B)))
	}
	drawA := func(path []point) { c.stroke(path, 3.5, white) }
	drawB := func(path []point) { c.stroke(path, 8, amber) }
	drawLoop := func(path []point) { c.dash(path, 4, coral) }
	drawB(b)
	drawA(a)
	if h.Loop != "" {
		drawLoop([]point{p.at(h.LoopStart, p.cards), p.at(h.LoopStart, 0)})
	}
	sample := func(draw func([]point)) func(image.Point) {
		return func(at image.Point) { draw([]point{exact(at).plus(-14, 0), exact(at).plus(14, 0)}) }
	}
	c.legend(key{h.A, sample(drawA)}, key{h.B, sample(drawB)}, key{h.Loop, sample(drawLoop)})
}
