package main

import (
	"fmt"
	"slices"

	"pondbot/engine/frogs/internal/rules"
)

// An effort holds the search options of the same names. The zero effort is exact, with no cap.
type effort struct{ cap, width int }

// efforts reproduce the committed books. Boards that are not named here are solved exactly.
var efforts = map[string]effort{
	"4x6":  {cap: 5}, // the contest's limit, which costs one guess in the total
	"4x8":  {width: 16},
	"4x9":  {width: 1},
	"4x10": {width: 1},
	"5x6":  {width: 1},
	"5x7":  {width: 1},
	"5x8":  {width: 1},
	"6x4":  {width: 1},
	"6x5":  {width: 1},
	"7x3":  {width: 1},
	"7x4":  {width: 1},
	"8x3":  {width: 1},
}

// A recipe says how to make one book.
type recipe struct {
	size rules.Size
	effort
}

func (r recipe) String() string { return fmt.Sprintf("%dx%d", r.size.Pegs, r.size.Colours) }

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
