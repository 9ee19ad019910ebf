package text

import (
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/bidi"

	"pondbot/commands/chat"
)

// Worded text is a string, so that it can be joined and put into placeholders. Whatever is more
// than words stands between Unicode's noncharacters, until Spans takes it apart for a front end.
const (
	boldOn, boldOff = "\ufdd0", "\ufdd1"
	// A span is spanStart, a digit for its kind, and its Text, Ref and Bare with fieldEnd after each.
	spanStart, fieldEnd = "\ufdd2", "\ufdd3"
	// markLead is how each of them starts in UTF-8.
	markLead = "\xef\xb7"
)

func span(kind chat.SpanKind, text, ref, bare string) string {
	return spanStart + strconv.Itoa(int(kind)) + text + fieldEnd + ref + fieldEnd + bare + fieldEnd
}

// Bold stresses some words.
func Bold(words string) string { return boldOn + words + boldOff }

// Code is numbers in a contest's notation.
func Code(notation string) string { return span(chat.Code, notation, "", "") }

// Piece is a picture of ours by its name, if it has one, with standard emoji and with bare text to stand in.
func Piece(name, emoji, bare string) string { return span(chat.Drawn, emoji, name, bare) }

// Command names a command, such as "frogs start", which a front end may let people press.
func Command(path string) string { return span(chat.Slash, "/"+path, "", "") }

// Link takes an address that the operator or Discord gave, never a player.
func Link(label, address string) string { return span(chat.Link, label, address, "") }

// Countdown is a moment that each reader sees as "in 5 minutes".
func Countdown(t time.Time) string {
	return span(chat.Moment, t.Format("[Mon 2 Jan 15:04:05]"), strconv.FormatInt(t.Unix(), 10), "")
}

// Date is a moment that each reader sees as a day and a time. A front end that cannot tell their zone keeps that of t.
func Date(t time.Time) string {
	return span(chat.Date, t.Format("Mon 2 Jan 2006 15:04 MST"), strconv.FormatInt(t.Unix(), 10), "")
}

// Channel names a channel by its ID.
func Channel(id string) string { return span(chat.ChannelName, "#"+id, id, "") }

// Role names a role by its ID, and alerts nobody.
func Role(id string) string { return span(chat.RoleName, "@"+id, id, "") }

// Verbatim makes a user's text one line that shows as written: no markup, ping or link.
// It is for a message's text, outside code; labels and pictures take the text as it is.
func Verbatim(typed string) string { return Member("", typed) }

// Member is Verbatim for a member's name. A front end that knows them by a newer one shows that.
func Member(id, typed string) string {
	typed = strings.Map(harmless, typed)
	// Unless it is isolated, right-to-left text takes the numbers beside it along.
	if strings.ContainsFunc(typed, runsRightToLeft) {
		typed = "\u2068" + typed + "\u2069"
	}
	return span(chat.Verbatim, typed, id, "")
}

func harmless(r rune) rune {
	if unicode.IsSpace(r) {
		return ' '
	} else if unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Noncharacter_Code_Point) {
		return -1
	}
	return r
}

// OneLine tidies a name that a user has given something, so that it can be kept and put in labels.
func OneLine(typed string) string {
	return strings.Join(strings.Fields(strings.Map(harmless, typed)), " ")
}

func runsRightToLeft(r rune) bool {
	properties, _ := bidi.LookupRune(r)
	return properties.Class() == bidi.R || properties.Class() == bidi.AL || properties.Class() == bidi.AN
}

// Quote repeats what a user typed inside a message, short and harmless.
func Quote(typed string) string { return Verbatim(Clip(typed, 30)) }

// Spans takes worded text apart.
func Spans(worded string) []chat.Span {
	if worded == "" {
		return nil
	}
	spans := make([]chat.Span, 0, countSpans(worded))
	for bold := 0; worded != ""; {
		end := nextMark(worded)
		if end > 0 {
			spans = append(spans, chat.Span{Text: worded[:end], Bold: bold > 0})
		}
		worded = worded[end:]
		if worded == "" {
			break
		}
		mark := worded[:len(boldOn)]
		worded = worded[len(mark):]
		switch mark {
		case boldOn:
			bold++
		case boldOff:
			bold--
		case spanStart:
			s := chat.Span{Kind: chat.SpanKind(worded[0] - '0'), Bold: bold > 0}
			s.Text, worded, _ = strings.Cut(worded[1:], fieldEnd)
			s.Ref, worded, _ = strings.Cut(worded, fieldEnd)
			s.Bare, worded, _ = strings.Cut(worded, fieldEnd)
			spans = append(spans, s)
		}
	}
	return spans
}

// countSpans is a guess that is seldom too low: there may be words before each span, and at the end.
func countSpans(worded string) int { return 2*strings.Count(worded, spanStart) + 1 }

func nextMark(worded string) int {
	if i := strings.Index(worded, markLead); i >= 0 {
		return i
	}
	return len(worded)
}

// Bare is worded text for a label or a file.
func Bare(worded string) string {
	if !strings.Contains(worded, markLead) {
		return worded
	}
	return chat.Bare(Spans(worded))
}

// A catalogue writes **bold**, `code` and </a command>.
var markup = regexp.MustCompile("\\*\\*.+?\\*\\*|`.+?`|</.+?>")

func fromCatalogue(written string) string {
	if !strings.ContainsAny(written, "*`<") {
		return written
	}
	return markup.ReplaceAllStringFunc(written, func(found string) string {
		switch found[0] {
		case '*':
			return Bold(fromCatalogue(found[2 : len(found)-2]))
		case '`':
			return Code(found[1 : len(found)-1])
		}
		return Command(found[2 : len(found)-1])
	})
}
