package frogs

import (
	"pondbot/engine/frogs/internal/book"
	"pondbot/engine/frogs/internal/rules"
)

// WorstCase returns the most guesses that Next needs for any code, if that is proven.
func (s Size) WorstCase() (guesses int, proven bool) {
	if root := book.Open(rules.Size(s)); root != nil {
		return int(root.Worst), true
	}
	return 0, false
}
