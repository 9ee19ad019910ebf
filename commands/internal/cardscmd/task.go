package cardscmd

import (
	"slices"
	"strconv"
	"strings"

	"pondbot/commands/internal/text"
	"pondbot/engine/cards"
	"pondbot/engine/round"
)

// task is a short deal with every move played.
type task struct {
	cards.Deal
	moves []cards.Move
	// before is the position a move earlier than the answer.
	before, answer cards.Position
}

// shapes says what each difficulty deals, and how many captures its moves must have.
var shapes = map[round.Difficulty]struct{ cards, values, moves, captures int }{
	round.Easy:   {cards: 4, values: 5, moves: 5, captures: 1},
	round.Medium: {cards: 5, values: 6, moves: 9, captures: 2},
	round.Hard:   {cards: 6, values: 7, moves: 15, captures: 4},
}

// newTask deals until the game lasts and has enough captures of three cards or more,
// whose order matters.
func newTask(seed uint64, difficulty round.Difficulty) task {
	shape := shapes[difficulty]
	for ; ; seed = round.NextSeed(seed) {
		deal := cards.Random(shape.cards, shape.values, seed)
		deal.Moves = int64(shape.moves)
		t := work(deal)
		captures := slices.DeleteFunc(slices.Clone(t.moves), func(m cards.Move) bool { return len(m.Taken) < 3 })
		if _, won := t.answer.Winner(); !won && len(captures) == shape.captures {
			return t
		}
	}
}

func work(deal cards.Deal) task {
	t := task{Deal: deal, answer: cards.Position{Hands: deal.Hands}}
	for won := false; !won && t.answer.Moves < deal.Moves; _, won = t.answer.Winner() {
		next, move := t.answer.Next()
		t.before, t.answer, t.moves = t.answer, next, append(t.moves, move)
	}
	return t
}

// writeTask is chat input on one line, with semicolons for the line breaks.
func writeTask(deal cards.Deal) string {
	t := tell(text.English, deal)
	return strconv.FormatInt(deal.Moves, 10) + "; " + t.pile(deal.Hands[cards.A]) + " 0; " + t.pile(deal.Hands[cards.B]) + " 0"
}

func readTask(written string) task {
	deal, err := cards.ParseCasual(strings.NewReader(strings.ReplaceAll(written, ";", "\n")))
	if err != nil {
		panic(err) // only writeTask makes tasks
	}
	return work(deal)
}

// piles is an answer: A's hand, B's hand and the table.
type piles [3]cards.Pile

func pilesOf(p cards.Position) piles { return piles{p.Hands[cards.A], p.Hands[cards.B], p.Table} }

func (p piles) position() cards.Position {
	return cards.Position{Hands: [2]cards.Pile{p[0], p[1]}, Table: p[2]}
}

func (p piles) String() string { return p[0].String() + "/" + p[1].String() + "/" + p[2].String() }

func readPiles(written string) (p piles) {
	for i, part := range strings.SplitN(written, "/", len(p)) {
		p[i], _ = cards.ParsePile(part) // only String makes these
	}
	return p
}

func (p piles) equal(other piles) bool { return p.String() == other.String() }

func (p piles) sorted() piles {
	for i, pile := range p {
		p[i] = slices.Sorted(slices.Values(pile))
	}
	return p
}

func (p piles) deck() piles { return piles{slices.Concat(p[:]...)}.sorted() }

// slip names what went wrong in a wrong answer, in terms that no disguise changes.
func (t task) slip(given piles) round.Mistake {
	right, after := pilesOf(t.answer), t.answer
	if _, won := after.Winner(); !won {
		after, _ = after.Next()
	}
	switch {
	case !given.deck().equal(right.deck()):
		return round.Mistake{Kind: "deck"}
	case given.sorted().equal(right.sorted()):
		return round.Mistake{Kind: "order"}
	case given.equal(pilesOf(t.before)) || given.equal(pilesOf(after)):
		return round.Mistake{Kind: "count"}
	}
	return round.Mistake{Kind: "capture"}
}
