package view

import (
	"fmt"

	"pondbot/bot/web/internal/channel"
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

// block is a chat.Block with its kinds by name, as templates have no constants.
type block struct {
	Is, Post string
	Spans    []span
	Buttons  []button
	Menu     *chat.Menu
	File     channel.File
}

type span struct {
	chat.Span
	Is string
}

type button struct {
	chat.Button
	Class string
}

type post struct {
	*channel.Post
	Shown []block
}

// Post is a message in the channel.
func (l *Language) Post(p *channel.Post) string {
	return p.Drawn(l.Tag, func(p *channel.Post) string { return draw(l, "post", post{p, blocksOf(p.ID, p.Content)}) })
}

// Refusal is the bot's answer to a form, for the form itself to show.
func (l *Language) Refusal(content channel.Content) string {
	return draw(l, "blocks", blocksOf("", content))
}

func blocksOf(postID string, content channel.Content) (blocks []block) {
	files := content.Files
	for _, each := range content.Blocks {
		b := block{Is: blockNames[each.Kind], Post: postID, Menu: each.Row.Menu}
		for _, s := range each.Spans {
			b.Spans = append(b.Spans, span{s, spanNames[s.Kind]})
		}
		for _, pressed := range each.Row.Buttons {
			b.Buttons = append(b.Buttons, button{pressed, styleNames[pressed.Style]})
		}
		if each.Kind == chat.Attached {
			b.File, files = files[0], files[1:]
		}
		blocks = append(blocks, b)
	}
	return blocks
}

func colour(c chat.Colour) string {
	if c == 0 {
		return "none"
	}
	return fmt.Sprintf("#%06x", int(c))
}
