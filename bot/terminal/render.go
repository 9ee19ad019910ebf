package terminal

import (
	"strings"
	"unicode"

	"pondbot/commands/chat"
)

// render writes a block's text. Code keeps its backticks, so that scripts can find it.
func render(block chat.Block, bold func(string) string) string {
	if block.Kind == chat.Listing {
		return "```\n" + printable(chat.Bare(block.Spans)) + "\n```\n"
	}
	var out strings.Builder
	for _, span := range block.Spans {
		words := printable(span.Text)
		switch span.Kind {
		case chat.Code:
			words = "`" + words + "`"
		case chat.Link:
			words += " (" + printable(span.Ref) + ")"
		default:
		}
		if span.Bold || block.Kind == chat.Heading {
			words = bold(words)
		}
		out.WriteString(words)
	}
	if out.Len() == 0 {
		return ""
	}
	return out.String() + "\n"
}

// printable drops whatever could steer a terminal.
func printable(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, s)
}
