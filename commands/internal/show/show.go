// Package show puts worded text, files and controls together as a message's blocks.
// A part with nothing in it takes no room, so a screen lists everything that it may have.
package show

import (
	"slices"
	"strconv"

	"pondbot/commands/chat"
	"pondbot/commands/internal/text"
)

// PondGreen is the colour of what belongs to no game.
const PondGreen chat.Colour = 0x3d9970

// Part is a run of blocks.
type Part = []chat.Block

// Message is some parts, top to bottom, beside a colour.
func Message(colour chat.Colour, parts ...Part) chat.Message {
	return chat.Message{Colour: colour, Blocks: slices.Concat(parts...)}
}

// Note is a message of words alone.
func Note(lines ...string) chat.Message { return chat.Message{Blocks: Text(lines...)} }

// Heading says in a few words how things stand.
func Heading(words string) Part { return written(chat.Heading, words) }

// Text is ordinary lines.
func Text(lines ...string) Part { return written(chat.Lines, lines...) }

// Large is for a few pieces.
func Large(lines ...string) Part { return written(chat.Large, lines...) }

// Small is small print.
func Small(lines ...string) Part { return written(chat.Small, lines...) }

// Listing is lines in a fixed-width font.
func Listing(lines ...string) Part { return written(chat.Listing, lines...) }

func written(kind chat.BlockKind, lines ...string) Part {
	if spans := text.Spans(text.Lines(lines...)); len(spans) > 0 {
		return Part{{Kind: kind, Spans: spans}}
	}
	return nil
}

// OrFile lets text go into a file of this name where there is no room for it.
func OrFile(name string, part Part) Part {
	for i := range part {
		part[i].Spill = name
	}
	return part
}

// Divider parts what has happened from what is asked.
func Divider() Part { return Part{{Kind: chat.Divider}} }

// Files attaches files. Those with Alt text are pictures.
func Files(files ...chat.File) (part Part) {
	for _, file := range files {
		file.Alt = text.Clip(text.Bare(file.Alt), longestAlt)
		part = append(part, chat.Block{Kind: chat.Attached, File: file})
	}
	return part
}

const longestAlt = 1024

// Keycap is a standard emoji with a number on it, or else other.
func Keycap(number int, other string) string {
	switch {
	case number >= 0 && number < 10:
		return strconv.Itoa(number) + "\ufe0f\u20e3"
	case number == 10:
		return "🔟"
	}
	return other
}

// If is the part, or nothing.
func If(wanted bool, parts ...Part) Part {
	if !wanted {
		return nil
	}
	return slices.Concat(parts...)
}

// Above puts a part before the rest of a message.
func Above(part Part, message chat.Message) chat.Message {
	message.Blocks = slices.Concat(part, message.Blocks)
	return message
}

// UnderHeading puts a part after a message's heading, or first if it has none.
func UnderHeading(message chat.Message, part Part) chat.Message {
	at := 1 + slices.IndexFunc(message.Blocks, func(b chat.Block) bool { return b.Kind == chat.Heading })
	message.Blocks = slices.Concat(message.Blocks[:at], part, message.Blocks[at:])
	return message
}

// Replacing takes out a message's blocks of one kind, and puts a part where the first was.
// If there was none, a heading goes first and anything else last.
func Replacing(kind chat.BlockKind, message chat.Message, part Part) chat.Message {
	isOld := func(b chat.Block) bool { return b.Kind == kind }
	at := slices.IndexFunc(message.Blocks, isOld)
	if at < 0 && kind != chat.Heading {
		at = len(message.Blocks)
	}
	kept := slices.DeleteFunc(slices.Clone(message.Blocks), isOld)
	message.Blocks = slices.Insert(kept, max(at, 0), part...)
	return message
}

// AboveSmallPrint adds a part at the end, but for any small print there.
func AboveSmallPrint(message chat.Message, part Part) chat.Message {
	at := len(message.Blocks)
	for at > 0 && message.Blocks[at-1].Kind == chat.Small {
		at--
	}
	message.Blocks = slices.Concat(message.Blocks[:at], part, message.Blocks[at:])
	return message
}
