package cards

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/cards"
)

// task is a short deal with every move played.
type task struct {
	cards.Deal
	moves []cards.Move
	// before is the position a move earlier than the answer.
	before, answer cards.Position
}

// shapes says what each difficulty deals, and how many captures its moves must have.
var shapes = map[puzzle.Difficulty]struct{ cards, values, moves, captures int }{
	puzzle.Easy:   {cards: 4, values: 5, moves: 5, captures: 1},
	puzzle.Medium: {cards: 5, values: 6, moves: 9, captures: 2},
	puzzle.Hard:   {cards: 6, values: 7, moves: 15, captures: 4},
}

// Set deals until the game lasts and has enough captures of three cards or more.
func (dealPuzzle) Set(seed uint64, difficulty puzzle.Difficulty) task {
	shape := shapes[difficulty.AtMostHard()]
	for {
		deal := cards.Random(shape.cards, shape.values, seed)
		deal.Moves = int64(shape.moves)
		t := work(deal)
		captures := slices.DeleteFunc(slices.Clone(t.moves), func(m cards.Move) bool { return len(m.Taken) < 3 })
		if _, won := t.answer.Winner(); !won && len(captures) == shape.captures {
			return t
		}
		seed = puzzle.NextSeed(seed)
	}
}

// Instructive is needed because a capture may read the same both ways.
func (dealPuzzle) Instructive(t task) bool { return t.NeedsReversal() }

func work(deal cards.Deal) task {
	t := task{Deal: deal, answer: cards.Position{Hands: deal.Hands}}
	for t.answer.Moves < deal.Moves {
		next, move := t.answer.Next()
		t.before = t.answer
		t.answer = next
		t.moves = append(t.moves, move)
		if _, won := next.Winner(); won {
			break
		}
	}
	return t
}

// String is chat input on one line, with semicolons for the line breaks.
func (t task) String() string {
	words := tell(text.English, t.Deal)
	return fmt.Sprintf("%d; %s 0; %s 0", t.Moves, words.pile(t.Hands[cards.A]), words.pile(t.Hands[cards.B]))
}

func (dealPuzzle) RestoreTask(written string) task { return work(restoreDeal(written)) }

// restoreDeal reads what a task's String wrote.
func restoreDeal(written string) cards.Deal {
	deal, err := cards.ParseCasual(strings.NewReader(strings.ReplaceAll(written, ";", "\n")))
	if err != nil {
		panic(err)
	}
	return deal
}

// A host's own deal stays short enough to work out on paper and to show whole.
const (
	mostRoundCards = mostShown / 2
	mostRoundMoves = 60
)

func (dealPuzzle) ReadTask(c *play.Request, typed string) (task, error) {
	deal, err := format.ReadTyped(c, typed)
	if err != nil {
		return task{}, err
	}
	if deal.PassedOver != "" {
		return task{}, c.Refuse("typed.stray_number", text.Str("word", text.Quote(deal.PassedOver)))
	}
	longest := max(len(deal.Hands[cards.A]), len(deal.Hands[cards.B]))
	if deal.Moves < 1 || deal.Moves > mostRoundMoves || longest > mostRoundCards {
		sizes := c.ToUser.Text("cards.round_size", text.Int("moves", mostRoundMoves), text.Int("cards", mostRoundCards))
		return task{}, play.RefusalWith(show.Message(0, show.Text(sizes), format.Sample()))
	}
	return work(deal), nil
}

func (dealPuzzle) Disguise(t task, rng *rand.Rand) task { return work(t.Disguise(rng)) }

// piles is an answer: A's hand, B's hand and the table.
type piles [3]cards.Pile

func pilesOf(p cards.Position) piles { return piles{p.Hands[cards.A], p.Hands[cards.B], p.Table} }

func (p piles) position() cards.Position {
	return cards.Position{Hands: [2]cards.Pile{p[0], p[1]}, Table: p[2]}
}

func (p piles) equal(other piles) bool { return slices.EqualFunc(p[:], other[:], slices.Equal) }

func (p piles) sorted() piles {
	for i, pile := range p {
		p[i] = slices.Sorted(slices.Values(pile))
	}
	return p
}

func (p piles) deck() piles { return piles{slices.Concat(p[:]...)}.sorted() }

// slip is a kind of wrong answer. Its values are stored.
type slip string

const (
	wrongDeck    slip = "deck"
	wrongOrder   slip = "order"
	wrongCount   slip = "count"
	wrongCapture slip = "capture"
)

// slip names what went wrong in a wrong answer, in terms that no disguise changes.
func (t task) slip(given piles) puzzle.Mistake {
	right := pilesOf(t.answer)
	after := t.answer
	if _, won := after.Winner(); !won {
		after, _ = after.Next()
	}
	switch {
	case !given.deck().equal(right.deck()):
		return puzzle.Mistake{Kind: string(wrongDeck)}
	case given.sorted().equal(right.sorted()):
		return puzzle.Mistake{Kind: string(wrongOrder)}
	case given.equal(pilesOf(t.before)) || given.equal(pilesOf(after)):
		return puzzle.Mistake{Kind: string(wrongCount)}
	}
	return puzzle.Mistake{Kind: string(wrongCapture)}
}
