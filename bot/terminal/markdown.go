package terminal

import (
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"
)

// markup matches the markdown that the bot writes: code, an escape, bold, small print, a timestamp.
var markup = regexp.MustCompile("(?s:```.*?```)|`[^`\n]*`|" + `\\[[:punct:]]|\*\*(?:\\.|[^\n])+?\*\*|(?m:^-# )|<t:\d+:\w>`)

// renderMarkdown shows a message as Discord would. Code keeps its backticks, so that scripts can find it.
func renderMarkdown(text string, bold func(string) string) string {
	return markup.ReplaceAllStringFunc(printable(text), func(mark string) string {
		switch mark[0] {
		case '\\':
			return mark[1:]
		case '*':
			return bold(renderMarkdown(mark[2:len(mark)-2], bold))
		case '-':
			return ""
		case '<':
			seconds, _ := strconv.ParseInt(mark[3:len(mark)-3], 10, 64)
			return time.Unix(seconds, 0).Format("[Mon 2 Jan 15:04:05]")
		}
		return mark
	})
}

// printable drops whatever could steer a terminal, and the invisible space that breaks up mentions.
func printable(s string) string {
	return strings.Map(func(r rune) rune {
		if r == '\u200b' || (unicode.IsControl(r) && r != '\n' && r != '\t') {
			return -1
		}
		return r
	}, s)
}

// excerpt is the start of something typed, for a message about it.
func excerpt(s string) string {
	const limit = 40
	if runes := []rune(s); len(runes) > limit {
		return string(runes[:limit]) + "…"
	}
	return s
}
