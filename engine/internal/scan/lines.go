package scan

import (
	"regexp"
	"strings"
)

// plain marks the bytes that never need cleaning.
var plain = func() (table [256]bool) {
	for _, b := range []byte("0123456789 \t\r\n,;\x1a") {
		table[b] = true
	}
	return table
}()

// IsPlain reports whether a text is only numbers and what separates them.
func IsPlain(text string) bool { return plainLength(text) == len(text) }

func plainLength(text string) int {
	for i := range len(text) {
		if !plain[text[i]] {
			return i
		}
	}
	return len(text)
}

// mapLines changes the lines that hold more than plain numbers. It copies nothing until one differs.
func mapLines(text string, change func(line string) string) string {
	var out strings.Builder
	copied := 0
	for at := plainLength(text); at < len(text); at += plainLength(text[at:]) {
		start := strings.LastIndexAny(text[:at], "\r\n") + 1
		line, _ := cutLine(text[start:])
		at = start + len(line)
		if changed := change(line); changed != line {
			if copied == 0 {
				out.Grow(len(text))
			}
			out.WriteString(text[copied:start])
			out.WriteString(changed)
			copied = at
		}
	}
	if copied == 0 {
		return text
	}
	out.WriteString(text[copied:])
	return out.String()
}

// cutLine returns the first line, and what follows its line break.
func cutLine(text string) (line, rest string) {
	end := strings.IndexAny(text, "\r\n")
	switch {
	case end < 0:
		return text, ""
	case strings.HasPrefix(text[end:], "\r\n"):
		return text[:end], text[end+2:]
	}
	return text[:end], text[end+1:]
}

func countLines(text string) (count int) {
	for ; text != ""; count++ {
		_, text = cutLine(text)
	}
	return count
}

var (
	typedBreaks = strings.NewReplacer(`\r\n`, "\n", `\\n`, "\n", `\n`, "\n", `\t`, " ", "⏎", "\n", "↵", "\n")
	escapedWord = regexp.MustCompile(`\S*[\\⏎↵]\S*`)
)

// breakLines obeys the line breaks that people spell out in a one-line field.
func breakLines(line string) string {
	if !strings.ContainsAny(line, `\⏎↵`) {
		return line
	}
	broken := escapedWord.ReplaceAllStringFunc(line, func(word string) string {
		if fileName.MatchString(word) { // C:\new\kuru.in
			return word
		}
		return typedBreaks.Replace(word)
	})
	// One that is spelled out before a real one is the same break.
	return strings.TrimSuffix(broken, "\n")
}
