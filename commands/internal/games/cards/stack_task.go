package cards

import (
	"math/rand/v2"
	"slices"

	"pondbot/commands/internal/paste"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/cards"
)

// stackTask is written as both hands, each ended by 0, with a semicolon between.
type stackTask struct{ cards.Stack }

// luckiest is the most orders of a task that may win: one in so many.
const luckiest = 5

const stackExample = "1 2 2 3 0\n1 3 3 2 0\n"

var stackFormat = paste.Format[cards.Deal]{Parse: cards.ParseCasual, Example: stackExample}

var stackShapes = map[puzzle.Difficulty]struct{ cards, values, oneIn int }{
	puzzle.Easy:   {cards: 5, values: 5, oneIn: luckiest},
	puzzle.Medium: {cards: 6, values: 6, oneIn: 15},
	puzzle.Hard:   {cards: 7, values: 6, oneIn: 60},
}

var stackGrades = map[puzzle.Difficulty]cards.Grade{
	puzzle.Expert: cards.Expert,
	puzzle.Master: cards.Master,
	puzzle.Legend: cards.Legend,
}

func (stackPuzzle) Set(seed uint64, difficulty puzzle.Difficulty) stackTask {
	if grade, graded := stackGrades[difficulty]; graded {
		return stackTask{cards.GradedStack(grade, seed)}
	}
	shape := stackShapes[difficulty]
	return stackTask{cards.RandomStack(shape.cards, shape.values, shape.oneIn, seed)}
}

func (t stackTask) teller(say text.Language) teller { return tell(say, cards.Deal(t.Stack)) }

func (t stackTask) String() string {
	words := t.teller(text.English)
	return words.pile(t.Hands[cards.A]) + " 0; " + words.pile(t.Hands[cards.B]) + " 0"
}

func (stackPuzzle) RestoreTask(written string) stackTask {
	return stackTask{cards.Stack(restoreDeal(written))}
}

func (stackPuzzle) ReadTask(c *play.Request, typed string) (stackTask, error) {
	deal, err := stackFormat.ReadTyped(c, typed)
	if err != nil {
		return stackTask{}, err
	}
	if deal.Uneven() || len(deal.Hands[cards.A]) > cards.MaxStack || !tell(c.Say, deal).drawable {
		sizes := c.ToUser.Text("stack.task_size", text.Int("cards", cards.MaxStack), text.Int("highest", highestDrawn))
		return stackTask{}, play.RefusalWith(show.Message(0, show.Text(sizes), stackFormat.Sample()))
	}
	t := stackTask{cards.Stack(deal)}
	switch winning, all := t.Orders(); {
	case winning == 0:
		return t, c.Refuse("stack.task_cannot_be_won")
	case winning*luckiest > all:
		return t, c.Refuse("stack.task_too_easy",
			text.Int("winning", winning), text.Int("all", all), text.Int("one_in", luckiest))
	}
	// A host may well type the answer.
	hand := t.Hands[cards.A]
	for t.Wins(hand) {
		c.Rand.Shuffle(len(hand), func(i, j int) { hand[i], hand[j] = hand[j], hand[i] })
	}
	return t, nil
}

func (stackPuzzle) Disguise(t stackTask, rng *rand.Rand) stackTask { return stackTask{t.Disguise(rng)} }

// laid is a move, and the table that it leaves.
type laid struct {
	cards.Move
	table cards.Pile
}

// playOut follows an order until A runs out or takes.
func (t stackTask) playOut(order cards.Pile) (steps []laid) {
	p := cards.Position{Hands: [2]cards.Pile{order, t.Hands[cards.B]}}
	for {
		var move cards.Move
		p, move = p.Next()
		steps = append(steps, laid{move, p.Table})
		if _, won := p.Winner(); won || (move.Player == cards.A && len(move.Taken) > 0) {
			return steps
		}
	}
}

// cardsLaid is how many cards of an order A lays, with one that takes.
func (t stackTask) cardsLaid(order cards.Pile) int { return (len(t.playOut(order)) + 1) / 2 }

// The kinds of mistake, by whose card was still on the table. Their values are stored.
const (
	matchedOwn    = "own"
	matchedRivals = "rival"
)

// mistake names what went wrong in an order that loses, in terms that no disguise changes.
func (t stackTask) mistake(order cards.Pile) puzzle.Mistake {
	steps := t.playOut(order)
	for _, earlier := range slices.Backward(steps[:len(steps)-1]) {
		if earlier.Card == steps[len(steps)-1].Card {
			return puzzle.Mistake{Kind: [...]string{cards.A: matchedOwn, cards.B: matchedRivals}[earlier.Player]}
		}
	}
	panic("a card took without a match")
}

func (stackPuzzle) Mistake(say text.Language, mistake puzzle.Mistake) string {
	if mistake.Kind == matchedOwn {
		return say.Text("stack.mistake_own")
	}
	return say.Text("stack.mistake_rival")
}
