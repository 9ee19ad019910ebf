package encode

import "pondbot/commands/chat"

// Plain encodes a message's plain form, with nothing of Components V2.
func Plain(message chat.Message) MessageBody {
	plain := plainForm(message)
	return weighed(maxWeight, func(most int) MessageBody {
		body := emptyBody(message)
		body.Content = new(plain.Text)
		for _, file := range plain.Files {
			body.attach(file)
		}
		for _, row := range plain.Rows {
			body.Components = append(body.Components, Registry{}.row(row))
		}
		body.Components = lighten(body.Components, most)
		return body
	})
}

// PlainLaidOut encodes the plain form for a message that is LaidOut already, and so cannot have content.
func PlainLaidOut(message chat.Message) MessageBody {
	plain := plainForm(message)
	blocks := []chat.Block{{Spans: []chat.Span{{Text: plain.Text}}}}
	for _, file := range plain.Files {
		blocks = append(blocks, chat.Block{Kind: chat.Attached, File: file})
	}
	message.Blocks = appendRows(blocks, plain.Rows)
	return weighed(maxWeight, func(most int) MessageBody {
		body := Registry{}.stack(message)
		body.Components = lighten(body.Components, most)
		return body
	})
}

func plainForm(message chat.Message) chat.PlainForm {
	message.Blocks = bundle(chat.Fit(message.Blocks, chat.FitsPlainForm))
	plain := message.Plain()
	if len(plain.Rows) > maxPlainRows {
		plain.Rows = pack(plain.Rows)
	}
	return plain
}

func appendRows(blocks []chat.Block, rows []chat.Row) []chat.Block {
	for _, row := range rows {
		blocks = append(blocks, chat.Block{Kind: chat.Controls, Row: row})
	}
	return blocks
}
