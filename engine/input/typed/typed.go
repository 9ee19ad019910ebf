// Package typed reads the short lists that people type, such as a code of colours or an
// order of animals. It forgives what the engines' own parsers forgive.
package typed

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"pondbot/engine/internal/scan"
)

// A list may be packed, as in 1234, so nothing that is unseen may split it.
var unsplit = strings.NewReplacer("\u200b", "", "\ufeff", "", "🔟", "10", ":keycap_ten:", "10")

// word is an emoji's :name:, letters, or an emoji.
var word = regexp.MustCompile(`:\w+:|\pL+|\p{So}`)

// joiners are the words that only hold a list together, in English, Czech and Slovak.
var joiners = Names{
	"and": 0, "&": 0, "the": 0, "then": 0, "from": 0, "to": 0,
	"a": 0, "pak": 0, "potom": 0, "z": 0, "ze": 0, "zo": 0, "na": 0,
}

// List returns the items of a list, as they were typed but for the form of their characters.
// isName tells the words that may be items from the chat around the list. It is nil for a list of numbers.
func List(text string, isName func(word string) bool) []string {
	withoutNames := func(text string) string {
		return word.ReplaceAllStringFunc(text, func(word string) string {
			if joiners.Has(word) || isName != nil && isName(word) {
				return " "
			}
			return word
		})
	}
	clean := scan.Clean(unsplit.Replace(text), withoutNames)
	words := scan.New(clean.Uncaptioned(withoutNames))
	var items []string
	for !words.Done() {
		if item := words.Next().Text; !joiners.Has(item) {
			items = append(items, item)
		}
	}
	return items
}

// Names finds a number by its name, in any letter case and with or without accents.
type Names map[string]int

// Add gives a number some more names.
func (n Names) Add(number int, names ...string) {
	for _, name := range names {
		n[Fold(name)] = number
	}
}

// Find returns the number that has a name.
func (n Names) Find(name string) (number int, found bool) {
	number, found = n[Fold(name)]
	return number, found
}

// Has reports whether any number has a name.
func (n Names) Has(name string) bool {
	_, found := n.Find(name)
	return found
}

// Fold puts a name in small letters, with no accents.
func Fold(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsMark(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(name))
}
