package stones

import (
	"cmp"
	"slices"
)

// Idea is a kind of reasoning. Its values are stored.
type Idea string

// Ideas that say which stones count together.
const (
	PairUp    Idea = "pair_up"    // sliding stones pair from the right
	LoneStone Idea = "lone_stone" // the same, and the stone left over has the gap before it
	Mate      Idea = "mate"       // jumping stones pair by their distances
)

// Ideas that find a move.
const (
	Follow      Idea = "follow"       // the opponent widened a gap, so narrow it back
	Close       Idea = "close"        // one gap is open
	Equalise    Idea = "equalise"     // two are open
	Balance     Idea = "balance"      // three are open, and their XOR must become 0
	LongBalance Idea = "long_balance" // the same with four or more
	Widen       Idea = "widen"        // no gap may be narrowed to win, so one must grow
	MendPair    Idea = "mend_pair"    // a jumping stone changes what its pair is worth
	NewPartner  Idea = "new_partner"  // no such move wins, so the stones must pair differently
)

// Ideas lists them all, the lightest first.
var Ideas = []Idea{Follow, Close, PairUp, Equalise, LoneStone, Balance, LongBalance, Mate, Widen, MendPair, NewPartner}

var weights = map[Idea]int{
	Follow: 1, Close: 2, PairUp: 2, Equalise: 3, LoneStone: 4, Balance: 5, LongBalance: 6,
	Mate: 7, Widen: 8, MendPair: 9, NewPartner: 10,
}

// Weight is 1 for a step that anybody sees, and 10 for the hardest.
func (i Idea) Weight() int { return weights[i] }

// Step is a winning move, as a person finds it.
type Step struct {
	Idea Idea
	// Before is the position that Last, if there was a move, has led to.
	Before Position
	Last   *Move
	Move   Move
	// From is the pair of the stone that moves, and To its pair afterwards.
	From, To Pair
	// Others are the rest of the pairs afterwards. Their values XOR to that of To.
	Others []Pair
}

// Explain finds the winning move that takes the lightest idea, if the position has one. The last move may be nil.
func (t Task) Explain(p Position, last *Move) (step Step, wins bool) {
	var steps []Step
	for _, move := range t.Wins(p) {
		steps = append(steps, t.Rules.stepOf(p, last, move))
	}
	if steps == nil {
		return Step{}, false
	}
	return slices.MinFunc(steps, func(a, b Step) int { return cmp.Compare(a.Idea.Weight(), b.Idea.Weight()) }), true
}

func (r Rules) stepOf(p Position, last *Move, move Move) Step {
	step := Step{Before: p, Last: last, Move: move}
	var unmoved []Pair
	step.From, unmoved = takePair(r.Pairs(p), move.From)
	step.To, step.Others = takePair(r.Pairs(p.After(move)), move.To)
	switch {
	case r == Jumping && slices.Equal(unmoved, step.Others):
		step.Idea = MendPair
	case r == Jumping:
		step.Idea = NewPartner
	case move.From == step.From.Left:
		step.Idea = Widen
	case last != nil && last.To == step.From.Left && last.Steps() == move.Steps():
		step.Idea = Follow
	default:
		step.Idea = narrowing(unmoved)
	}
	return step
}

// takePair separates the pair that has a stone from the rest.
func takePair(pairs []Pair, square int) (pair Pair, rest []Pair) {
	i := slices.IndexFunc(pairs, func(pair Pair) bool { return pair.Left == square || pair.Right == square })
	pair = pairs[i]
	return pair, slices.Delete(pairs, i, i+1)
}

// narrowing is the idea of a move that narrows one gap to suit the others.
func narrowing(others []Pair) Idea {
	open := 0
	for _, pair := range others {
		if pair.Value > 0 {
			open++
		}
	}
	switch open {
	case 0:
		return Close
	case 1:
		return Equalise
	case 2:
		return Balance
	}
	return LongBalance
}

// Pairing is the idea that sorts a task's stones into pairs. Two stones or fewer that slide need none.
func (t Task) Pairing() (idea Idea, needed bool) {
	switch {
	case t.Rules == Jumping:
		return Mate, true
	case len(t.Start)%2 == 1:
		return LoneStone, len(t.Start) > 1
	}
	return PairUp, len(t.Start) > 2
}

// Solve plays the task against the bot, up to its resignation.
func (t Task) Solve() (steps []Step) {
	p := t.Start
	var last *Move
	for toPlay := t.MovesToWin(); ; {
		step, wins := t.Explain(p, last)
		if !wins {
			return steps
		}
		steps = append(steps, step)
		p = p.After(step.Move)
		if len(steps) == toPlay || p.Over() {
			return steps
		}
		last = new(t.Rules.Reply(p))
		p = p.After(*last)
	}
}
