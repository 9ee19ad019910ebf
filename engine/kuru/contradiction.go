package kuru

import "slices"

// Contradiction is a set of statements that cannot all hold, from which none can be dropped.
// Between them they leave its places one animal too few: a single place may be left with none.
type Contradiction struct {
	Statements []int
	// Choices is what these statements alone leave for each place that they name.
	Choices []Choice
	// Animals is every animal in Choices, in order.
	Animals []int
}

// contradict expects a puzzle with no solution.
func contradict(p Puzzle) *Contradiction {
	kept := suspects(p)
	// Dropping statements never makes a contradiction, so one found needed stays needed.
	trial := Puzzle{Doors: p.Doors}
	for i := range slices.Backward(kept) {
		trial.Statements = p.pick(p.pick(trial.Statements[:0], kept[:i]), kept[i+1:])
		if _, possible := peel(trial); !possible {
			kept = slices.Delete(kept, i, i+1)
		}
	}
	trial.Statements = p.pick(nil, kept)
	c := &Contradiction{Statements: kept, Choices: trial.Choices()}
	for _, choice := range c.Choices {
		for i, number := range choice.Statements {
			choice.Statements[i] = kept[number-1]
		}
		c.Animals = append(c.Animals, choice.Animals...)
	}
	slices.Sort(c.Animals)
	c.Animals = slices.Compact(c.Animals)
	return c
}

// suspects lists statements that cannot all hold, at most two a door: those of
// a place with nothing left, or else those of the places that peeling does not remove.
func suspects(p Puzzle) []int {
	g, _ := peel(p)
	var numbers []int
	for _, choice := range p.Choices() {
		if len(choice.Animals) == 0 {
			return choice.Statements
		}
		if g.edges[choice.Place].animal == 0 {
			numbers = append(numbers, choice.Statements...)
		}
	}
	slices.Sort(numbers)
	return numbers
}

// pick appends the statements with the given numbers.
func (p Puzzle) pick(statements []Statement, numbers []int) []Statement {
	for _, number := range numbers {
		statements = append(statements, p.Statements[number-1])
	}
	return statements
}
