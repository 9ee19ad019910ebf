package picture

// Board shows a game of stones as one short row that never wraps. Long gaps fold, and show their length.
// A position that is still too long makes the picture wider, and so smaller on a phone.
type Board struct {
	// Stones are up to 32 squares, from left to right.
	Stones []int
	// Move, if set, is the last move.
	Move *Move
	// Chosen is the square of the stone that is about to move. It is 0 for none, as no stone can leave that square.
	Chosen int
}

// PNG draws the picture.
func (b Board) PNG() []byte {
	strip := Strip{Stones: b.Stones[:min(len(b.Stones), maxStones)], Move: b.Move}
	tiles := strip.tiles()
	c := newCanvas(max(width, total(tiles, tile.room)+2*margin))
	c.extend(margin / 2)
	stoneRow{Strip: strip, chosen: b.Chosen, tiles: tiles}.draw(c, moveHeadroom)
	c.extend(margin / 2)
	return encode(c.image())
}
