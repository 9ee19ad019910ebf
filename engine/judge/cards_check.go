package judge

import (
	"slices"
	"strings"

	"pondbot/engine/cards"
)

// CardsInput is one input file: two hands of equal length, and the number of moves.
type CardsInput struct {
	Moves int
	Hands [2]cards.Pile
}

// String is the file, in the contest format.
func (in CardsInput) String() string {
	return cards.Deal{Moves: int64(in.Moves), Hands: in.Hands}.String()
}

// Answer is the right output.
func (in CardsInput) Answer() string { return noSlip.Answer(in) }

// Turns lists the moves of the game.
func (in CardsInput) Turns() []Turn {
	var turns []Turn
	noSlip.play(in, func(turn Turn) { turns = append(turns, turn) })
	return turns
}

// Pile is one of the three lines of a cards output.
type Pile int

// The piles, in the order in which they are printed.
const (
	HandOfA Pile = iota
	HandOfB
	Table
)

// The faults of a cards output. Each names the fields of CardsMistake that it sets.
const (
	NoPlaceholder Fault = "no_placeholder" // an empty Pile has no line or the wrong mark; it takes A, B or 0
	ClosingZero   Fault = "closing_zero"   // the right cards are followed by 0, as in the input
	NotWon        Fault = "not_won"        // a winner's letter stands for a hand that still has WantCards
	MissedWin     Fault = "missed_win"     // the hand has GotCards, but its player has won
	WrongOrder    Fault = "wrong_order"    // the right cards in another order; Place, GotCard, WantCard, Cause
	WrongCards    Fault = "wrong_cards"    // other cards; Place, GotCard, WantCard, Cause, GotCards, WantCards
)

// CardsMistake says why a cards output is wrong.
type CardsMistake struct {
	Mistake
	// Pile is what the wrong line should have held. It means nothing for ExtraLine.
	Pile Pile
	// Slips lists the misreadings that give exactly this output, likeliest first. It may be empty.
	// On an input from CardsFile it has at most one.
	Slips []Slip

	// GotCards and WantCards count the pile.
	GotCards, WantCards int
	// Place is the first that differs, from 1. GotCard or WantCard is 0 where that pile has ended.
	Place, GotCard, WantCard int
	// Cause is the move that put WantCard there. It is nil if the card lies as it was dealt, or there is none.
	Cause *Turn
}

// Check returns the first mistake in an output, or nil. It forgives a BOM, UTF-16,
// any line ends, blank lines, spacing and letter case.
func (in CardsInput) Check(output []byte) *CardsMistake {
	text := Decode(output)
	end := noSlip.play(in, nil)
	lines := firstLines(text, 4)
	want := firstLines(end.String(), 3)
	right := sharedLines(lines, want)
	m := &CardsMistake{Pile: Pile(min(right, int(Table)))}
	wantCards := []cards.Pile{end.Hands[cards.A], end.Hands[cards.B], end.Table}[m.Pile]
	switch {
	case right == len(want) && len(lines) == len(want):
		return nil
	case right == len(want):
		m.Mistake = lines[right].mistake(ExtraLine)
	case len(wantCards) == 0 && len(lines) == 2 && sharedLines(lines, without(want, right, right+1)) == 2:
		m.Mistake = missingAfter(lines[:right])
		m.Fault = NoPlaceholder
	case right == len(lines):
		m.Mistake = missingAfter(lines)
	case len(lines) != len(want) && sameWords(text, end.String()):
		m.Mistake = lines[right].mistake(LineBreaks)
	default:
		m.refute(lines[right], wantCards)
		m.Cause = in.cause(m.Pile, len(wantCards), m.Place)
	}
	for _, slip := range Slips() {
		if len(lines) == len(want) && sharedLines(lines, firstLines(slip.Answer(in), 3)) == len(want) {
			m.Slips = append(m.Slips, slip)
		}
	}
	return m
}

// sharedLines counts the lines at the start of got that are as in want.
func sharedLines(got, want []line) int {
	i := 0
	for i < len(got) && i < len(want) && got[i].says(want[i].text) {
		i++
	}
	return i
}

func (m *CardsMistake) refute(got line, want cards.Pile) {
	pile, strange := got.numbers()
	letter := got.says("A") || got.says("B")
	m.GotCards, m.WantCards = len(pile), len(want)
	switch {
	case len(want) == 0 && (letter || got.says("0")):
		m.Mistake = got.mistake(NoPlaceholder)
	case letter && m.Pile != Table:
		m.Mistake = got.mistake(NotWon)
	case strange != "":
		m.Mistake = got.strange(strange)
	case slices.Equal(pile, want): // as with "01", which is no card
		m.Mistake = got.strange(strings.Fields(got.text)[0])
	case len(want) > 1 && got.text == strings.ReplaceAll(want.String(), " ", ""):
		m.Mistake = got.strange(got.text)
	case slices.Equal(pile, slices.Concat(want, cards.Pile{0})):
		m.Mistake = got.mistake(ClosingZero)
	case len(want) == 0 && m.Pile != Table:
		m.Mistake = got.mistake(MissedWin)
	default:
		m.compare(got, pile, want)
	}
}

func (m *CardsMistake) compare(got line, pile, want cards.Pile) {
	m.Mistake = got.mistake(WrongCards)
	if got.says("0") {
		pile = nil
		m.GotCards = 0
	}
	at := firstDifference(pile, want)
	m.Place = at + 1
	if at < len(pile) {
		m.GotCard = pile[at]
	}
	if at < len(want) {
		m.WantCard = want[at]
	}
	if len(pile) == len(want) && slices.Equal(slices.Sorted(slices.Values(pile)), slices.Sorted(slices.Values(want))) {
		m.Fault = WrongOrder
	}
}

// cause finds the move that put a card at a place, counted from 1, of a final pile of some size.
func (in CardsInput) cause(pile Pile, size, place int) *Turn {
	if place < 1 || place > size {
		return nil
	}
	for _, turn := range slices.Backward(in.Turns()) {
		if pile == Table && len(turn.Taken) == 0 && len(turn.Table) == place-1 {
			return &turn
		}
		if pile == Pile(turn.Player) {
			size -= len(turn.Taken)
			if size < place {
				return &turn
			}
		}
	}
	return nil
}
