package cards

import (
	"cmp"
	"strings"

	"pondbot/engine/input"
	"pondbot/engine/internal/scan"
)

// deal reads a labelled deal.
func (f form) deal(casual bool) (Deal, *input.Error) {
	var moves words
	var refusal *input.Error
	if f.moves != nil {
		if moves, refusal = collect(*f.moves, false); refusal != nil {
			return Deal{}, refusal
		}
	}
	read := f.unmarkedHands
	if f.hands != nil {
		read = f.markedHands
	}
	head, hands, passedOver, refusal := read(moves, casual)
	if refusal != nil {
		return Deal{}, refusal
	}
	// A number in the place that the contest gives it wins over a label, which may be a part of a title.
	if len(head) > 0 {
		passedOver = ""
		if len(moves) > 0 && moves[0].Value != head[0].Value {
			passedOver = moves[0].Refuse(input.LeftOver, 0).Word
		}
		moves = head
	}
	limit, refusal := moves.limit(hands[A][0], casual)
	if refusal != nil {
		return Deal{}, refusal
	}
	deal, refusal := newDeal(limit, hands)
	if limit == ToTheEnd || len(head) > 0 {
		deal.PassedOver = passedOver
	}
	return deal, refusal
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

// markedHands also returns the numbers that come before the hands.
func (f form) markedHands(_ words, faces bool) (head words, hands [2]words, passedOver string, refusal *input.Error) {
	for player, at := range f.hands {
		all, refusal := collect(wordsIn(f.text.Body, at), faces)
		if refusal == nil {
			hands[player], refusal = all.hand()
		}
		if refusal == nil && len(hands[player]) == 0 {
			refusal = &input.Error{Cause: input.EmptyHand, Line: 1 + strings.Count(f.text.Body[:at.start], "\n")}
		}
		if refusal != nil {
			return nil, hands, "", refusal
		}
	}
	// A last 0 keeps a head that is all title from being taken for data.
	above := f.text
	above.Body = above.Body[:min(f.hands[A].start, f.hands[B].start)] + "\n0"
	scanner, passedOver := above.Words()
	if head, refusal = collect(scanner, faces); refusal != nil {
		return nil, hands, "", refusal
	}
	return head[:len(head)-1], hands, passedOver, nil
}

// unmarkedHands reads the hands that go with a labelled number of moves, and any such number of their own.
func (f form) unmarkedHands(moves words, faces bool) (head words, hands [2]words, passedOver string, refusal *input.Error) {
	scanner, passedOver := f.text.Words()
	all, refusal := collect(scanner, faces)
	if refusal != nil || len(all) == 0 {
		return nil, hands, "", cmp.Or(refusal, moves[0].Refuse(input.MissingHand, 0))
	}
	lines := all.lines()
	if len(lines) == 3 && lines[0][0].Line == moves[0].Line {
		return nil, hands, "", moves[0].Refuse(input.NoMoveCount, 0)
	}
	if len(all) > 1 {
		rest, err := all[1:].hands()
		alone := len(lines[0]) == 1 && len(lines) <= 3
		repeated := all[0].Value == moves[0].Value && len(lines[0]) != len(rest[A])+2 && len(rest[A]) == len(rest[B])
		if err == nil && (alone || repeated) {
			return all[:1], rest, passedOver, nil
		}
	}
	hands, refusal = all.hands()
	return nil, hands, passedOver, refusal
}
