package text

import (
	"slices"
	"testing"

	"pondbot/commands/chat"
)

const Czech, Slovak Language = "cs", "sk"

func TestWording(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{English.Count("standings.points", 1), "1 point"},
		{English.Count("standings.points", 0), "0 points"},
		{English.Count("standings.points", 10_000_001), "10,000,001 points"},
		{English.Count("standings.points", 1e18), "1,000,000,000,000,000,000 points"},
		{Czech.Count("standings.points", 1), "1 bod"},
		{Czech.Count("standings.points", 4), "4 body"},
		{Czech.Count("standings.points", 22), "22 bodů"},
		{Slovak.Count("standings.points", 0), "0 bodov"},
		{Slovak.Count("standings.points", 2), "2 body"},
		{Czech.Number(12345), "12\u00a0345"},
		{English.Number(1296), "1296"},
		{Slovak.Decimal(1.25, 2), "1,25"},
		{Czech.List([]string{"1", "2", "3"}), "1, 2 a 3"},
		{English.Text("game.stopped", Str("name", "{name}")), "Stopped by {name}."},
		{string(ForLocale("cs")) + string(ForLocale("en-GB")) + string(ForLocale("ro")), "csenen"},
		{Clip("žába", 4) + Clip("žába", 3), "žábažá…"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}

func TestVerbatimKeepsTextText(t *testing.T) {
	for typed, want := range map[string]string{
		"Žofie 7":             "Žofie 7",
		"1. FC Pond":          "1.\u00a0FC Pond",
		"@everyone":           "@\u200beveryone",
		"<@&12>":              "\\<@\u200b&12\\>",
		"**a**_b_~~c~~||d||":  `\*\*a\*\*\_b\_\~\~c\~\~\|\|d\|\|`,
		"[x](https://a.test)": "\\[x\\](https:\u200b/\u200b/a.test)",
		"علي 5":               "\u2068علي 5\u2069",
		"-# a\n# b":           `\-\# a \# b`,
		"`1 2`\\":             `'1 2'\\`,
		"a\ufdd0b\ufdd25":     "ab5",
		"a\x1b[2J\u202eb":     `a\[2Jb`,
	} {
		if got := chat.Markdown([]chat.Block{{Spans: Spans(Verbatim(typed))}}, chat.Span.Markdown); got != want {
			t.Errorf("%q shows as %q, want %q", typed, got, want)
		}
	}
}

func TestCatalogueMarkupBecomesSpans(t *testing.T) {
	got := Spans(fromCatalogue("Try **`1 2` or </frogs start>** " + Piece("peg1", "🔴1", "1")))
	want := []chat.Span{
		{Text: "Try "},
		{Kind: chat.Code, Text: "1 2", Bold: true},
		{Text: " or ", Bold: true},
		{Kind: chat.Slash, Text: "/frogs start", Bold: true},
		{Text: " "},
		{Kind: chat.Drawn, Text: "🔴1", Ref: "peg1", Bare: "1"},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
