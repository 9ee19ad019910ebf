package encode

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pondbot/commands/chat"
)

const tag = "<:peg_0123abcd:1400000000000000001>"

var (
	registry = Registry{Emojis: map[string]Emoji{"peg": {"1400000000000000001", "peg_0123abcd"}}}
	peg      = chat.Span{Kind: chat.Drawn, Ref: "peg", Text: "🔴", Bare: "1"}
	divider  = chat.Block{Kind: chat.Divider}
)

func words(kind chat.BlockKind, text string) chat.Block {
	return chat.Block{Kind: kind, Spans: []chat.Span{{Text: text}}}
}

func pegs(kind chat.BlockKind, count int) chat.Block {
	return chat.Block{Kind: kind, Spans: slices.Repeat([]chat.Span{peg}, count)}
}

func buttonRows(rows, each int) (blocks []chat.Block) {
	for row := range rows {
		block := chat.Block{Kind: chat.Controls}
		for i := range each {
			block.Row.Buttons = append(block.Row.Buttons, chat.Button{
				ID: strconv.Itoa(row*each + i), Icon: chat.Icon{Piece: "peg", Emoji: "🔴"},
			})
		}
		blocks = append(blocks, block)
	}
	return blocks
}

// outline writes text as it is, and any other component as its type and children.
func outline(components []component) string {
	var parts []string
	for _, c := range components {
		if c.Text != "" {
			parts = append(parts, c.Text)
		} else {
			parts = append(parts, strings.TrimSuffix(fmt.Sprintf("%d(%s)", c.Type, outline(c.Children)), "()"))
		}
	}
	return strings.Join(parts, " ")
}

func TestLayout(t *testing.T) {
	large := "\n# " + tag + ")"
	for name, test := range map[string]struct {
		blocks []chat.Block
		want   string
	}{
		"a remark":           {[]chat.Block{words(chat.Lines, "No.")}, "No."},
		"an unknown command": {[]chat.Block{{Spans: []chat.Span{{Kind: chat.Slash, Text: "/help"}}}}, "`/help`"},
		"every kind": {
			append([]chat.Block{
				words(chat.Heading, "a"), words(chat.Small, "b"), divider, words(chat.Listing, "c"),
				{Kind: chat.Attached, File: chat.File{Name: "a.png", Alt: "A"}},
				{Kind: chat.Attached, File: chat.File{Name: "a.txt"}},
			}, buttonRows(1, 2)...),
			"17(### a\n-# b 14 ```\nc\n``` 12 13 1(2 2))",
		},
		"too many characters": {
			[]chat.Block{pegs(chat.Lines, 150), pegs(chat.Large, 1)}, "17(" + strings.Repeat("🔴", 150) + large,
		},
		"too many elements": {
			[]chat.Block{pegs(chat.Lines, 199), pegs(chat.Large, 1)}, "17(" + strings.Repeat("1", 199) + large,
		},
		"too much text": {
			[]chat.Block{words(chat.Listing, strings.Repeat("x", 4000)), pegs(chat.Large, 1)}, "17(13 # " + tag + ")",
		},
		"too many bytes": {[]chat.Block{words(chat.Lines, strings.Repeat("…", 3500))}, "17(13)"},
		"too many components": {
			append(buttonRows(20, 1), divider), "17(" + strings.TrimSpace(strings.Repeat("1(2 2 2 2 2) ", 4)) + ")",
		},
	} {
		if got := outline(registry.Layout(chat.Message{Blocks: test.blocks}).Components); got != test.want {
			t.Errorf("%s: got %.300q, want %.300q", name, got, test.want)
		}
	}
}

func TestThePlainFormHasAtMostFiveRows(t *testing.T) {
	if got := outline(Plain(chat.Message{Blocks: buttonRows(6, 1)}).Components); got != "1(2 2 2 2 2) 1(2)" {
		t.Error(got)
	}
}

func TestALongLabelIsClipped(t *testing.T) {
	if got := registry.button(chat.Button{Label: strings.Repeat("ř", 81)}).Label; got != strings.Repeat("ř", 79)+"…" {
		t.Error(got)
	}
}

// BenchmarkBoard takes a frogs board of six guesses to its JSON.
func BenchmarkBoard(b *testing.B) {
	message := chat.Message{Colour: 0x7cc95f, Blocks: append([]chat.Block{
		words(chat.Heading, "🐸 Guess 7 of 12"), pegs(chat.Lines, 24),
		divider, pegs(chat.Large, 4), words(chat.Small, "`1 1 1 1`"),
	}, buttonRows(3, 4)...)}
	b.ReportAllocs()
	for b.Loop() {
		if _, err := json.Marshal(registry.Layout(message)); err != nil {
			b.Fatal(err)
		}
	}
}
