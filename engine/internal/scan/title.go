package scan

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

const fence = "```"

var fileName = regexp.MustCompile(`^\S+\.\pL+:?$`)

// tagLength measures the language tag at the start of what follows a fence.
func tagLength(text string) int {
	word := text[:wordLength(text)]
	if first, _ := utf8.DecodeRuneInString(word); !unicode.IsLetter(first) || Face(word) != 0 {
		return 0
	}
	return len(word)
}

// skipTitle passes the title lines. If that would leave nothing, they were
// no title, and the parser gets to name the word that is wrong.
func (s *Scanner) skipTitle() {
	ahead := *s
	for more := true; more && !ahead.Done(); {
		more = ahead.takeTitleLine()
	}
	if ahead.Done() {
		// A one-line field leaves a file's name on the line of its numbers.
		ahead = *s
		if !fileName.MatchString(ahead.Next().Text) || ahead.Done() {
			return
		}
	}
	*s = ahead
}

// takeTitleLine passes the line if it has a real word or is a mere rule such as "-----".
// A line that starts like data is never a title, so that a typo in it is reported.
func (s *Scanner) takeTitleLine() bool {
	ahead := *s
	var wordy, marked bool
	for first := true; !ahead.Done() && ahead.line == s.line; first = false {
		token := ahead.Next()
		isData := token.Value != notANumber || Face(token.Text) != 0
		isArticle := first && token.Text == "A"
		if isData && !wordy && !isArticle {
			return false
		}
		wordy = wordy || isWord(token.Text)
		marked = marked || strings.ContainsFunc(token.Text, isLetterOrDigit)
	}
	if marked && !wordy {
		return false
	}
	*s = ahead
	return true
}

// isWord reports whether text has two letters in a row, and is not cards run together.
func isWord(text string) bool {
	afterLetter := false
	for _, r := range text {
		if afterLetter && unicode.IsLetter(r) {
			return strings.Trim(strings.ToUpper(text), Faces+"0123456789") != ""
		}
		afterLetter = unicode.IsLetter(r)
	}
	return false
}

func isLetterOrDigit(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
