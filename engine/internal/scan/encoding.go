package scan

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"pondbot/engine/input"
)

// Digits are the same in every code page, so a file that is not UTF-8 is read if only its title or comments show it.

// NotUTF8 is the refusal for a file in another encoding, or nil if the file is text.
// It is for a game that has passed over a number, whose label it may have failed to read.
func (t Text) NotUTF8() *input.Error {
	if t.garbledLine == 0 {
		return nil
	}
	return &input.Error{Cause: input.NotUTF8, Line: t.garbledLine}
}

// firstGarbledLine counts from 1, and is 0 if all is text.
func firstGarbledLine(decoded string) int {
	if isText(decoded) {
		return 0
	}
	for number := 1; ; number++ {
		line, rest := cutLine(decoded)
		if !isText(line) {
			return number
		}
		decoded = rest
	}
}

// isText is also false for UTF-16 with no byte order mark, whose zero bytes are valid UTF-8.
func isText(decoded string) bool {
	return utf8.ValidString(decoded) && !strings.Contains(decoded, "\x00")
}

// garbledLabel is what cleaning leaves of "dveře: 3", which would be skipped as a title.
var garbledLabel = regexp.MustCompile(`\x{fffd}\pL* *[:=] *\d`)

// hasGarbledData reports whether bytes that are not text stand among the numbers, or in a label.
func (t Text) hasGarbledData() bool {
	words, _ := t.Words()
	title, data := t.Body[:words.offset], t.Body[words.offset:]
	return strings.ContainsRune(data, utf8.RuneError) || strings.Contains(t.Body, "\x00") ||
		garbledLabel.MatchString(title)
}
