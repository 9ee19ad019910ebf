package doctor

import (
	"pondbot/commands"
	"pondbot/commands/chat"
)

// specimen has every kind of block, span and control, whichever the games happen to show.
func specimen() sample {
	piece := commands.Pieces()[0]
	drawn := chat.Span{Kind: chat.Drawn, Text: "🔴", Ref: piece.Name}
	words := func(text string) []chat.Span { return []chat.Span{{Text: text}} }
	return sample{source: "every kind of block", Message: chat.Message{Colour: 0x7cc95f, Blocks: []chat.Block{
		{Kind: chat.Heading, Spans: words("Every kind of block")},
		{Kind: chat.Large, Spans: []chat.Span{drawn, drawn}},
		{Kind: chat.Lines, Spans: []chat.Span{
			{Text: "Bold", Bold: true},
			{Kind: chat.Verbatim, Text: " *as written* @everyone "},
			{Kind: chat.Code, Text: "1 2 3"}, {Text: " "},
			{Kind: chat.Slash, Text: "/help"}, {Text: " "},
			{Kind: chat.Moment, Ref: "1767268800"}, {Text: " "},
			{Kind: chat.Link, Text: "a link", Ref: "https://discord.com"},
		}},
		{Kind: chat.Listing, Spans: words("1 22\n333 4")},
		{Kind: chat.Divider},
		{Kind: chat.Attached, File: chat.File{Name: "piece.png", Data: piece.Draw(), Alt: "A piece"}},
		{Kind: chat.Attached, File: chat.File{Name: "sample.txt", Data: []byte("A file\n")}},
		{Kind: chat.Small, Spans: words("Small print")},
		{Kind: chat.Controls, Row: chat.Row{Buttons: []chat.Button{
			{ID: "piece", Icon: chat.Icon{Piece: piece.Name, Emoji: drawn.Text}},
			{ID: "primary", Label: "Primary", Style: chat.Primary, Icon: chat.Icon{Emoji: "🐸"}},
			{ID: "danger", Label: "Danger", Style: chat.Danger},
		}}},
		{Kind: chat.Controls, Row: chat.Row{Menu: &chat.Menu{
			ID: "menu", Placeholder: "A menu", Items: []chat.Item{{Value: "1", Label: "An item"}},
		}}},
	}}}
}
