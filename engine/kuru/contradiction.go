package kuru

import "slices"

// Contradiction is a set of statements that cannot all hold, from which none can be dropped.
// Between them they leave its places one animal too few: a single place may be left with none.
// That of an Extended puzzle has only Statements.
type Contradiction struct {
	Statements []int
	// Choices is what these statements alone leave for each place that they name.
	Choices []Choice
	// Animals is every animal in Choices, in order.
	Animals []int
}

// contradict expects a puzzle with no solution.
func contradict(p Puzzle) *Contradiction {
	kept := p.needed(suspects(p), func(rest Puzzle) bool {
		_, possible := peel(rest)
		return !possible
	})
	trial := Puzzle{Doors: p.Doors, Statements: p.pick(nil, kept)}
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

// needed drops numbered statements, last first, for as long as the rest are enough for some purpose.
// Dropping others never makes up for a statement, so one found needed stays needed.
func (p Puzzle) needed(numbers []int, enough func(rest Puzzle) bool) []int {
	rest := Puzzle{Doors: p.Doors}
	for i := range slices.Backward(numbers) {
		rest.Statements = p.pick(rest.Statements[:0], numbers[:i])
		rest.Statements = p.pick(rest.Statements, numbers[i+1:])
		if enough(rest) {
			numbers = slices.Delete(numbers, i, i+1)
		}
	}
	return numbers
}

// distinct numbers the statements that do not repeat an earlier one.
func (p Puzzle) distinct() (numbers []int) {
	seen := map[Statement]bool{}
	for i, statement := range p.Statements {
		if !seen[statement] {
			numbers = append(numbers, i+1)
		}
		seen[statement] = true
	}
	return numbers
}

// pick appends the statements with the given numbers.
func (p Puzzle) pick(statements []Statement, numbers []int) []Statement {
	for _, number := range numbers {
		statements = append(statements, p.Statements[number-1])
	}
	return statements
}
