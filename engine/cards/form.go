package cards

import (
	"cmp"
	"strings"

	"pondbot/engine/input"
	"pondbot/engine/internal/scan"
)

// parts are the words of a deal, sorted but not yet checked.
type parts struct {
	// head is the numbers that come before the hands with no label.
	head  words
	hands [2]words
	// passedOver is a number that was left out as a part of a title, a comment or chat.
	passedOver string
}

// deal reads a labelled deal.
func (f form) deal(casual bool) (Deal, *input.Error) {
	moves, refusal := f.labelledMoves()
	if refusal != nil {
		return Deal{}, refusal
	}
	var found parts
	if f.hands != nil {
		found, refusal = f.markedHands(casual)
	} else {
		found, refusal = f.unmarkedHands(moves, casual)
	}
	if refusal != nil {
		return Deal{}, refusal
	}
	// A number in the place that the contest gives it wins over a label, which may be a part of a title.
	hasHead := len(found.head) > 0
	if hasHead {
		found.passedOver = ""
		if len(moves) > 0 && moves[0].Value != found.head[0].Value {
			found.passedOver = moves[0].Refuse(input.LeftOver, 0).Word
		}
		moves = found.head
	}
	limit, refusal := moves.limit(found.hands[A][0], casual)
	if refusal != nil {
		return Deal{}, refusal
	}
	deal, refusal := newDeal(limit, found.hands)
	if limit == ToTheEnd || hasHead {
		deal.PassedOver = found.passedOver
	}
	return deal, refusal
}

func (f form) labelledMoves() (words, *input.Error) {
	if f.moves == nil {
		return nil, nil
	}
	return collect(*f.moves, false)
}

// limit reads the number of moves, which comes before a first card.
func (w words) limit(firstCard scan.Token, casual bool) (int64, *input.Error) {
	switch {
	case len(w) == 0 && casual:
		return ToTheEnd, nil
	case len(w) == 0:
		return 0, firstCard.Refuse(input.NoMoveCount, 0)
	case len(w) > 1 || isFace(w[0]):
		return 0, w[0].Refuse(input.NoMoveCount, 0)
	case w[0].Value > MaxMoves:
		return 0, w[0].Refuse(input.TooManyMoves, MaxMoves)
	}
	return w[0].Value, nil
}

// markedHands reads the hands that have labels, and whatever is above them.
func (f form) markedHands(faces bool) (parts, *input.Error) {
	var found parts
	for player, at := range f.hands {
		hand, refusal := f.handAt(at, faces)
		if refusal != nil {
			return parts{}, refusal
		}
		found.hands[player] = hand
	}
	// A last 0 keeps a head that is all title from being taken for data.
	above := f.text
	above.Body = above.Body[:min(f.hands[A].start, f.hands[B].start)] + "\n0"
	scanner, passedOver := above.Words()
	head, refusal := collect(scanner, faces)
	if refusal != nil {
		return parts{}, refusal
	}
	found.head = head[:len(head)-1]
	found.passedOver = passedOver
	return found, nil
}

func (f form) handAt(at span, faces bool) (words, *input.Error) {
	all, refusal := collect(wordsIn(f.text.Body, at), faces)
	if refusal != nil {
		return nil, refusal
	}
	hand, refusal := all.hand()
	if refusal == nil && len(hand) == 0 {
		line := 1 + strings.Count(f.text.Body[:at.start], "\n")
		return nil, &input.Error{Cause: input.EmptyHand, Line: line}
	}
	return hand, refusal
}

// unmarkedHands reads the hands that go with a labelled number of moves, and any such number of their own.
func (f form) unmarkedHands(moves words, faces bool) (parts, *input.Error) {
	scanner, passedOver := f.text.Words()
	all, refusal := collect(scanner, faces)
	if refusal != nil || len(all) == 0 {
		return parts{}, cmp.Or(refusal, moves[0].Refuse(input.MissingHand, 0))
	}
	lines := all.lines()
	if len(lines) == 3 && lines[0][0].Line == moves[0].Line {
		return parts{}, moves[0].Refuse(input.NoMoveCount, 0)
	}
	if len(all) > 1 {
		rest, err := all[1:].hands()
		alone := len(lines[0]) == 1 && len(lines) <= 3
		even := len(rest[A]) == len(rest[B])
		repeated := all[0].Value == moves[0].Value && len(lines[0]) != len(rest[A])+2 && even
		if err == nil && (alone || repeated) {
			return parts{head: all[:1], hands: rest, passedOver: passedOver}, nil
		}
	}
	hands, refusal := all.hands()
	return parts{hands: hands, passedOver: passedOver}, refusal
}
