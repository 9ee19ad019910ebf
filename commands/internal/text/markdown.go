package text

import (
	"strconv"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/bidi"
)

const (
	// zeroWidthSpace breaks up mentions and links without showing.
	zeroWidthSpace = '\u200b'
	// Right-to-left text goes between these, or it would take the numbers beside it along.
	isolate, endIsolate = "\u2068", "\u2069"
)

// Escape makes a user's text one line that shows as written: no markdown, ping or link.
// It is for a message's text, outside code spans; labels and pictures take the text as it is.
func Escape(s string) string {
	var out strings.Builder
	for _, r := range s {
		switch {
		case strings.ContainsRune(`\*_~|<>[]#`, r), r == '-' && out.Len() == 0:
			out.WriteByte('\\')
			out.WriteRune(r)
		case r == '`':
			// Even escaped, it would confuse a script that looks for a board's code span.
			out.WriteByte('\'')
		case r == '@':
			out.WriteRune(r)
			out.WriteRune(zeroWidthSpace)
		case r == '/':
			out.WriteRune(zeroWidthSpace)
			out.WriteRune(r)
		case unicode.IsSpace(r):
			out.WriteByte(' ')
		case !unicode.IsControl(r) && !unicode.Is(unicode.Bidi_Control, r):
			out.WriteRune(r)
		}
	}
	if strings.ContainsFunc(s, runsRightToLeft) {
		return isolate + out.String() + endIsolate
	}
	return out.String()
}

func runsRightToLeft(r rune) bool {
	properties, _ := bidi.LookupRune(r)
	return properties.Class() == bidi.R || properties.Class() == bidi.AL || properties.Class() == bidi.AN
}

// Clip shortens s to at most limit code points, ending in "…" if it had more.
func Clip(s string, limit int) string {
	count, cut := 0, 0
	for i := range s {
		if count++; count == limit {
			cut = i
		} else if count > limit {
			return s[:cut] + "…"
		}
	}
	return s
}

// Quote repeats what a user typed inside a message, short and harmless.
func Quote(s string) string { return Escape(Clip(s, 30)) }

// Countdown is a moment that each reader sees as "in 5 minutes".
func Countdown(t time.Time) string { return "<t:" + strconv.FormatInt(t.Unix(), 10) + ":R>" }

// Lines joins the parts that are not empty, one to a line.
func Lines(parts ...string) string { return join(parts, "\n") }

// Paragraphs joins the parts that are not empty, with a blank line between.
func Paragraphs(parts ...string) string { return join(parts, "\n\n") }

func join(parts []string, separator string) string {
	kept := make([]string, 0, len(parts))
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, separator)
}
