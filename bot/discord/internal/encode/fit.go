package encode

import (
	"slices"

	"pondbot/commands/chat"
)

// A simplification gives a Drawn span a cheaper look, if it has one.
type simplification func(chat.Span) (simpler chat.Span, changed bool)

// toStandard saves the forty characters of an emoji's tag.
func (r Registry) toStandard(span chat.Span) (chat.Span, bool) {
	if _, uploaded := r.Emojis[span.Ref]; span.Kind != chat.Drawn || !uploaded {
		return span, false
	}
	span.Ref = ""
	return span, true
}

// toBare saves an element.
func toBare(span chat.Span) (chat.Span, bool) {
	if span.Kind != chat.Drawn || span.Bare == "" {
		return span, false
	}
	return chat.Span{Kind: chat.Verbatim, Text: span.Bare, Bold: span.Bold}, true // "_ _" is not to be italics
}

// fitText spills only what no simpler look would make room for, and then simplifies only as many blocks as it must.
func (r Registry) fitText(message chat.Message, weight int) []chat.Block {
	message.Blocks = spill(message, weight)
	for {
		used := measure(r.stack(message))
		simplified := false
		if used.fits(weight) {
			return message.Blocks
		}
		if used.fewElements() {
			message.Blocks, simplified = simplifyHeaviest(message.Blocks, r.toStandard)
		}
		if !simplified {
			message.Blocks, simplified = simplifyHeaviest(message.Blocks, toBare)
		}
		if !simplified {
			return r.spillAsIs(message, weight)
		}
	}
}

// spill moves text into files until the rest would fit at its barest.
func spill(message chat.Message, weight int) []chat.Block {
	return chat.Fit(message.Blocks, func(blocks []chat.Block) bool {
		message.Blocks = make([]chat.Block, len(blocks))
		for i, block := range blocks {
			message.Blocks[i], _ = simplify(block, toBare)
		}
		return measure(Registry{}.stack(message)).fits(weight)
	})
}

// spillAsIs is for text that only its tags take past a limit.
func (r Registry) spillAsIs(message chat.Message, weight int) []chat.Block {
	return chat.Fit(message.Blocks, func(blocks []chat.Block) bool {
		message.Blocks = blocks
		return measure(r.stack(message)).fits(weight)
	})
}

// simplifyHeaviest changes the one block where that gains most, so that the rows of a board stay alike.
func simplifyHeaviest(blocks []chat.Block, change simplification) (_ []chat.Block, simplified bool) {
	result := blocks
	most := 0
	for i, block := range blocks {
		if simpler, changes := simplify(block, change); changes > most {
			result = slices.Clone(blocks)
			most = changes
			result[i] = simpler
		}
	}
	return result, most > 0
}

func simplify(block chat.Block, change simplification) (_ chat.Block, changes int) {
	block.Spans = slices.Clone(block.Spans)
	for i, span := range block.Spans {
		if simpler, changed := change(span); changed {
			block.Spans[i] = simpler
			changes++
		}
	}
	return block, changes
}

// gather needs the fewest components: all text together, then the files, then full rows of controls.
func gather(blocks []chat.Block) []chat.Block {
	var texts, files []chat.Block
	var rows []chat.Row
	for _, block := range blocks {
		switch {
		case isText(block.Kind):
			texts = append(texts, block)
		case block.Kind == chat.Attached:
			files = append(files, block)
		case block.Kind == chat.Controls:
			rows = append(rows, block.Row)
		}
	}
	return appendRows(append(texts, files...), pack(rows))
}
