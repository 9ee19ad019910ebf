package kuru

import "slices"

// Explanation proves a verdict.
type Explanation struct {
	Solution
	// Steps settle the places one by one, where there is one solution.
	Steps []Step
	// Deductions take the place of Steps in an Extended puzzle. Where that has no solution,
	// they lead from the Contradiction's statements to a dead end, if a person could find one.
	Deductions []Deduction
	// Freedom is set where there are several solutions, and Contradiction where there is none.
	Freedom       *Freedom
	Contradiction *Contradiction
}

// Explain proves the puzzle's verdict. It fails only with ErrTooLarge.
func (p Puzzle) Explain() (Explanation, error) {
	if p.Doors > MaxExplained {
		return Explanation{}, ErrTooLarge
	}
	if p.Extended() {
		return explainExtended(p), nil
	}
	e := Explanation{Solution: p.Solve()}
	switch e.Verdict {
	case One:
		e.Steps = deduce(p)
	case Several:
		e.Freedom = freedom(p)
	case None:
		e.Contradiction = contradict(p)
	}
	return e, nil
}

func explainExtended(p Puzzle) Explanation {
	e := Explanation{Solution: p.Solve()}
	switch e.Verdict {
	case One:
		e.Deductions = newReasoner(p, p.distinct(), e.Order).workOut()
	case Several:
		e.Freedom = newSearch(p).freedom()
	case None:
		clashing := p.needed(p.distinct(), func(rest Puzzle) bool { return rest.Solve().Verdict == None })
		e.Contradiction = &Contradiction{Statements: clashing}
		e.Deductions = newReasoner(p, clashing, nil).workOut()
	}
	return e
}

// Choice is what the statements about one place leave for it.
type Choice struct {
	Place int
	// Animals holds up to two animals.
	Animals []int
	// Statements are up to three statements that are enough to show it.
	Statements []int
}

// Choices lists the places that some statement of the contest's kinds names, in order.
func (p Puzzle) Choices() []Choice {
	choices := make([]Choice, p.Doors)
	for i, statement := range p.Statements {
		if statement.Kind == OneOf {
			choices[statement.Place-1].narrow(statement, i+1)
		}
	}
	return slices.DeleteFunc(choices, func(c Choice) bool { return c.Place == 0 })
}

func (c *Choice) narrow(s Statement, number int) {
	// A plain statement needs no help from the statements before it.
	saysMore := len(c.Animals) > 1 || len(c.Statements) > 1
	if c.Place == 0 || s.Plain() && saysMore && slices.Contains(c.Animals, s.Animal) {
		*c = Choice{Place: s.Place, Animals: slices.Compact([]int{s.Animal, s.Other}), Statements: []int{number}}
		return
	}
	before := len(c.Animals)
	c.Animals = slices.DeleteFunc(c.Animals, func(animal int) bool { return !s.allows(animal) })
	if len(c.Animals) < before {
		c.Statements = append(c.Statements, number)
	}
}

// Rule is a kind of deduction.
type Rule int

// The rules.
const (
	Told     Rule = iota // one statement names the animal
	Overlap              // two statements have one animal in common
	Taken                // one statement names two animals, and an earlier step used the other
	LastLeft             // every other animal has been used
)

// Step gives one place its animal.
type Step struct {
	Rule          Rule
	Place, Animal int
	Statements    []int
	// Other is the animal that OtherPlace already has, under the rule Taken.
	Other, OtherPlace int
}

// deduce expects a puzzle with one solution. Each of its components then
// has a loop, from which the rest follows, apart from at most one lone animal.
func deduce(p Puzzle) []Step {
	steps := make([]Step, 0, p.Doors)
	wanting := make([][]Choice, p.Doors+1) // by animal
	for _, c := range p.Choices() {
		if len(c.Animals) == 2 {
			wanting[c.Animals[0]] = append(wanting[c.Animals[0]], c)
			wanting[c.Animals[1]] = append(wanting[c.Animals[1]], c)
			continue
		}
		step := Step{Rule: Told, Place: c.Place, Animal: c.Animals[0], Statements: c.Statements}
		if len(c.Statements) > 1 {
			step.Rule = Overlap
		}
		steps = append(steps, step)
	}
	// What the steps leave of the sum 1..n is the last place, and the last animal.
	last := Step{Rule: LastLeft, Place: p.Doors * (p.Doors + 1) / 2, Animal: p.Doors * (p.Doors + 1) / 2}
	for i := 0; i < len(steps); i++ {
		known := steps[i]
		last.Place -= known.Place
		last.Animal -= known.Animal
		for _, c := range wanting[known.Animal] {
			if c.Place != known.Place {
				steps = append(steps, Step{
					Rule: Taken, Place: c.Place, Animal: c.Animals[0] + c.Animals[1] - known.Animal,
					Statements: c.Statements, Other: known.Animal, OtherPlace: known.Place,
				})
			}
		}
	}
	if len(steps) < p.Doors {
		steps = append(steps, last)
	}
	return steps
}
