package grade

import (
	"fmt"
	"slices"
	"testing"
)

// kuruSolver strikes out what is certain and then looks for a matching. Each field is one pupil's mistake.
type kuruSolver struct {
	lastStatementWins, unitesStatements, comparesPairsInOrder  bool
	unnamedMeansSeveral, stuckMeansSeveral, lonelyAnimalIsSure bool
	leavesAtContradiction, printsInverse, ignoresPlainClash    bool
	rounds, room                                               int
}

func (s kuruSolver) run(c console) {
	for range c.number() {
		fmt.Fprintln(c, s.solve(s.read(c)))
	}
}

// read gives the animals that each place allows, which is nil for a place that is not named.
func (s kuruSolver) read(c console) [][]int {
	allowed, statements := make([][]int, c.number()), c.number()
	if s.room > 0 && len(allowed) >= s.room {
		panic("index out of range")
	}
	for range statements {
		said, place := make([]int, c.number()), c.number()-1
		for i := range said {
			said[i] = c.number()
		}
		switch before := allowed[place]; {
		case before == nil, s.lastStatementWins, s.ignoresPlainClash && len(said) == 1:
			allowed[place] = said
		case s.unitesStatements:
			allowed[place] = slices.Compact(slices.Sorted(slices.Values(append(before, said...))))
		case s.comparesPairsInOrder && len(before) == 2 && before[0] == said[len(said)-1]:
			allowed[place] = before[:1]
		default:
			allowed[place] = slices.DeleteFunc(before, func(animal int) bool { return !slices.Contains(said, animal) })
		}
		if s.leavesAtContradiction && len(allowed[place]) == 0 {
			break
		}
	}
	return allowed
}

func (s kuruSolver) solve(allowed [][]int) string {
	order, placeOf := s.deduce(allowed)
	var open, unnamed []int
	for place, animals := range allowed {
		if animals == nil {
			unnamed = append(unnamed, place)
		} else if order[place] == 0 {
			open = append(open, place)
		}
	}
	holder := make([]int, len(allowed)+1)
	for _, place := range open {
		isUnplaced := func(animal int) bool { return placeOf[animal] == 0 }
		stuck := s.stuckMeansSeveral && slices.ContainsFunc(allowed[place], isUnplaced)
		if !stuck && !match(allowed, place, holder, slices.Clone(placeOf)) {
			return "Nema reseni"
		}
	}
	if len(open) > 0 || len(unnamed) > 1 || len(unnamed) == 1 && s.unnamedMeansSeveral {
		return "Vice reseni"
	}
	for _, place := range unnamed {
		order[place] = 1 + slices.Index(placeOf[1:], 0)
		placeOf[order[place]] = place + 1
	}
	if s.printsInverse {
		order = placeOf[1:]
	}
	text := fmt.Sprint(order)
	return text[1 : len(text)-1]
}

// deduce settles places round by round. Both of its results count from 1.
func (s kuruSolver) deduce(allowed [][]int) (order, placeOf []int) {
	order, placeOf = make([]int, len(allowed)), make([]int, len(allowed)+1)
	wanting, next := make([][]int, len(allowed)+1), make([]int, len(allowed))
	for place, animals := range allowed {
		next[place] = place
		for _, animal := range animals {
			wanting[animal] = append(wanting[animal], place)
		}
	}
	for round := 1; len(next) > 0 && round != s.rounds; round++ {
		places := next
		next = nil
		for _, place := range places {
			isPlaced := func(animal int) bool { return placeOf[animal] != 0 }
			free := slices.DeleteFunc(slices.Clone(allowed[place]), isPlaced)
			lonely := slices.IndexFunc(free, func(animal int) bool { return len(wanting[animal]) == 1 })
			if s.lonelyAnimalIsSure && lonely >= 0 {
				free = free[lonely : lonely+1]
			}
			if order[place] == 0 && len(free) == 1 {
				order[place], placeOf[free[0]] = free[0], place+1
				next = append(next, wanting[free[0]]...)
			}
		}
	}
	return order, placeOf
}

