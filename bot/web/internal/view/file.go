package view

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"image/png"
	"net/url"
	"slices"

	"pondbot/commands/chat"
)

// maxText is the most bytes of text that a card shows. More goes into a file.
const maxText = 16 << 10

// File is an attachment with what a page needs to know of it.
type File struct {
	chat.File
	// Width and Height are zero unless it is a picture.
	Width, Height int
	// tag changes when the bytes do, and only then.
	tag string
}

func examine(attached chat.File) File {
	sum := sha256.Sum256(attached.Data)
	file := File{File: attached, tag: hex.EncodeToString(sum[:8])}
	if size, err := png.DecodeConfig(bytes.NewReader(attached.Data)); err == nil && attached.Alt != "" {
		file.Width = size.Width
		file.Height = size.Height
	}
	return file
}

func (f File) link(place string) string { return "/files/" + f.tag + "?of=" + url.QueryEscape(place) }

// FindFile returns the file that a card of the message links to by some tag.
func FindFile(message chat.Message, tag string) (File, bool) {
	blocks := fitted(message)
	if message.Stage != nil {
		blocks = slices.Concat(blocks, message.Stage.Rules)
	}
	for _, b := range blocks {
		if file := examine(b.File); b.Kind == chat.Attached && file.tag == tag {
			return file, true
		}
	}
	return File{}, false
}

func fitted(message chat.Message) []chat.Block {
	return chat.Fit(message.Blocks, func(blocks []chat.Block) bool {
		size := 0
		for _, b := range blocks {
			for _, s := range b.Spans {
				size += len(s.Text)
			}
		}
		return size <= maxText
	})
}
