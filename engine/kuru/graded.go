package kuru

import (
	"slices"

	"pondbot/engine/internal/draw"
)

const (
	// fewestCombinations keeps a Master from being an Expert with one twist.
	fewestCombinations = 2
	// mostSuppositions keeps a Legend a puzzle, and not a chore.
	mostSuppositions = 2
	// spareStatements is how many more statements than doors fit a phone.
	spareStatements = 2
)

// drawnKinds is the mix in which statements are drawn.
var drawnKinds = [...]Kind{OneOf, OneOf, Not, Not, Not, Before, Before, Before, NextTo, NextTo}

// drawGraded draws minimal puzzles until one needs just the reasoning of a difficulty.
func drawGraded(doors int, difficulty Difficulty, random draw.Stream) Puzzle {
	for {
		solution := Order(random.Order(doors))
		if p := drawMinimal(solution, random); wellMixed(p) && needs(p, solution, difficulty) {
			return p
		}
	}
}

// drawMinimal adds true statements until no other order fits, and then drops those that are not needed.
func drawMinimal(solution Order, random draw.Stream) Puzzle {
	p := Puzzle{Doors: len(solution)}
	fitting := newSearch(p).two()
	for len(fitting) > 1 {
		statement := drawStatement(solution, random)
		p.Statements = append(p.Statements, statement)
		if !statement.Met(fitting[0]) || !statement.Met(fitting[1]) {
			fitting = newSearch(p).two()
		}
	}
	kept := p.needed(random.Order(len(p.Statements)), func(rest Puzzle) bool { return len(newSearch(rest).two()) == 1 })
	p.Statements = p.pick(nil, kept)
	return p
}

// drawStatement draws one that is true of a solution.
func drawStatement(solution Order, random draw.Stream) Statement {
	kind := drawnKinds[random.Below(len(drawnKinds))]
	i := random.Below(len(solution))
	j := (i + 1 + random.Below(len(solution)-1)) % len(solution) // any other index
	switch kind {
	case OneOf:
		return Statement{Kind: OneOf, Place: i + 1, Animal: solution[i], Other: solution[j]}.sorted()
	case Not:
		return Statement{Kind: Not, Place: i + 1, Animal: solution[j], Other: solution[j]}
	case Before:
		return Statement{Kind: Before, Animal: solution[min(i, j)], Other: solution[max(i, j)]}
	}
	first := random.Below(len(solution) - 1)
	return Statement{Kind: NextTo, Animal: solution[first], Other: solution[first+1]}.sorted()
}

// wellMixed reports whether a puzzle fits a phone, and has statements about both order and neighbours.
func wellMixed(p Puzzle) bool {
	has := func(kind Kind) bool {
		return slices.ContainsFunc(p.Statements, func(s Statement) bool { return s.Kind == kind })
	}
	return len(p.Statements) <= p.Doors+spareStatements && has(Before) && has(NextTo)
}

// needs reports whether a puzzle falls to the tactics of a difficulty, and not to those below.
func needs(p Puzzle, solution Order, difficulty Difficulty) bool {
	r := newReasoner(p, upTo(len(p.Statements)), solution)
	notes := BlankNotes(p.Doors)
	r.advance(&notes, Expert)
	if notes.solved() || difficulty == Expert {
		return notes.solved() && difficulty == Expert
	}
	r.advance(&notes, Master)
	if difficulty == Master {
		return notes.solved() && count(r.workOut(), Master) >= fewestCombinations
	}
	return !r.fallsToGlances(notes) && followable(r.workOut())
}

// count is how many steps are of a difficulty.
func count(steps []Deduction, difficulty Difficulty) (found int) {
	for _, step := range steps {
		if step.Tactic.Difficulty() == difficulty {
			found++
		}
	}
	return found
}

// fallsToGlances reports whether suppositions that fail within a step are enough.
// Those are no more than two statements combined.
func (r *reasoner) fallsToGlances(notes Notes) bool {
	for !notes.solved() {
		before := notes
		for _, step := range r.failing(before) {
			if len(step.Chain) <= 1 {
				step.Move.play(&notes)
			}
		}
		if notes == before {
			return false
		}
		r.advance(&notes, Master)
	}
	return true
}

// followable reports whether a solution has few suppositions, all of them short.
func followable(steps []Deduction) bool {
	tooHard := func(d Deduction) bool { return d.Tactic == Searched || len(d.Chain) > shortChain }
	return count(steps, Legend) <= mostSuppositions && !slices.ContainsFunc(steps, tooHard)
}
