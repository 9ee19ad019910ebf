package book

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"sync"

	"pondbot/engine/frogs/internal/rules"
)

//go:embed books/*.book
var files embed.FS

// decoded has each board's book, decoded on first use.
var decoded [rules.MaxPegs + 1][rules.MaxColours + 1]struct {
	once sync.Once
	root *Position
}

// FileName is the name of a board's book.
func FileName(size rules.Size) string { return fmt.Sprintf("%dx%d.book", size.Pegs, size.Colours) }

// Open returns the start of a board's book. Every listed board has one; for the others it returns
// nil. The positions are shared: do not change them.
func Open(size rules.Size) *Position {
	if !size.Listed() {
		return nil
	}
	slot := &decoded[size.Pegs][size.Colours]
	slot.once.Do(func() {
		name := "books/" + FileName(size)
		data, err := files.ReadFile(name)
		if err == nil {
			slot.root, err = decode(size, data)
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			panic(fmt.Errorf("this build's %s: %w", name, err))
		}
	})
	return slot.root
}
