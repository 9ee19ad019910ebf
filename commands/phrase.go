package commands

import "pondbot/commands/internal/text"

// Blank fills the placeholder {Name} in a phrase.
type Blank struct{ Name, Value string }

// Phrase gives a front end its own words from the catalogue, in the language of a locale.
func Phrase(locale, key string, blanks ...Blank) string {
	args := make([]text.Arg, len(blanks))
	for i, blank := range blanks {
		args[i] = text.Str(blank.Name, blank.Value)
	}
	return text.ForLocale(locale).Text(text.Key(key), args...)
}
