package chat

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// MaxText is the most code points that the Text of a PlainForm holds.
const MaxText = 2000

// PlainForm is a message as Discord-flavoured markdown, with controls and files below it.
type PlainForm struct {
	Text  string
	Rows  []Row
	Files []File
}

// Plain works out the message's plain form. Text that is too long for it goes into files.
func (m Message) Plain() PlainForm {
	blocks := Fit(m.Blocks, FitsPlainForm)
	plain := PlainForm{Text: Markdown(blocks, Span.Markdown)}
	for _, block := range blocks {
		switch block.Kind {
		case Attached:
			plain.Files = append(plain.Files, block.File)
		case Controls:
			plain.Rows = append(plain.Rows, block.Row.plain())
		default:
		}
	}
	return plain
}

// FitsPlainForm reports whether the blocks' text is short enough for a plain form.
func FitsPlainForm(blocks []Block) bool {
	return utf8.RuneCountInString(Markdown(blocks, Span.Markdown)) <= MaxText
}

// plain moves each button's icon into its label.
func (r Row) plain() Row {
	row := Row{Menu: r.Menu}
	for _, button := range r.Buttons {
		button.Label = button.plainLabel()
		button.Icon = Icon{}
		row.Buttons = append(row.Buttons, button)
	}
	return row
}

// plainLabel is the button's label with its icon in front.
func (b Button) plainLabel() string {
	return strings.TrimSpace(b.Icon.Emoji + b.Icon.Text + " " + b.Label)
}

// Fit moves text into files until the blocks fit a front end's limits, so that nothing
// is ever cut: first what has a Spill, longest first, and then the longest of the rest.
func Fit(blocks []Block, fits func([]Block) bool) []Block {
	for !fits(blocks) {
		var sizes []int
		for _, block := range blocks {
			size := len(Bare(block.Spans))
			if block.Spill != "" {
				size += 1 << 30
			}
			sizes = append(sizes, size)
		}
		if len(blocks) == 0 || slices.Max(sizes) == 0 {
			break
		}
		i := slices.Index(sizes, slices.Max(sizes))
		name := cmp.Or(blocks[i].Spill, "text-"+strconv.Itoa(i+1)+".txt")
		blocks = slices.Clone(blocks)
		blocks[i] = Block{Kind: Attached, File: File{Name: name, Data: []byte(Bare(blocks[i].Spans) + "\n")}}
	}
	return blocks
}

// Bare is the text of some spans, with no markup.
func Bare(spans []Span) string {
	if len(spans) == 1 {
		return spans[0].Text
	}
	var out strings.Builder
	for _, span := range spans {
		out.WriteString(span.Text)
	}
	return out.String()
}

var lineMarks = map[BlockKind]string{Heading: "### ", Large: "# ", Small: "-# "}

// Markdown writes the text of some blocks as Discord takes it. write has the last word on each span.
func Markdown(blocks []Block, write func(Span) string) string {
	var out strings.Builder
	out.Grow(likelyLength(blocks))
	for _, block := range blocks {
		if out.Len() > 0 && (len(block.Spans) > 0 || block.Kind == Divider) {
			out.WriteByte('\n')
		}
		if block.Kind == Listing {
			out.WriteString("```\n" + Bare(block.Spans) + "\n```")
		} else if len(block.Spans) > 0 {
			writeSpans(&out, block.Spans, lineMarks[block.Kind], write)
		}
	}
	return out.String()
}

// likelyLength is a guess at the bytes that Markdown writes, which saves it from growing its buffer.
func likelyLength(blocks []Block) (length int) {
	const (
		tagLength  = 36
		markLength = 8
	)
	for _, block := range blocks {
		length += markLength
		for _, span := range block.Spans {
			length += len(span.Text)
			if span.Ref != "" {
				length += tagLength
			}
		}
	}
	return length
}

func writeSpans(out *strings.Builder, spans []Span, lineMark string, write func(Span) string) {
	out.WriteString(lineMark)
	bold := false
	for _, span := range spans {
		if span.Bold != bold {
			bold = span.Bold
			out.WriteString("**")
		}
		if lineMark == "" {
			out.WriteString(unlisted(write(span)))
		} else {
			out.WriteString(strings.ReplaceAll(write(span), "\n", "\n"+lineMark))
		}
	}
	if bold {
		out.WriteString("**")
	}
}

var listMark = regexp.MustCompile(`(?m)^(\d+\.) `)

// unlisted keeps lines such as "2. " from being taken for a list, which Discord would number afresh.
func unlisted(written string) string {
	if !strings.Contains(written, ". ") {
		return written
	}
	return listMark.ReplaceAllString(written, "$1\u00a0")
}

// Markdown writes a span with nothing but what every bot may use.
func (s Span) Markdown() string {
	switch s.Kind {
	case Verbatim:
		return escape(s.Text)
	case Code:
		return "`" + s.Text + "`"
	case Moment:
		return "<t:" + s.Ref + ":R>"
	case Date:
		return "<t:" + s.Ref + ":F>"
	case ChannelName:
		return "<#" + s.Ref + ">"
	case RoleName:
		return "<@&" + s.Ref + ">"
	case Link:
		return "[" + s.Text + "](<" + s.Ref + ">)"
	default:
		return s.Text
	}
}

// escape leaves a person's text no markdown, ping or link.
func escape(s string) string {
	const zeroWidthSpace = "\u200b"
	var out strings.Builder
	for i, r := range s {
		switch {
		case strings.ContainsRune(`\*_~|<>[]#`, r), r == '-' && i == 0:
			out.WriteString(`\` + string(r))
		case r == '`':
			// Even escaped, it would confuse a script that looks for a board's code span.
			out.WriteByte('\'')
		case r == '@':
			out.WriteString("@" + zeroWidthSpace)
		case r == '/':
			out.WriteString(zeroWidthSpace + "/")
		case unicode.IsSpace(r):
			out.WriteByte(' ')
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}
