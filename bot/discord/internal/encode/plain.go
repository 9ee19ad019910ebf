package encode

import "pondbot/commands/chat"

// Plain encodes a message's plain form, with nothing of Components V2.
func Plain(message chat.Message) MessageBody {
	body := emptyBody(message)
	body.Content = new(message.Text)
	for _, file := range message.Files {
		body.attach(file)
	}
	for _, row := range plainRows(message) {
		body.Components = append(body.Components, Registry{}.row(row))
	}
	return body
}

// PlainLaidOut encodes the plain form for a message that is LaidOut already, and so cannot have content.
func PlainLaidOut(message chat.Message) MessageBody {
	blocks := []chat.Block{{Spans: []chat.Span{{Text: message.Text}}}}
	for _, file := range message.Files {
		blocks = append(blocks, chat.Block{Kind: chat.Attached, File: file})
	}
	message.Blocks = appendRows(blocks, plainRows(message))
	return Registry{}.stack(message)
}

func plainRows(message chat.Message) []chat.Row {
	if len(message.Rows) > maxPlainRows {
		return pack(message.Rows)
	}
	return message.Rows
}

func appendRows(blocks []chat.Block, rows []chat.Row) []chat.Block {
	for _, row := range rows {
		blocks = append(blocks, chat.Block{Kind: chat.Controls, Row: row})
	}
	return blocks
}
