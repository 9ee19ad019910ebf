package main

import (
	"fmt"
	"slices"

	"pondbot/engine/frogs/internal/rules"
)

// An effort holds the search options of the same names. The zero effort is exact, with no cap.
type effort struct{ cap, width, breadth int }

// efforts reproduce the committed books. Boards that are not named here are solved exactly.
var efforts = map[string]effort{
	// The contest's limit, which costs one guess in the total.
	"4x6": {cap: 5},

	// These caps shorten the worst case and cost nothing.
	"2x5": {cap: 4}, "2x7": {cap: 5}, "2x9": {cap: 6}, "3x9": {cap: 6}, "4x4": {cap: 4}, "4x5": {cap: 5},
	"4x9": {cap: 7}, "5x3": {cap: 4}, "5x4": {cap: 5}, "7x3": {cap: 5}, "8x2": {cap: 6},

	// Too large to solve exactly.
	"5x8": {cap: 7, width: 12, breadth: 60},
	"6x5": {cap: 7, width: 24, breadth: 60},
	"7x4": {cap: 7, width: 12, breadth: 50},
}

// A recipe says how to make one book.
type recipe struct {
	size rules.Size
	effort
}

func (r recipe) String() string { return fmt.Sprintf("%dx%d", r.size.Pegs, r.size.Colours) }

// journalName holds every option that a verdict depends on, so that no other recipe reads it.
func (r recipe) journalName() string {
	return fmt.Sprintf("%v-cap%d-width%d.journal", r, r.cap, r.width)
}

// allRecipes covers every listed board, smallest first.
func allRecipes() []recipe {
	var recipes []recipe
	for pegs := 2; pegs <= rules.MaxPegs; pegs++ {
		for colours := 2; colours <= rules.MaxColours; colours++ {
			if r := (recipe{size: rules.Size{Pegs: pegs, Colours: colours}}); r.size.Listed() {
				r.effort = efforts[r.String()]
				recipes = append(recipes, r)
			}
		}
	}
	slices.SortStableFunc(recipes, func(a, b recipe) int { return a.size.Codes() - b.size.Codes() })
	return recipes
}

// recipesFor returns the recipes of the named boards, or all of them if none is named.
func recipesFor(boards []string) ([]recipe, error) {
	all := allRecipes()
	if len(boards) == 0 {
		return all, nil
	}
	var chosen []recipe
	for _, board := range boards {
		i := slices.IndexFunc(all, func(r recipe) bool { return r.String() == board })
		if i < 0 {
			return nil, fmt.Errorf("%q has no book; these do: %v", board, all)
		}
		chosen = append(chosen, all[i])
	}
	return chosen, nil
}
