package cards

import (
	"io"
	"slices"

	"pondbot/engine/input"
	"pondbot/engine/internal/scan"
)

// Parse reads a deal in the contest format. It refuses text with an *input.Error.
func Parse(r io.Reader) (Deal, error) { return parse(r, false) }

// ParseCasual is Parse for a deal that may use J, Q, K and A and may leave out the number of moves.
func ParseCasual(r io.Reader) (Deal, error) { return parse(r, true) }

func parse(r io.Reader, casual bool) (Deal, error) {
	text, err := scan.Read(r, func(text string) string { return withoutLabels(withoutSuits(text)) })
	if err != nil {
		return Deal{}, err
	}
	text.Body = withoutSuits(text.Body)
	deal, refusal := readDeal(text, casual)
	if garbled := text.NotUTF8(); garbled != nil && (refusal != nil || deal.PassedOver != "") {
		return Deal{}, garbled
	}
	if refusal != nil {
		return Deal{}, refusal
	}
	return deal, nil
}

// readDeal tries labels first, since as a title their line would lose its numbers.
func readDeal(text scan.Text, casual bool) (Deal, *input.Error) {
	form, labelled := findLabels(text)
	if !labelled {
		return readUnlabelled(text, casual)
	}
	deal, refusal := form.deal(casual)
	if refusal == nil || form.moves != nil {
		return deal, refusal
	}
	// A title may speak of player A and player B.
	if deal, err := readUnlabelled(text, casual); err == nil {
		return deal, nil
	}
	return Deal{}, refusal
}

func readUnlabelled(text scan.Text, casual bool) (Deal, *input.Error) {
	scanner, passedOver := text.Words()
	all, refusal := collect(scanner, casual)
	if refusal != nil {
		return Deal{}, refusal
	}
	if len(all) == 0 {
		return Deal{}, &input.Error{Cause: input.Empty}
	}
	deal, refusal := all.deal(casual)
	movesInDoubt := len(all.lines()[0]) > 1 && deal.Moves != parseCount(passedOver)
	if deal.Moves == ToTheEnd || movesInDoubt {
		deal.PassedOver = passedOver
	}
	return deal, refusal
}

// parseCount is the number that text starts with, or ToTheEnd.
func parseCount(text string) int64 {
	if words := scan.New(text); !words.Done() {
		return words.Next().Value
	}
	return ToTheEnd
}

// words is a stretch of the input.
type words []scan.Token

func collect(scanner scan.Scanner, faces bool) (words, *input.Error) {
	const most = 1 + 2*(MaxHand+1)
	var all words
	for !scanner.Done() {
		token := scanner.Next()
		if face := scan.Face(token.Text); faces && face != 0 {
			token.Value = int64(face)
		}
		if err := token.Err(); err != nil {
			return nil, err
		}
		if len(all) == most {
			return nil, append(all, token).excess()
		}
		all = append(all, token)
	}
	return all, nil
}

// excess says what is wrong with more words than any deal has.
func (w words) excess() *input.Error {
	if _, err := w[1:].closedHands(); err != nil && err.Cause != input.OpenHand {
		return err
	}
	return w[len(w)-1].Refuse(input.TooManyCards, MaxHand)
}

func (w words) deal(casual bool) (Deal, *input.Error) {
	lines := w.lines()
	bare, bareErr := w.hands()
	// A number alone on the first line, with a hand or two below it, looks like the number of moves.
	headed := len(lines[0]) == 1 && len(lines) <= 3
	twoLines := bareErr == nil && len(lines) == 2 && len(lines[0].cards()) == len(bare[A]) &&
		(!headed || !lines[1].closed())
	evenWithout := bareErr == nil && len(bare[A]) == len(bare[B])
	switch {
	case casual && (twoLines || evenWithout && !headed):
		return newDeal(ToTheEnd, bare)
	case twoLines && (evenWithout || !lines[0].closed() && !headed), isFace(w[0]), w.crowdsFirstLine():
		return Deal{}, w[0].Refuse(input.NoMoveCount, 0)
	case w[0].Value > MaxMoves:
		return Deal{}, w[0].Refuse(input.TooManyMoves, MaxMoves)
	case len(w) == 1:
		return Deal{}, w[0].Refuse(input.MissingHand, 0)
	}
	hands, err := w[1:].hands()
	if err != nil {
		return Deal{}, err
	}
	return newDeal(w[0].Value, hands)
}

// crowdsFirstLine reports whether even hands follow a line of several numbers, such as "1,500".
func (w words) crowdsFirstLine() bool {
	lines := w.lines()
	return len(lines) == 3 && len(lines[0]) > 1 && !slices.ContainsFunc(lines[0], isZero) &&
		lines[1].closed() == lines[2].closed() && len(lines[1]) == len(lines[2])
}

// hands splits at the closing zeros, or else at the line break.
func (w words) hands() ([2]words, *input.Error) {
	hands, err := w.closedHands()
	lines := w.lines()
	switch {
	case err == nil || err.Cause != input.OpenHand:
		return hands, err
	case len(lines) == 2 && !slices.ContainsFunc(slices.Concat(lines[0].cards(), lines[1].cards()), isZero):
		return [2]words{lines[0].cards(), lines[1].cards()}, nil
	case slices.IndexFunc(w, isZero) == len(w)-1:
		err.Cause = input.MissingHand
		err.Got = 1
	}
	return hands, err
}

func (w words) closedHands() (hands [2]words, err *input.Error) {
	rest := w
	for player := range hands {
		end := slices.IndexFunc(rest, isZero)
		if end < 0 {
			return hands, w[len(w)-1].Refuse(input.OpenHand, 0)
		}
		if end == 0 {
			return hands, rest[0].Refuse(input.EmptyHand, 0)
		}
		hands[player] = rest[:end]
		rest = rest[end+1:]
	}
	if len(rest) > 0 {
		return hands, rest[0].Refuse(input.LeftOver, 0)
	}
	return hands, nil
}

func newDeal(moves int64, hands [2]words) (Deal, *input.Error) {
	deal := Deal{Moves: moves}
	for player, hand := range hands {
		if len(hand) > MaxHand {
			return Deal{}, hand[MaxHand].Refuse(input.TooManyCards, MaxHand)
		}
		for _, card := range hand {
			if card.Value > MaxValue {
				return Deal{}, card.Refuse(input.CardTooHigh, MaxValue)
			}
			deal.Faces = deal.Faces || isFace(card)
			deal.Hands[player] = append(deal.Hands[player], int(card.Value))
		}
	}
	return deal, nil
}

func (w words) lines() []words {
	var lines []words
	start := 0
	for i := range w {
		if i+1 == len(w) || w[i+1].Line != w[i].Line {
			lines = append(lines, w[start:i+1])
			start = i + 1
		}
	}
	return lines
}

func (w words) closed() bool { return len(w) > 1 && isZero(w[len(w)-1]) }

// cards is a line without its closing zero.
func (w words) cards() words {
	if w.closed() {
		return w[:len(w)-1]
	}
	return w
}

func isZero(t scan.Token) bool { return t.Value == 0 }

func isFace(t scan.Token) bool { return scan.Face(t.Text) != 0 }
