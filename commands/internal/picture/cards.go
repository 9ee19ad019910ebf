package picture

import (
	"image"
	"strconv"
)

// Cards shows the table between both hands. Of a long pile it shows both ends.
type Cards struct {
	Frame
	// A and B hold the front card first, and Table the oldest.
	A, Table, B Pile
	// Face, if set, names a card's value, for J, Q, K and A.
	Face func(value int) string
}

// Pile is a row of cards.
type Pile struct {
	// Label stands above the cards. The picture adds how many there are.
	Label string
	Cards []int
	// Fresh is how many cards at the end of the pile are highlighted, as just played or just captured.
	Fresh int
}

const cardHeight, cardSpacing = 92, 8

// PNG draws the picture.
func (t Cards) PNG() []byte {
	return t.render(func(c *canvas) {
		t.drawPile(c, t.A, paper)
		t.drawPile(c, t.Table, mist)
		t.drawPile(c, t.B, paper)
	})
}

func (t Cards) face(value int) string {
	if t.Face == nil {
		return strconv.Itoa(value)
	}
	return t.Face(value)
}

// cardWidth leaves room for the longest face near either end of a pile, and for the count of the rest.
func (t Cards) cardWidth(cards []int) int {
	const narrowest, widest, mostShown = 66, 140, 10
	needed := narrowest
	shown, hidden := abridge(len(cards), 2*mostShown, mostShown)
	for _, i := range shown {
		if i == elided {
			needed = max(needed, small.set("+"+grouped(hidden+2*mostShown)).width())
		} else {
			needed = max(needed, small.set(t.face(cards[i])).width()+18)
		}
	}
	return min(needed, widest)
}

func (t Cards) drawPile(c *canvas, pile Pile, cloth ink) {
	const labelHeight, padding = 50, 18
	band := c.extend(labelHeight + cardHeight + padding)
	c.box(image.Rect(margin/2, band.Min.Y, width-margin/2, band.Max.Y), 16, cloth)

	label, count := strong.fit(pile.Label, inner-140), strong.set(grouped(len(pile.Cards)))
	y := band.Min.Y + labelHeight/2 + 2
	c.write(label, image.Pt(margin, y), alignLeft, slate)
	badge := image.Rect(0, -16, count.width()+24, 16).Add(image.Pt(margin+label.width()+12, y))
	c.box(badge, 16, pond)
	c.write(count, centre(badge), alignCentre, white)

	cardWidth := t.cardWidth(pile.Cards)
	slots := (inner + cardSpacing) / (cardWidth + cardSpacing)
	area := image.Rect(0, 0, cardWidth, cardHeight).Add(image.Pt(margin, band.Min.Y+labelHeight))
	if len(pile.Cards) == 0 {
		c.panel(area, 10, look{fill: cloth, edge: grey, border: 1})
	}
	shown, hidden := abridge(len(pile.Cards), slots, slots/3)
	for _, i := range shown {
		if i == elided {
			c.omission(area, hidden)
		} else {
			drawCard(c, area, t.face(pile.Cards[i]), i >= len(pile.Cards)-pile.Fresh)
		}
		area = area.Add(image.Pt(cardWidth+cardSpacing, 0))
	}
}

func drawCard(c *canvas, area image.Rectangle, face string, fresh bool) {
	paint := look{fill: white, edge: grey, border: 2}
	if fresh {
		paint = look{fill: amber, edge: slate, border: 3}
	}
	c.box(area.Add(image.Pt(0, 4)), 10, pebble)
	c.panel(area, 10, paint)
	c.disc(area.Min.Add(image.Pt(13, 13)), 4, coral)
	c.disc(area.Max.Sub(image.Pt(13, 13)), 4, coral)
	c.write(heading.fit(face, area.Dx()-10), centre(area), alignCentre, slate)
}
