package picture

import (
	"slices"
	"strconv"
)

// Strip shows the analysis of a position of stones. One that is too long for a row goes on in the next.
type Strip struct {
	// Stones are up to 32 squares, from left to right.
	Stones []int
	// Move, if set, is drawn as an arrow. Its stone may be on either end.
	Move *Move
	// Pairs, if any, are lettered, and listed below the strip with their XOR in binary columns.
	Pairs []Pair
	// Gaps shades the water under each pair. The pairs must then not overlap.
	Gaps bool
}

// Move is the way of a stone from one square to a lower one.
type Move struct{ From, To int }

// Pair is the squares of two stones that count together. Left is -1 for a stone by itself.
type Pair struct{ Left, Right, Value int }

const maxStones = 32

// PNG draws the picture.
func (s Strip) PNG() []byte {
	s.Stones = s.Stones[:min(len(s.Stones), maxStones)]
	s.Pairs = s.Pairs[:min(len(s.Pairs), maxStones/2)]
	return render("", func(c *canvas) {
		for _, tiles := range flow(s.tiles(), tile.room) {
			row := stoneRow{Strip: s, tiles: tiles}
			headroom := 6
			if row.hasMove() {
				headroom = moveHeadroom
			}
			row.draw(c, headroom)
		}
		if len(s.Pairs) > 0 {
			c.extend(8)
			s.drawSum(c)
		}
	})
}

// cell is one square of a strip, or an empty stretch that starts on it.
type cell struct {
	Square  int
	Stretch bool
	// Label is the square's number. A long strip has one only where there is a stone or a move.
	Label string
}

// landmarks are the squares that are never folded away, in order.
func (s Strip) landmarks() []int {
	squares := append([]int{0}, s.Stones...)
	if s.Move != nil {
		squares = append(squares, s.Move.From, s.Move.To)
	}
	slices.Sort(squares)
	return slices.Compact(squares)
}

// cells folds each run of more than so many squares between landmarks.
func (s Strip) cells(longestRun int, numberAll bool) (cells []cell) {
	previous := -1
	for _, landmark := range s.landmarks() {
		if landmark-previous-1 > longestRun {
			cells = append(cells, cell{Square: previous + 1, Stretch: true})
			previous = landmark - 1
		}
		for previous < landmark {
			previous++
			next := cell{Square: previous}
			if numberAll || previous == landmark {
				next.Label = strconv.Itoa(previous)
			}
			cells = append(cells, next)
		}
	}
	return cells
}
