package terminal

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pondbot/commands"
	"pondbot/commands/chat"
)

func TestCompletion(t *testing.T) {
	table := newTable(commands.Table())
	for typed, want := range map[string]string{
		"/fr":                     "/frogs |",
		"fr":                      "/frogs |",
		"/st":                     "/st|/stones /standings ",
		"/frogs cr":               "/frogs crack |",
		"/frogs crack pegs:3 ":    "/frogs crack pegs:3 |colours:mode:difficulty:",
		"/frogs crack mode:s":     "/frogs crack mode:s|mode:solo mode:slippery ",
		"/frogs crack mode:T":     "/frogs crack mode:together |",
		"/round export all:t":     "/round export all:true |",
		"/frogs watch code:1 2 3": "/frogs watch code:1 2 3|",
	} {
		line, candidates := table.complete(typed)
		if got := line + "|" + strings.Join(candidates, ""); got != want {
			t.Errorf("%q completes to %q, want %q", typed, got, want)
		}
	}
}

func TestLinesAsPeopleTypeThem(t *testing.T) {
	table := newTable(commands.Table())
	for _, typed := range []string{
		"/frogs watch code:1 2 3 pegs:3",
		"/frogs watch pegs: 3 code: 1 2 3",
		"frogs  WATCH\tCode:\"1 2 3\" pegs:3",
		"/frogs watch 1 2 3 pegs:3",
	} {
		request, err := table.parse(typed)
		var options []string
		for _, option := range request.Options {
			options = append(options, option.Name+"="+option.Text)
		}
		slices.Sort(options)
		if got := fmt.Sprint(request.Command, options, err); got != "frogs watch[code=1 2 3 pegs=3] <nil>" {
			t.Errorf("%q reads as %s", typed, got)
		}
	}
}

func TestBlocksShowAsPlainText(t *testing.T) {
	bold := func(s string) string { return "<" + s + ">" }
	for want, block := range map[string]chat.Block{
		"<a *b*> `1 2`\n": {
			Spans: []chat.Span{
				{Kind: chat.Verbatim, Text: "a *b*", Bold: true}, {Text: " "}, {Kind: chat.Code, Text: "1 2"},
			},
		},
		"<Title>\n":            {Kind: chat.Heading, Spans: []chat.Span{{Text: "Title"}}},
		"```\n1 _\n```\n":      {Kind: chat.Listing, Spans: []chat.Span{{Text: "1 _"}}},
		"here (https://a.b)\n": {Spans: []chat.Span{{Kind: chat.Link, Text: "here", Ref: "https://a.b"}}},
		"@all[2J\n":            {Spans: []chat.Span{{Kind: chat.Verbatim, Text: "@all\x1b[2J"}}},
		"":                     {Kind: chat.Divider},
	} {
		if got := render(block, bold); got != want {
			t.Errorf("%v shows as %q, want %q", block, got, want)
		}
	}
}