func match(allowed [][]int, place int, holder, seen []int) bool {
	for _, animal := range allowed[place] {
		if seen[animal] == 0 {
			seen[animal] = 1
			if holder[animal] == 0 || match(allowed, holder[animal]-1, holder, seen) {
				holder[animal] = place + 1
				return true
			}
		}
	}
	return false
}

// backtracking stops at so many solutions.
func backtracking(enough int) fake {
	return func(c console) {
		for range c.number() {
			if solutions := backtrack(kuruSolver{}.read(c), enough); len(solutions) == 1 {
				c.println(solutions[0]...)
			} else {
				fmt.Fprintln(c, []string{"Nema reseni", "", "Vice reseni"}[len(solutions)])
			}
		}
	}
}

// backtrack tries the places in order.
func backtrack(allowed [][]int, enough int) (solutions [][]int) {
	used, steps := make([]bool, len(allowed)+1), 0
	var search func(order []int)
	search = func(order []int) {
		if len(order) == len(allowed) {
			solutions = append(solutions, slices.Clone(order))
			return
		}
		for animal := 1; animal <= len(allowed) && len(solutions) < enough; animal++ {
			steps++
			if steps > 600_000 {
				panic(errTooSlow)
			}
			if may := allowed[len(order)]; !used[animal] && (may == nil || slices.Contains(may, animal)) {
				used[animal] = true
				search(append(order, animal))
				used[animal] = false
			}
		}
	}
	search(nil)
	return solutions
}

func TestKuruSolutions(t *testing.T) {
	t.Parallel()
	prove(t, Kuru, Options{}, []solution{
		{"deduction and matching", kuruSolver{}.run, allRight, "", ""},
		{"the last statement wins", kuruSolver{lastStatementWins: true}.run,
			".WWWWWWW.W", "1 2 is the only one", "{Input 1\n2 2\n"},
		{"unites statements", kuruSolver{unitesStatements: true}.run, ".WWWWWWW.W", "statement 1 says so", ""},
		{"compares pairs in order", kuruSolver{comparesPairsInOrder: true}.run, "..WWWWW..W", "fits, but so does", ""},
		{"a plain statement overrules", kuruSolver{ignoresPlainClash: true}.run,
			"..WW.W....", "breaks statement 1", ""},
		{"an unnamed door means several", kuruSolver{unnamedMeansSeveral: true}.run,
			".W.WWWWW.W", "the only one left", "{Input 1\n2 1\n"},
		{"being stuck means several", kuruSolver{stuckMeansSeveral: true}.run,
			"...WWWW.W.", "leave only animals 2 and 3 for doors 1, 2 and 3", ""},
		{"an animal named once is sure", kuruSolver{lonelyAnimalIsSure: true}.run,
			"...WWWW..W", "fits, but so does", "{Input 1\n2 1\n"},
		{"stops reading at a contradiction", kuruSolver{leavesAtContradiction: true}.run,
			"..C.CCC...", "Given the last puzzle alone", "{Input 2\n"},
		{"prints the inverse", kuruSolver{printsInverse: true}.run, "WW.WWWWWWW", "each animal's door", ""},
		{"a hundred rounds of deduction", kuruSolver{rounds: 100}.run,
			".......W..", "is the only one", "{Input 1\n100 100\n"},
		{"an array one too short", kuruSolver{room: 1000}.run, ".......CCC", "outside its array", "{Input 1\n1000 "},
		{"backtracking", backtracking(2), "......SSSS", "still running", ""},
		{"stops at the first solution", backtracking(1), "WWWWWWWSSS", "fits, but so does", ""},
		{"prompts", func(c console) { fmt.Fprint(c, "Zadej n: "); kuruSolver{}.run(c) },
			"FFFFFFFFFF", "\"Zadej\" does not belong", ""},
	})
}
