package cards

import (
	"slices"
	"strings"

	"pondbot/engine/input"
	"pondbot/engine/internal/scan"
)

// ParsePile reads one line of cards, typed as an answer about the deal. It may use J, Q, K and A and may end with 0.
// If all the deal's cards have one digit, they may be run together: 567 is 5 6 7.
// It refuses text with an *input.Error.
func (d Deal) ParsePile(typed string) (Pile, error) {
	hasTwoDigits := func(card int) bool { return card > 9 }
	mayBePacked := !slices.ContainsFunc(slices.Concat(d.Hands[:]...), hasTwoDigits)
	text := scan.Clean(typed, withoutSuits)
	text.Body = withoutSuits(text.Body)
	cards := text.Uncaptioned(nil)
	if mayBePacked {
		cards = unpacked(cards)
	}
	all, refusal := collect(scan.New(cards), true)
	if refusal != nil {
		return nil, refusal
	}
	// A pile has no set length, so nothing else would show that a card was lost.
	if _, passedOver := text.Words(); passedOver != "" {
		return nil, &input.Error{Cause: input.LeftOver, Word: passedOver}
	}
	hand, refusal := all.hand()
	if refusal != nil {
		return nil, refusal
	}
	deal, refusal := newDeal(0, [2]words{hand})
	if refusal != nil {
		return nil, refusal
	}
	return deal.Hands[A], nil
}

// unpacked puts spaces between the digits of a text that is one number, and leaves any other as it is.
func unpacked(cards string) string {
	words := scan.New(cards)
	if words.Done() {
		return cards
	}
	first := words.Next().Text
	if !words.Done() || strings.Trim(first, "0123456789") != "" {
		return cards
	}
	return strings.Join(strings.Split(first, ""), " ")
}

// hand is the cards before any closing zero.
func (w words) hand() (words, *input.Error) {
	switch end := slices.IndexFunc(w, isZero); {
	case end < 0:
		return w, nil
	case end+1 < len(w):
		return nil, w[end+1].Refuse(input.LeftOver, 0)
	default:
		return w[:end], nil
	}
}
