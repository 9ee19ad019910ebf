package judge

import (
	"slices"
	"strings"

	"pondbot/engine/cards"
)

// Slip is a way to misread the rules of cards. Its value is a stable name, fit for looking up a translation.
type Slip string

// The slips.
const (
	NoReversal     Slip = "no_reversal"     // a capture is taken oldest card first
	LaidCardLast   Slip = "laid_card_last"  // the laid card goes behind the cards that it captures
	OnlyLaidFirst  Slip = "only_laid_first" // the laid card goes first, but the rest oldest first
	TableReversed  Slip = "table_reversed"  // the table is printed newest card first
	OneMoveMore    Slip = "one_move_more"   // n + 1 moves are played
	OneMoveFewer   Slip = "one_move_fewer"  // n - 1 moves are played
	MovesInPairs   Slip = "moves_in_pairs"  // each player makes n moves
	LastCardWins   Slip = "last_card_wins"  // a last card wins even if it captures
	PlaysAfterWin  Slip = "plays_after_win" // the loser makes one more move
	WholeTable     Slip = "whole_table"     // a capture takes older cards too
	PairOnly       Slip = "pair_only"       // a capture leaves the cards between
	MatchStays     Slip = "match_stays"     // the older of the equal cards stays on the table
	LaidCardLost   Slip = "laid_card_lost"  // the laid card vanishes in a capture
	TopCardOnly    Slip = "top_card_only"   // only the newest card of the table can be matched
	TakenToFront   Slip = "taken_to_front"  // a capture goes to the front of the hand
	TakenByOther   Slip = "taken_by_other"  // a capture goes to the other player
	CaptureReplays Slip = "capture_replays" // a capture gives an extra move
	SecondStarts   Slip = "second_starts"   // B moves first
	WinnerMisnamed Slip = "winner_misnamed" // the winner's line has the other player's letter
)

// Slips lists every Slip, likeliest first.
func Slips() []Slip {
	return []Slip{
		NoReversal, LaidCardLast, OnlyLaidFirst, TableReversed, OneMoveMore, OneMoveFewer, MovesInPairs,
		LastCardWins, PlaysAfterWin, WholeTable, PairOnly, MatchStays, LaidCardLost, TopCardOnly,
		TakenToFront, TakenByOther, CaptureReplays, SecondStarts, WinnerMisnamed,
	}
}

// noSlip plays by the rules.
const noSlip Slip = ""

// Answer is the output of a program that has this slip and no other.
func (s Slip) Answer(in CardsInput) string {
	end := s.play(in, nil)
	if s == TableReversed {
		slices.Reverse(end.Table)
	}
	if s == WinnerMisnamed {
		return strings.NewReplacer("A", "B", "B", "A").Replace(end.String())
	}
	return end.String()
}

// Turn is one move of a game.
type Turn struct {
	cards.Move
	// Number counts the moves of both players from 1.
	Number int
	// Table is how the table lay before the move.
	Table cards.Pile
	// Last is true if the card was the only one in its hand.
	Last bool
}

// play tells watch, unless that is nil, of each move.
func (s Slip) play(in CardsInput, watch func(Turn)) cards.Position {
	p := cards.Position{Hands: [2]cards.Pile{slices.Clone(in.Hands[cards.A]), slices.Clone(in.Hands[cards.B])}}
	player := cards.A
	if s == SecondStarts {
		player = cards.B
	}
	for number := 1; number <= s.moves(in.Moves) && len(p.Hands[player]) > 0; number++ {
		hand := p.Hands[player]
		move := cards.Move{Player: player, Card: hand[0]}
		turn := Turn{Move: move, Number: number, Table: p.Table, Last: len(hand) == 1}
		p.Hands[player] = hand[1:]
		p.Table, turn.Taken = s.lay(turn)
		switch s {
		case TakenToFront:
			p.Hands[player] = slices.Concat(turn.Taken, p.Hands[player])
		case TakenByOther:
			p.Hands[1-player] = append(p.Hands[1-player], turn.Taken...)
		default:
			p.Hands[player] = append(p.Hands[player], turn.Taken...)
		}
		if watch != nil {
			watch(turn)
		}
		if len(p.Hands[player]) == 0 && s != PlaysAfterWin {
			break
		}
		if s != CaptureReplays || len(turn.Taken) == 0 {
			player = 1 - player
		}
	}
	return p
}

func (s Slip) moves(n int) int {
	switch s {
	case OneMoveMore:
		return n + 1
	case OneMoveFewer:
		return n - 1
	case MovesInPairs:
		return 2 * n
	default:
		return n
	}
}

// lay returns the table after a move, and what the move takes.
func (s Slip) lay(turn Turn) (table, taken cards.Pile) {
	laid := slices.Concat(turn.Table, cards.Pile{turn.Card})
	match := slices.Index(turn.Table, turn.Card)
	if s == TopCardOnly {
		match = len(turn.Table) - 1
		if match >= 0 && turn.Table[match] != turn.Card {
			match = -1
		}
	}
	switch {
	case match < 0, s == LastCardWins && turn.Last:
		return laid, nil
	case s == PairOnly:
		return without(turn.Table, match, match+1), cards.Pile{turn.Card, turn.Card}
	case s == WholeTable:
		match = 0
	case s == MatchStays:
		match++
	}
	table, taken = laid[:match], laid[match:]
	slices.Reverse(taken)
	switch s {
	case NoReversal:
		slices.Reverse(taken)
	case OnlyLaidFirst:
		slices.Reverse(taken[1:])
	case LaidCardLast:
		taken = append(taken[1:], turn.Card)
	case LaidCardLost:
		taken = taken[1:]
	default:
	}
	return table, taken
}
