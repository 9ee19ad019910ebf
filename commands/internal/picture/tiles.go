package picture

import "image"

// Tiles lists the pictures of a board that is handled. They have no numbers, as the page writes those.
func Tiles() []EmojiArt {
	return []EmojiArt{
		emojiArt("lily", func(c *canvas) { c.lilyPad(image.Rect(2, 50, 126, 126), reed) }),
		emojiArt("pebble", func(c *canvas) {
			stone := image.Rect(12, 16, 116, 108)
			c.box(stone, 44, slate)
			c.stone(stone.Inset(4), sand, pebble)
		}),
		emojiArt("door", func(c *canvas) {
			c.disc(image.Pt(64, 60), 58, amber)
			c.fill(image.Rect(6, 60, 122, 128), amber)
			c.disc(image.Pt(64, 60), 50, sand)
			c.fill(image.Rect(14, 60, 114, 122), sand)
			c.disc(image.Pt(104, 98), 5, slate)
		}),
	}
}
