package deduce

import (
	"slices"

	"pondbot/engine/frogs"
)

// Step is one thought on the way to the code.
type Step struct {
	Idea Idea
	// Rows has the indexes of those that it reads. Tallies has the counts that it uses, as they stood Before.
	Rows    []int
	Tallies []Tally
	// Learnt is what the idea shows. After also has what plainly goes with that, such as the last colour of a place.
	Before, Learnt, After Notes
	// Trial is set for a supposition.
	Trial *Trial
}

// Trial follows a supposition until it fails.
type Trial struct {
	// Supposed has one mark, and Start is the notes with it.
	Supposed, Start Notes
	Steps           []Step
	// End is the notes that show the Conflict.
	End      Notes
	Conflict Conflict
}

// Solve finds the code, always by the lightest idea that tells anything. It leaves out the steps that led nowhere.
func Solve(t Task) []Step {
	steps, _ := newSolver(t).solve(TryAll.Weight(), t.Size.Pegs*t.Size.Colours*2)
	return steps
}

type solver struct {
	task  Task
	size  frogs.Size
	grid  Set
	clues []clue
	order order
	rules []rule
}

func newSolver(t Task) *solver {
	s := &solver{task: t, size: t.Size, grid: wholeGrid(t.Size), clues: t.clues(), order: orderOf(t)}
	s.rules = s.allRules()
	return s
}

// A move is a step before it is written out: a rule, or else a supposition with the moves that refute it.
type move struct {
	rule     *rule
	supposed Notes
	chain    []move
}

// solve gives up if it needs a heavier idea, or more suppositions, than it may use.
func (s *solver) solve(heaviest, suppositions int) (steps []Step, solved bool) {
	var moves []move
	for notes := (Notes{}); !s.complete(notes); {
		next, found := s.firstRule(notes, heaviest)
		if !found && suppositions > 0 {
			suppositions--
			next, found = s.bestSupposition(notes, heaviest)
		}
		if !found && heaviest < TryAll.Weight() {
			return nil, false
		}
		if !found {
			next = s.tryAll(notes)
		}
		moves = append(moves, next)
		notes = notes.with(s.size, s.learn(notes, next))
	}
	steps, _ = s.write(Notes{}, s.prune(Notes{}, moves, s.complete), s.complete)
	return steps, true
}

func (s *solver) complete(n Notes) bool { return n.Places.Yes.Len() == s.size.Pegs }

func (s *solver) firstRule(n Notes, heaviest int) (m move, found bool) {
	for i := range s.rules {
		if r := &s.rules[i]; r.learn(n) != (Notes{}) {
			return move{rule: r}, r.idea.Weight() <= heaviest
		}
	}
	return move{}, false
}

// tryAll settles the first place that is open.
func (s *solver) tryAll(n Notes) move {
	first := slices.IndexFunc(s.order.places, func(place int) bool { return n.Places.Yes&wholeLine(place) == 0 })
	answer := PlacesOf(s.task.Code()) & wholeLine(s.order.places[first])
	return move{rule: &rule{idea: TryAll, learn: func(n Notes) Notes {
		return Notes{Places: Marks{Yes: n.Places.open(answer)}}
	}}}
}

// learn returns no marks if the move does not work on these notes.
func (s *solver) learn(n Notes, m move) Notes {
	if m.rule != nil {
		return m.rule.learn(n)
	}
	if !n.leavesOpen(m.supposed) || !s.reaches(n.with(s.size, m.supposed), m.chain, s.impossible) {
		return Notes{}
	}
	return m.supposed.opposite()
}

// reaches reports whether some moves lead from the notes to a goal.
func (s *solver) reaches(n Notes, moves []move, goal func(Notes) bool) bool {
	for _, m := range moves {
		if goal(n) {
			return true
		}
		n = n.with(s.size, s.learn(n, m))
	}
	return goal(n)
}

// prune drops each move that the goal is reached without, the last first.
func (s *solver) prune(n Notes, moves []move, goal func(Notes) bool) []move {
	for i := range slices.Backward(moves) {
		if without := slices.Concat(moves[:i], moves[i+1:]); s.reaches(n, without, goal) {
			moves = without
		}
	}
	return moves
}

// write plays moves up to a goal, and returns their steps and the last notes.
func (s *solver) write(n Notes, moves []move, goal func(Notes) bool) ([]Step, Notes) {
	var steps []Step
	for _, m := range moves {
		step := Step{Before: n, Learnt: s.learn(n, m)}
		if goal(n) || step.Learnt == (Notes{}) {
			continue
		}
		if m.rule == nil {
			step.Trial = s.writeTrial(n, m)
			step.Idea = supposing(len(step.Trial.Steps))
		} else {
			step.Idea = m.rule.idea
			step.Rows = m.rule.rows
			if m.rule.tallies != nil {
				step.Tallies = m.rule.tallies(n)
			}
		}
		n = n.with(s.size, step.Learnt)
		step.After = n
		steps = append(steps, step)
	}
	return steps, n
}
