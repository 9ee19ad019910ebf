package encode

import (
	"slices"
	"strings"
	"unicode/utf8"

	"pondbot/commands/chat"
)

// longestRemark is the most characters that look better without a frame around them.
const longestRemark = 300

// Layout encodes a message's blocks as Components V2, within every limit.
func (r Registry) Layout(message chat.Message) MessageBody {
	return weighed(maxWeight, func(weight int) MessageBody { return r.layOut(message, weight) })
}

func (r Registry) layOut(message chat.Message, weight int) MessageBody {
	weight -= frameWeight
	body := r.stack(message)
	used := measure(body)
	if !used.fits(weight) || len(body.Files) > maxFiles {
		message.Blocks = bundle(r.fitText(message, weight))
		body = r.stack(message)
		used = measure(body)
	}
	if !used.fewComponents() {
		message.Blocks = gather(message.Blocks)
		body = r.stack(message)
	}
	body.Components = lighten(body.Components, weight)
	if !isRemark(message, body) {
		container := component{Type: containerComponent, Colour: int(message.Colour), Children: body.Components}
		body.Components = []component{container}
	}
	return body
}

func isRemark(message chat.Message, body MessageBody) bool {
	onlyWords := !slices.ContainsFunc(message.Blocks, func(b chat.Block) bool {
		return b.Kind != chat.Lines && b.Kind != chat.Small
	})
	return onlyWords && message.Colour == 0 &&
		len(body.Components) == 1 && utf8.RuneCountInString(body.Components[0].Text) <= longestRemark
}

// stack encodes the blocks as they are, top to bottom.
func (r Registry) stack(message chat.Message) MessageBody {
	body := emptyBody(message)
	body.Flags = LaidOut
	body.Components = make([]component, 0, len(message.Blocks))
	for blocks := message.Blocks; len(blocks) > 0; {
		run := 1
		switch block := &blocks[0]; block.Kind {
		case chat.Divider:
			body.Components = append(body.Components, component{Type: separatorComponent})
		case chat.Controls:
			body.Components = append(body.Components, r.row(block.Row))
		case chat.Attached:
			body.show(block.File)
		default:
			for run < len(blocks) && isText(blocks[run].Kind) {
				run++
			}
			if text := chat.Markdown(blocks[:run], r.markdown); strings.TrimSpace(text) != "" {
				body.Components = append(body.Components, textDisplay(text))
			}
		}
		blocks = blocks[run:]
	}
	return body
}

func isText(kind chat.BlockKind) bool {
	return kind != chat.Divider && kind != chat.Attached && kind != chat.Controls
}

// show attaches a file and gives it a component, without which it would be invisible.
// Each picture has a gallery of its own, as a shared one would crop it.
func (b *MessageBody) show(file chat.File) {
	file = b.attach(file)
	source := media{"attachment://" + file.Name}
	if file.Alt == "" {
		b.Components = append(b.Components, component{Type: fileComponent, File: &source})
	} else {
		b.Components = append(b.Components, component{Type: galleryComponent, Pictures: []picture{{source, file.Alt}}})
	}
}
