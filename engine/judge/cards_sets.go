package judge

import (
	"slices"

	"pondbot/engine/cards"
	"pondbot/engine/internal/draw"
)

// The contest's limits.
const (
	// contestMoves is the most moves in a contest input.
	contestMoves = 250
	maxHand      = 1000
	cardValues   = 9
)

// CardsFile makes one pupil's input for a round: a deal of cards 1 to 9 that is still going after
// so many moves, which must be 100 or more. A hand has a tenth as many cards, and at most 1,000, so
// captured cards are played again. Every Slip that can show in such a game gives an output of
// its own, NoReversal above all; the others are LastCardWins, PlaysAfterWin and WinnerMisnamed.
func CardsFile(moves int, seed uint64) CardsInput {
	size := min(maxHand, moves/10)
	return dealer{draw.New(seed)}.find(1, spread{size, size, cardValues, moves, moves}, func(in CardsInput) bool {
		outputs := []string{in.Answer()}
		for _, slip := range Slips() {
			if slip == LastCardWins || slip == PlaysAfterWin || slip == WinnerMisnamed {
				continue
			}
			output := slip.Answer(in)
			if slices.Contains(outputs, output) {
				return false
			}
			outputs = append(outputs, output)
		}
		return drawn(in)
	})[0]
}

// CardsSets makes the ten sets, all within the contest's limits.
func CardsSets(seed uint64) []Set[CardsInput] {
	d := dealer{draw.New(seed)}
	short := spread{3, 8, 6, 3, 12}
	long := spread{2, 8, 6, 100, contestMoves}
	longest := spread{10, 25, cardValues, contestMoves, contestMoves}
	return []Set[CardsInput]{
		{"no-captures", slices.Concat(
			[]CardsInput{
				dealt(1, "12", "34"), dealt(2, "98", "76"), dealt(3, "351", "829"), dealt(9, "135792", "246813"),
			},
			d.find(2, spread{4, 9, cardValues, 4, 7}, drawn, longestCapture(0)))},
		{"capturing-a-pair", slices.Concat(
			[]CardsInput{dealt(2, "12", "13"), dealt(3, "123", "245"), dealt(4, "997", "998")},
			d.find(3, spread{4, 8, 3, 4, 7}, drawn, longestCapture(2)))},
		{"newest-card-first", slices.Concat(
			[]CardsInput{dealt(4, "1423", "2134"), dealt(4, "135", "216")},
			[]CardsInput{dealt(5, "1316", "2457"), dealt(10, "135792", "246813")},
			d.find(3, short, drawn, shows(NoReversal)))},
		{"older-cards-stay", slices.Concat(
			[]CardsInput{dealt(4, "135", "226"), dealt(7, "12237", "24138")},
			d.find(5, short, drawn, shows(WholeTable), shows(PairOnly), shows(TableReversed)))},
		{"winning", d.wins()},
		{"last-card-captures", slices.Concat(
			[]CardsInput{dealt(3, "11", "23"), dealt(4, "12", "31")},
			[]CardsInput{dealt(9, "11", "23"), dealt(contestMoves, "12", "32")},
			d.find(3, spread{2, 4, 4, 3, 12}, drawn, shows(LastCardWins)),
			d.find(2, long, wonBy(cards.B), shows(LastCardWins)))},
		{"captured-cards-return", slices.Concat(
			d.find(4, spread{3, 6, 5, 15, 40}, drawn, shows(NoReversal)),
			d.find(4, long, drawn, shows(NoReversal)))},
		{"random-deals", slices.Concat(
			d.find(6, spread{1, 12, cardValues, 1, 60}),
			d.find(6, spread{10, 130, cardValues, 120, contestMoves}))},
		{"long-games", slices.Concat(
			[]CardsInput{
				lopsided(cards.B, 125, contestMoves),
				lopsided(cards.A, 125, contestMoves),
				lopsided(cards.A, 125, contestMoves-1),
			},
			d.find(2, longest, wonBy(cards.A), shows(NoReversal)),
			d.find(2, longest, wonBy(cards.B), shows(NoReversal)),
			d.find(2, spread{250, 260, cardValues, contestMoves - 1, contestMoves}))},
		{"largest", slices.Concat(
			[]CardsInput{lopsided(cards.A, maxHand, contestMoves), lopsided(cards.B, maxHand, contestMoves)},
			d.find(1, spread{maxHand, maxHand, cardValues, 1, 1}),
			d.find(4, spread{maxHand, maxHand, cardValues, contestMoves, contestMoves}, shows(NoReversal)))},
	}
}

// dealt reads hands of one digit a card.
func dealt(moves int, a, b string) CardsInput {
	in := CardsInput{Moves: moves}
	for player, hand := range []string{a, b} {
		for _, digit := range hand {
			in.Hands[player] = append(in.Hands[player], int(digit-'0'))
		}
	}
	return in
}

// lopsided has one player capture at every turn, so that their hand grows as fast as a hand can.
func lopsided(captor cards.Player, size, moves int) CardsInput {
	in := CardsInput{Moves: moves}
	for i := range size {
		in.Hands[cards.A] = append(in.Hands[cards.A], 1+i%(cardValues-1))
	}
	in.Hands[cards.B] = slices.Clone(in.Hands[cards.A])
	if captor == cards.A {
		in.Hands[cards.A] = slices.Concat(cards.Pile{cardValues}, in.Hands[cards.A][:size-1])
	}
	return in
}

type dealer struct{ random draw.Stream }

// spread is the range of deals to look in.
type spread struct{ leastCards, mostCards, values, leastMoves, mostMoves int }

type quality func(CardsInput) bool

// find deals until it has count deals with all the qualities.
func (d dealer) find(count int, among spread, qualities ...quality) []CardsInput {
	var found []CardsInput
	for len(found) < count {
		in := CardsInput{Moves: between(d.random, among.leastMoves, among.mostMoves)}
		size := between(d.random, among.leastCards, among.mostCards)
		names := d.random.Order(cardValues)
		for i := range 2 * size {
			in.Hands[i%2] = append(in.Hands[i%2], names[d.random.Below(among.values)])
		}
		if !slices.ContainsFunc(qualities, func(has quality) bool { return !has(in) }) {
			found = append(found, in)
		}
	}
	return found
}

// wins has each player win with moves to spare, with the very last move, and one move too late.
func (d dealer) wins() []CardsInput {
	wins := []CardsInput{dealt(1, "5", "7"), dealt(2, "5", "5"), dealt(contestMoves, "12", "34")}
	for _, player := range []cards.Player{cards.A, cards.B} {
		early := d.find(1, spread{3, 6, 7, 30, 60}, wonBy(player), shows(PlaysAfterWin))[0]
		moves := len(early.Turns())
		wins = append(wins, early)
		for _, allowed := range []int{moves, moves - 1, moves + 1} {
			wins = append(wins, CardsInput{allowed, early.Hands})
		}
	}
	return wins
}

func drawn(in CardsInput) bool {
	_, won := noSlip.play(in, nil).Winner()
	return !won
}

func wonBy(player cards.Player) quality {
	return func(in CardsInput) bool { return len(noSlip.play(in, nil).Hands[player]) == 0 }
}

func shows(slip Slip) quality {
	return func(in CardsInput) bool { return slip.Answer(in) != in.Answer() }
}

func longestCapture(size int) quality {
	return func(in CardsInput) bool {
		longest := 0
		noSlip.play(in, func(turn Turn) { longest = max(longest, len(turn.Taken)) })
		return longest == size
	}
}
