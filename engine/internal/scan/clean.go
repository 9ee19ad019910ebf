package scan

import (
	"regexp"
	"strings"
)

// Vocabulary blanks out the words that mean something to a game, such as its labels or
// the names of its pieces, so that they are not taken for chat. It is nil if there are none.
type Vocabulary func(text string) string

// LongestLabelled is the most bytes in which a game's own words are looked for. It is room
// for any typed input, and spares the games' patterns a search of megabytes.
const LongestLabelled = 256 << 10

// Text is an input with nothing left in it but titles, labels and data.
type Text struct {
	// Body has the lines of what was typed, each in its place.
	Body string
	// aside is the first comment or chat that had a number in it, from that number on.
	aside string
	// titleLines is how many lines looked like a title while they still had their markdown.
	titleLines int
	// garbledLine is the first line that was not UTF-8, or 0.
	garbledLine int
}

// Clean takes out of typed text whatever is not input: odd forms of characters,
// Discord's markdown, comments, and the chat around code.
func Clean(typed string, own Vocabulary) Text {
	if IsPlain(typed) {
		return Text{Body: typed}
	}
	if own == nil || len(typed) > LongestLabelled {
		own = func(text string) string { return text }
	}
	if !strings.Contains(typed, "\n") {
		typed = strings.ReplaceAll(typed, "\r", "\n") // so that a game finds its labels line by line
	}
	text := mapLines(typed, func(line string) string { return breakLines(plainCharacters(line)) })
	c := cleaner{own: own}
	body := withoutNumbering(c.code(text))
	return Text{Body: body, aside: c.aside, titleLines: countLines(text[:titleLength(text, 0)])}
}

// cleaner goes through a text from top to bottom.
type cleaner struct {
	own   Vocabulary
	aside string
}

// drop remembers a number in text that is left out.
func (c *cleaner) drop(text string) {
	if c.aside == "" {
		c.aside = fromFirstNumber(text)
	}
}

// isData tells input from chat: it has no word but the game's own, and more than punctuation.
func (c *cleaner) isData(text string) bool {
	rest := c.own(text)
	return !hasWord(rest) && (rest != text || numberOrCard.MatchString(rest))
}

var (
	numberOrCard = regexp.MustCompile(`(?i)(?:^|[^\pL\d])(?:\d|[AB` + Faces + `](?:$|\PL))`)
	// looseNumber is no part of a word, as the 7 of "joc7.in" and the 1 of "1.in" are.
	looseNumber = regexp.MustCompile(`(?:^|[^\pL\d])(\d+(?:$|[^\pL\d.]|\.(?:$|\PL)))`)
)

// fromFirstNumber is the rest of the line from the first number in text, shortened.
func fromFirstNumber(text string) string {
	at := looseNumber.FindStringSubmatchIndex(text)
	if at == nil {
		return ""
	}
	line, _ := cutLine(text[at[2]:])
	return shorten(strings.TrimSpace(line))
}
