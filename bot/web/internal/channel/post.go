package channel

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"image/png"
	"slices"
	"sync"

	"pondbot/commands/chat"
)

const (
	// maxText is the most bytes of text that a post shows. More goes into a file.
	maxText = 16 << 10
	// versionsKept is how far behind a browser may be when somebody presses.
	versionsKept = 8
)

// Post is one version of a message. It never changes: an edit makes another.
type Post struct {
	ID string
	// Revision is above that of every earlier version of any post. Serial is that of its own first version.
	Revision, Serial int
	Content
	// Author is whose command or press it answers, if anybody's.
	Author chat.Member
	// Private is for the Author's eyes only. A Refusal is also gone once it is dismissed.
	Private, Refusal bool

	// offered has the controls of this version and those just before it, newest first.
	offered [][]chat.Row
	// drawn maps a language to the post as a page shows it.
	drawn *sync.Map
}

// Content is what a post keeps of a message.
type Content struct {
	Blocks    []chat.Block
	Colour    chat.Colour
	Spotlight bool
	CardOf    string
	// Files has an entry for each Attached block, in order.
	Files []File

	rows   []chat.Row
	notify string
}

// File is an attachment with what a page needs to know of it.
type File struct {
	chat.File
	// Tag changes when the bytes do, and only then.
	Tag string
	// Width and Height are zero unless it is a picture.
	Width, Height int
}

// Prepare does the slow part of posting, for which no lock is needed.
func Prepare(message chat.Message) Content {
	c := Content{Blocks: chat.Fit(message.Blocks, fits), Colour: message.Colour, Spotlight: message.Spotlight, CardOf: message.CardOf, notify: message.Notify}
	for _, block := range c.Blocks {
		switch block.Kind {
		case chat.Attached:
			c.Files = append(c.Files, examine(block.File))
		case chat.Controls:
			c.rows = append(c.rows, block.Row)
		default:
		}
	}
	return c
}

func fits(blocks []chat.Block) bool {
	size := 0
	for _, block := range blocks {
		for _, span := range block.Spans {
			size += len(span.Text)
		}
	}
	return size <= maxText
}

func examine(attached chat.File) File {
	sum := sha256.Sum256(attached.Data)
	file := File{File: attached, Tag: hex.EncodeToString(sum[:8])}
	if size, err := png.DecodeConfig(bytes.NewReader(attached.Data)); err == nil && attached.Alt != "" {
		file.Width, file.Height = size.Width, size.Height
	}
	return file
}

func (p *Post) fileBytes() (size int) {
	for _, file := range p.Files {
		size += len(file.Data)
	}
	return size
}

// Drawn calls draw once for each language, however many browsers show the post.
func (p *Post) Drawn(language string, draw func(*Post) string) string {
	once, _ := p.drawn.LoadOrStore(language, sync.OnceValue(func() string { return draw(p) }))
	return once.(func() string)()
}

// Offers reports whether the post has a control that takes these values, or had a moment ago.
// The bot answers such a late press itself, as it must on Discord.
func (p *Post) Offers(control string, values []string) bool {
	return slices.ContainsFunc(slices.Concat(p.offered...), func(row chat.Row) bool {
		if row.Menu != nil && row.Menu.ID == control {
			return takes(row.Menu, values)
		}
		return len(values) == 0 && slices.ContainsFunc(row.Buttons, func(b chat.Button) bool { return b.ID == control && !b.Disabled })
	})
}

func takes(menu *chat.Menu, values []string) bool {
	listed := 0
	for _, item := range menu.ItemsWith(ID) {
		if slices.Contains(values, item.Value) {
			listed++
		}
	}
	return listed == len(values) && (listed == 1 || listed > 1 && menu.Several)
}
