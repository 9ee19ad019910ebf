package picture

import (
	"image"
	"image/color"
	"strconv"

	"golang.org/x/image/font/gofont/gobold"
)

// EmojiArt is one application emoji.
type EmojiArt struct {
	Name string
	// Draw makes a transparent PNG of 128 by 128 pixels, with the same bytes each time.
	Draw func() []byte
}

const (
	emojiSide       = 128
	lastEmojiCard   = 20
	lastEmojiSquare = 15
)

// A line of text shows an emoji at 22 pixels, where the smallest of these comes out at 11.
var (
	emojiLarge  = newStyle(gobold.TTF, 96)
	emojiMedium = newStyle(gobold.TTF, 78)
	emojiSmall  = newStyle(gobold.TTF, 66)
)

// Emoji lists the application emojis: peg1 to peg10 and hole; card1 to card20, cardJ, cardQ, cardK and cardA;
// and for the squares 0 to 15 of stones, pad0 (empty), stone0, moved0 (just moved, or chosen) and left0 (just left).
func Emoji() (all []EmojiArt) {
	add := func(name string, draw func(*canvas)) { all = append(all, emojiArt(name, draw)) }
	for colour := 1; colour <= pegColours; colour++ {
		number := strconv.Itoa(colour)
		add("peg"+number, func(c *canvas) { c.peg(c.bounds.Inset(2), colour, emojiValue(number)) })
	}
	add("hole", func(c *canvas) { c.dash(ellipse(exact(centre(c.bounds)), 0, 55, 55), 11, grey) })

	values := []string{"J", "Q", "K", "A"}
	for value := 1; value <= lastEmojiCard; value++ {
		values = append(values, strconv.Itoa(value))
	}
	for _, value := range values {
		add("card"+value, func(c *canvas) { c.card(around(centre(c.bounds), 106, 126), emojiValue(value), white) })
	}

	for square := range lastEmojiSquare + 1 {
		number := strconv.Itoa(square)
		add("pad"+number, func(c *canvas) { drawPadEmoji(c, number) })
		add("stone"+number, func(c *canvas) { drawStoneEmoji(c, number) })
		add("moved"+number, func(c *canvas) { drawMovedEmoji(c, number) })
		add("left"+number, func(c *canvas) { drawLeftEmoji(c, number) })
	}
	return all
}

func emojiArt(name string, draw func(*canvas)) EmojiArt {
	return EmojiArt{Name: name, Draw: func() []byte {
		c := newCanvas(emojiSide)
		c.inks.palette[water] = color.RGBA{}
		c.extend(emojiSide)
		draw(c)
		return encode(c.image())
	}}
}

// emojiValue is as large as a peg or a card has room for.
func emojiValue(value string) line {
	if len(value) > 1 {
		return emojiMedium.set(value)
	}
	return emojiLarge.set(value)
}

// drawPadEmoji lies low and is dark, so that the stones of a strip stand out from it.
func drawPadEmoji(c *canvas, number string) {
	pad := image.Rect(2, 38, 126, 126)
	c.lilyPad(pad, reed)
	c.write(emojiSmall.set(number), centre(pad).Add(image.Pt(-3, 2)), alignCentre, white)
}

func drawLeftEmoji(c *canvas, number string) {
	middle := centre(c.bounds)
	c.stroke(ellipse(exact(middle), 0, 58, 58), 9, ripple)
	c.lilyPad(around(middle, 96, 88), reed)
	c.write(emojiSmall.set(number), middle.Add(image.Pt(-2, 2)), alignCentre, white)
}

func drawStoneEmoji(c *canvas, number string) {
	stone := image.Rect(6, 2, 122, 114)
	c.lilyPad(image.Rect(2, 82, 126, 126), reed)
	c.box(stone, 54, slate)
	c.stone(stone.Inset(5), sand, pebble)
	c.write(emojiMedium.set(number), centre(stone).Sub(image.Pt(0, 2)), alignCentre, slate)
}

// drawMovedEmoji points left, the way that stones go.
func drawMovedEmoji(c *canvas, number string) {
	corners := []point{{14, 58}, {48, 14}, {114, 14}, {114, 100}, {48, 100}}
	c.lilyPad(image.Rect(2, 82, 126, 126), reed)
	c.polygon(corners, 12, slate)
	c.polygon(corners, 7, amber)
	c.write(emojiMedium.set(number), image.Pt(73, 57), alignCentre, slate)
}
