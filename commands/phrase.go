package commands

import (
	"strings"
	"unicode"

	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
)

// Blank fills the placeholder {Name} in a phrase.
type Blank struct{ Name, Value string }

// Phrase gives a front end its own words from the catalogue, in the language of a locale.
func Phrase(locale, key string, blanks ...Blank) string {
	args := make([]text.Arg, len(blanks))
	for i, blank := range blanks {
		args[i] = text.Str(blank.Name, strings.Map(withoutNoncharacters, blank.Value))
	}
	return show.Note(text.ForLocale(locale).Text(text.Key(key), args...)).Plain().Text
}

// withoutNoncharacters keeps a blank from being taken for the marks in worded text.
func withoutNoncharacters(r rune) rune {
	if unicode.Is(unicode.Noncharacter_Code_Point, r) {
		return -1
	}
	return r
}
