package cards

import (
	"regexp"
	"strings"

	"pondbot/engine/internal/scan"
)

const (
	// suitName is in English, Czech and Slovak.
	suitName = `(?:spades?|hearts?|diamonds?|clubs?|pik[ya]?|srdc[ea]|k[áa]r[yao]|k[řr][íi][žz]e)\b`
	// lettered is a card such as 9S, or TH for the ten of hearts.
	lettered = `\b(?:\d\d?|[TJQKA])[SHDC]\b`
)

var (
	suitSymbol   = regexp.MustCompile(`[♠♥♦♣♤♡♢♧❤]|:(?:spades|hearts?|diamonds|clubs):`)
	namedCard    = regexp.MustCompile(`(?i)\b(\d+|[JQKA]) (?:of )?` + suitName)
	letteredCard = regexp.MustCompile(`(?i)` + lettered)
	// letteredHand is a line that ends in two such cards. One alone may be a word or a typo.
	letteredHand = regexp.MustCompile(`(?im)` + lettered + `[ \t,;]+` + lettered + `[ \t,;0.\]]*(?:\r|$)`)
)

// withoutSuits leaves only the cards' values, which are all that the game compares.
func withoutSuits(text string) string {
	if len(text) > scan.LongestLabelled || scan.IsPlain(text) {
		return text
	}
	text = suitSymbol.ReplaceAllString(text, " ") // it may be all that parts two cards: 9♠8♥
	text = namedCard.ReplaceAllString(text, "$1")
	if !letteredHand.MatchString(text) {
		return text
	}
	return letteredCard.ReplaceAllStringFunc(text, func(card string) string {
		value := card[:len(card)-1]
		if strings.EqualFold(value, "T") {
			return "10"
		}
		return value
	})
}
