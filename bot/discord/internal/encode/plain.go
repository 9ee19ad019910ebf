package encode

import "pondbot/commands/chat"

// Plain encodes a message's plain form, with nothing of Components V2.
func Plain(message chat.Message) MessageBody {
	plain := message.Plain()
	body := emptyBody(message)
	body.Content = new(plain.Text)
	for _, file := range plain.Files {
		body.attach(file)
	}
	for _, row := range plainRows(plain) {
		body.Components = append(body.Components, Registry{}.row(row))
	}
	return body
}

// PlainLaidOut encodes the plain form for a message that is LaidOut already, and so cannot have content.
func PlainLaidOut(message chat.Message) MessageBody {
	plain := message.Plain()
	blocks := []chat.Block{{Spans: []chat.Span{{Text: plain.Text}}}}
	for _, file := range plain.Files {
		blocks = append(blocks, chat.Block{Kind: chat.Attached, File: file})
	}
	message.Blocks = appendRows(blocks, plainRows(plain))
	return Registry{}.stack(message)
}

func plainRows(plain chat.PlainForm) []chat.Row {
	if len(plain.Rows) > maxPlainRows {
		return pack(plain.Rows)
	}
	return plain.Rows
}

func appendRows(blocks []chat.Block, rows []chat.Row) []chat.Block {
	for _, row := range rows {
		blocks = append(blocks, chat.Block{Kind: chat.Controls, Row: row})
	}
	return blocks
}
