package view

import (
	"strings"
	"unicode/utf8"

	"pondbot/commands/chat"
)

var (
	blockNames = map[chat.BlockKind]string{
		chat.Lines: "lines", chat.Heading: "heading", chat.Large: "large", chat.Small: "small",
		chat.Listing: "listing", chat.Divider: "divider", chat.Attached: "attached", chat.Controls: "controls",
	}
	spanNames = map[chat.SpanKind]string{
		chat.Verbatim: "verbatim", chat.Code: "code", chat.Drawn: "drawn", chat.Slash: "slash",
		chat.Moment: "moment", chat.Link: "link", chat.Date: "date",
	}
	styleNames = map[chat.Style]string{chat.Primary: "primary", chat.Danger: "danger"}
)

type block struct {
	Is      string
	Lines   []line
	Buttons []button
	Menu    *chat.Menu
	Grid    *chat.Grid
	Table   *chat.Table
	File    File
	// FileLink is where File is fetched.
	FileLink string
}

// line is a line of text. One that IsPieces shrinks to fit, and never wraps.
type line struct {
	Spans    []span
	IsPieces bool
}

type span struct {
	chat.Span
	Is string
}

type button struct {
	chat.Button
	Class string
}

func buttonOf(b chat.Button) button { return button{b, styleNames[b.Style]} }

func (c Card) blocks(all []chat.Block) (blocks []block) {
	for _, each := range all {
		b := block{
			Is: blockNames[each.Kind], Lines: c.lines(each.Spans),
			Menu: each.Row.Menu, Grid: each.Grid, Table: each.Table,
		}
		for _, pressed := range each.Row.Buttons {
			b.Buttons = append(b.Buttons, buttonOf(pressed))
		}
		if each.Kind == chat.Attached {
			b.File = examine(each.File)
			b.FileLink = b.File.link(c.Link)
		}
		blocks = append(blocks, b)
	}
	return blocks
}

// spans gives members the names that they have now.
func (c Card) spans(all []chat.Span) (spans []span) {
	for _, s := range all {
		if s.Kind == chat.Verbatim && s.Ref != "" {
			s.Text = nameOf(c.Seats, chat.Member{ID: s.Ref, Name: s.Text})
		}
		spans = append(spans, span{s, spanNames[s.Kind]})
	}
	return spans
}

func (c Card) lines(all []chat.Span) []line {
	if len(all) == 0 {
		return nil
	}
	lines := []line{{}}
	for _, s := range c.spans(all) {
		for i, part := range strings.Split(s.Text, "\n") {
			if i > 0 {
				lines = append(lines, line{})
			}
			s.Text = part
			if last := &lines[len(lines)-1]; part != "" {
				last.Spans = append(last.Spans, s)
			}
		}
	}
	for i := range lines {
		lines[i].IsPieces = isPieces(lines[i].Spans)
		for j, s := range lines[i].Spans {
			if lines[i].IsPieces && s.Text == " " {
				lines[i].Spans[j].Text = "\u00a0" // a flexible row drops a plain space
			}
		}
	}
	return lines
}

// isPieces tells a row of pieces from a sentence that has some in it, and from a heap too long for one line.
func isPieces(spans []span) bool {
	const leastPieces, mostPieces, mostLetters = 3, 20, 12
	pieces, letters := 0, 0
	for _, s := range spans {
		switch {
		case s.Kind == chat.Drawn:
			pieces++
		case s.Kind != chat.Verbatim:
			letters += utf8.RuneCountInString(strings.TrimSpace(s.Text))
		}
	}
	return pieces >= leastPieces && pieces <= mostPieces && letters <= mostLetters
}
