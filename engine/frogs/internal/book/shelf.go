package book

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"sync"

	"pondbot/engine/frogs/internal/rules"
)

//go:embed books/*.book retired/*.book
var files embed.FS

// A shelf is a directory of books, each decoded on first use.
type shelf struct {
	dir   string
	slots [rules.MaxPegs + 1][rules.MaxColours + 1]struct {
		once sync.Once
		root *Position
	}
}

var current, retired = &shelf{dir: "books"}, &shelf{dir: "retired"}

// FileName is the name of a board's book.
func FileName(size rules.Size) string { return fmt.Sprintf("%dx%d.book", size.Pegs, size.Colours) }

// Open returns the start of a board's book. Every listed board has one; for the others it returns
// nil. The positions are shared: do not change them.
func Open(size rules.Size) *Position { return current.open(size) }

// OpenRetired returns the book that the last release played, or nil if it has not been replaced.
// No search made while someone waits could keep its promises to the games begun under it.
func OpenRetired(size rules.Size) *Position { return retired.open(size) }

func (s *shelf) open(size rules.Size) *Position {
	if !size.Listed() {
		return nil
	}
	slot := &s.slots[size.Pegs][size.Colours]
	slot.once.Do(func() {
		name := path.Join(s.dir, FileName(size))
		data, err := files.ReadFile(name)
		if err == nil {
			slot.root, err = Decode(size, data)
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			panic(fmt.Errorf("this build's %s: %w", name, err))
		}
	})
	return slot.root
}
