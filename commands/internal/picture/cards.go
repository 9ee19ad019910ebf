package picture

import (
	"image"
	"strconv"
)

// Cards shows the table between both hands. Of a long pile it shows both ends.
type Cards struct {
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

const (
	cardHeight  = 68
	cardSpacing = 6
)

// PNG draws the picture.
func (t Cards) PNG() []byte {
	return render("", func(c *canvas) {
		t.drawPile(c, t.A, water)
		t.drawPile(c, t.Table, deep)
		t.drawPile(c, t.B, water)
	})
}

func (t Cards) face(value int) string {
	if t.Face == nil || small.set(t.Face(value)).empty() {
		return strconv.Itoa(value)
	}
	return t.Face(value)
}

// cardWidth leaves room for the longest face near either end of a pile, and for the count of the rest.
func (t Cards) cardWidth(cards []int) int {
	const (
		narrowest = 49
		widest    = 140
		mostShown = 10
	)
	needed := narrowest
	shown, hidden := abridge(len(cards), 2*mostShown, mostShown)
	for _, i := range shown {
		if i == elided {
			needed = max(needed, small.set("+"+grouped(hidden+2*mostShown)).width())
		} else {
			needed = max(needed, smallBold.set(t.face(cards[i])).width()+12)
		}
	}
	return min(needed, widest)
}

func (t Cards) drawPile(c *canvas, pile Pile, cloth ink) {
	const (
		labelHeight = 48
		padding     = 12
	)
	band := c.extend(labelHeight + cardHeight + padding)
	c.box(image.Rect(margin/2, band.Min.Y, width-margin/2, band.Max.Y), 14, cloth)

	label := strong.fit(pile.Label, inner-140)
	count := smallBold.set(grouped(len(pile.Cards)))
	y := band.Min.Y + labelHeight/2 - 2
	c.write(label, image.Pt(margin+2, y), alignLeft, white)
	badge := image.Rect(0, -14, count.width()+20, 14).Add(image.Pt(margin+label.width()+12, y))
	c.box(badge, 14, leaf)
	c.write(count, centre(badge), alignCentre, slate)

	cardWidth := t.cardWidth(pile.Cards)
	slots := (inner + cardSpacing) / (cardWidth + cardSpacing)
	area := image.Rect(0, 0, cardWidth, cardHeight).Add(image.Pt(margin, band.Min.Y+labelHeight))
	if len(pile.Cards) == 0 {
		c.panel(area, 8, look{fill: cloth, edge: shallow, border: 3})
	}
	shown, hidden := abridge(len(pile.Cards), slots, slots/3)
	for _, i := range shown {
		switch {
		case i == elided:
			c.omission(area, hidden)
		case i >= len(pile.Cards)-pile.Fresh:
			// A fresh card also sticks out, so it needs no colour to be seen.
			c.card(area.Sub(image.Pt(0, 8)), heading.fit(t.face(pile.Cards[i]), cardWidth-10), amber)
		default:
			c.card(area, heading.fit(t.face(pile.Cards[i]), cardWidth-10), white)
		}
		area = area.Add(image.Pt(cardWidth+cardSpacing, 0))
	}
}
