package scan

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"
)

var (
	fileName = regexp.MustCompile(`^\S+\.\pL+:?$`)
	// caption is what may stand before the numbers of a single line: a file's name, or words and a colon.
	caption = regexp.MustCompile(`^[\s` + "`" + `]*(?:[^\s,;]+\.\pL+:?[\s,;` + "`" + `]|\pL[\pL' ]*[:=])`)
)

// Words returns a Scanner that stands after any title. It also returns the first number
// in a title, a comment or chat, with the rest of its line, for a game that could have used it.
func (t Text) Words() (words Scanner, passedOver string) {
	start := titleLength(t.Body, t.titleLines)
	if after := New(t.Body[start:]); after.Done() {
		start = captionLength(t.Body)
	}
	words = Scanner{text: t.Body, offset: start, line: countLines(t.Body[:start] + ".")}
	words.skipSeparators()
	return words, cmp.Or(fromFirstNumber(t.Body[:start]), t.aside)
}

// Uncaptioned is the text without words such as "my guess:" before it, unless they are the game's own.
func (t Text) Uncaptioned(own Vocabulary) string {
	words := caption.FindString(t.Body)
	rest := t.Body[len(words):]
	// The colon may be the start of an emoji's :name:.
	if strings.HasSuffix(words, " :") || own != nil && own(words) != words || strings.TrimSpace(rest) == "" {
		return t.Body
	}
	return rest
}

// captionLength is for a text that is all title: it measures up to the numbers of its
// last line. If there are none, the parser gets to name the word that is wrong.
func captionLength(text string) int {
	text = strings.TrimRightFunc(text, isNarrowSeparator)
	atTop := len(caption.FindString(text))
	if atTop > 0 && !strings.ContainsAny(strings.TrimSpace(text[atTop:]), "\r\n") {
		return min(atTop, len(text)-1)
	}
	lastLine := strings.LastIndexAny(text, "\r\n") + 1
	length := len(caption.FindString(text[lastLine:]))
	if length == 0 || lastLine+length == len(text) || looseNumber.MatchString(text[:lastLine]) {
		return 0
	}
	return lastLine + length
}

// titleLength measures the title lines at the top. The first few, known ones need only have a word.
func titleLength(text string, known int) int {
	for rest := text; rest != ""; known-- {
		line, next := cutLine(rest)
		if !isTitle(line) && (known <= 0 || !hasWord(line)) {
			return len(text) - len(rest)
		}
		rest = next
	}
	return len(text)
}

// isTitle reports whether a line has a real word or is a mere rule such as "-----".
// A line that starts like data is never a title, so that a typo in it is reported.
func isTitle(line string) bool {
	first := true
	for word := range strings.FieldsFuncSeq(line, isNarrowSeparator) {
		if isWord(word) {
			return true
		}
		isArticle := first && word == "A"
		if !isArticle && (Face(word) != 0 || countDigits(word) == len(word)) {
			return false
		}
		first = false
	}
	return !strings.ContainsFunc(line, isLetterOrDigit)
}

func hasWord(text string) bool {
	for word := range strings.FieldsFuncSeq(text, isSeparator) {
		if isWord(word) {
			return true
		}
	}
	return false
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
