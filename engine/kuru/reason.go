package kuru

import "slices"

// Deduction is a step in the solution of an Extended puzzle.
type Deduction struct {
	Move
	Before, After Notes
	// Chain leads from a supposition to its dead end.
	Chain []Deduction
}

// reasoner solves an Extended puzzle as a person does: in pencil, and always by the easiest tactic that helps.
type reasoner struct {
	Puzzle
	numbers []int // of the statements that it may use
	// animals is the order in which it looks at them. Where there is a solution it is that,
	// so that a puzzle takes the same steps however its animals are named.
	animals  []int
	solvable bool

	crossing, combining []Move
}

// newReasoner takes the one solution, or nil for a puzzle without.
func newReasoner(p Puzzle, numbers []int, solution Order) *reasoner {
	r := &reasoner{Puzzle: p, numbers: numbers, animals: solution, solvable: solution != nil}
	if !r.solvable {
		r.animals = upTo(p.Doors)
	}
	r.crossing = r.crossingMoves()
	return r
}

// upTo is 1, 2, 3 and so on.
func upTo(last int) []int {
	numbers := make([]int, last)
	for i := range numbers {
		numbers[i] = i + 1
	}
	return numbers
}

// workOut returns just the steps that it takes to settle every place or to reach a dead end, or else nil.
func (r *reasoner) workOut() []Deduction {
	blank := BlankNotes(r.Doors)
	notes := blank
	steps := r.advance(&notes, Master)
	for !r.finished(&notes) {
		step, found := r.suppose(notes)
		if !found && !r.solvable {
			return nil
		}
		if !found {
			step = r.lookUp(notes)
		}
		step.play(&notes)
		steps = append(append(steps, step), r.advance(&notes, Master)...)
	}
	return trim(blank, steps, r.finished)
}

// finished is not fooled by a full order that a statement has yet to be held against.
func (r *reasoner) finished(n *Notes) bool {
	if r.solvable {
		return n.solved()
	}
	return n.Impossible()
}

// advance plays the moves of up to a difficulty, Master at most, until none helps.
func (r *reasoner) advance(notes *Notes, limit Difficulty) (steps []Deduction) {
	for !r.finished(notes) {
		move := playFirst(r.crossing, notes)
		if move == nil && limit > Expert {
			if r.combining == nil {
				r.combining = r.combiningMoves()
			}
			move = playFirst(r.combining, notes)
		}
		if move == nil {
			break
		}
		steps = append(steps, Deduction{Move: *move})
	}
	return steps
}

// playFirst plays the first move that changes the notes, if there is one.
func playFirst(moves []Move, notes *Notes) *Move {
	before := *notes
	for i := range moves {
		moves[i].play(notes)
		if *notes != before {
			return &moves[i]
		}
	}
	return nil
}

// lookUp takes the first open place's animal from the solution.
func (r *reasoner) lookUp(notes Notes) Deduction {
	place := (notes.everywhere() &^ notes.Settled).List()[0]
	return Deduction{Move: Move{Tactic: Searched, Place: place, Animal: r.animals[place-1]}}
}

// play makes the step on any notes, which may know too little for it to cross anything out.
func (d *Deduction) play(notes *Notes) {
	if d.Tactic == Supposed {
		supposed := d.Supposing(*notes)
		if !reaches(supposed, d.Chain, (*Notes).Impossible) {
			return
		}
	}
	d.Move.play(notes)
}

func reaches(notes Notes, steps []Deduction, goal func(*Notes) bool) bool {
	for i := 0; i < len(steps) && !goal(&notes); i++ {
		steps[i].play(&notes)
	}
	return goal(&notes)
}

// trim drops the steps that a goal can be reached without, the hardest first, and gives the rest their notes.
func trim(start Notes, steps []Deduction, goal func(*Notes) bool) []Deduction {
	for difficulty := Legend; difficulty >= Expert; difficulty-- {
		for i := range slices.Backward(steps) {
			if steps[i].Tactic.Difficulty() == difficulty && reachesWithout(start, steps, i, goal) {
				steps = slices.Delete(steps, i, i+1)
			}
		}
	}
	notes := start
	for i := range steps {
		step := &steps[i]
		step.Before = notes
		step.play(&notes)
		step.After = notes
		if step.Tactic == Supposed {
			step.Chain = trim(step.Supposing(step.Before), step.Chain, (*Notes).Impossible)
		}
	}
	return slices.DeleteFunc(steps, func(d Deduction) bool { return d.After == d.Before })
}

func reachesWithout(notes Notes, steps []Deduction, skipped int, goal func(*Notes) bool) bool {
	for i := range skipped {
		steps[i].play(&notes)
	}
	return reaches(notes, steps[skipped+1:], goal)
}
