package kuru

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pondbot/commands/chat"
	"pondbot/commands/internal/picture"
	"pondbot/commands/internal/text"
	"pondbot/engine/kuru"
)

func explained(t *testing.T, p kuru.Puzzle) kuru.Explanation {
	t.Helper()
	e, err := p.Explain()
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func TestADoorWithNoStatementHasNoLine(t *testing.T) {
	puzzles, err := kuru.Parse(strings.NewReader("5 2 2 1 1 2 2 2 2 3"))
	if err != nil {
		t.Fatal(err)
	}
	want := []picture.Place{{Number: 1, A: 1, B: 2, Marked: true}, {Number: 2, A: 2, B: 3, Marked: true}}
	if got := graphLines(puzzles[0], explained(t, puzzles[0])); !slices.Equal(got, want) {
		t.Errorf("lines %v, want %v", got, want)
	}
	if got := unnamedDoors(puzzles[0], explained(t, puzzles[0])); !slices.Equal(got, []int{3, 4, 5}) {
		t.Errorf("doors %v stand apart", got)
	}
}

func TestAGraphIsSentOnlyIfItIsWhole(t *testing.T) {
	tangle := kuru.Puzzle{Doors: 8}
	for a := 1; a <= tangle.Doors; a++ {
		for b := range a {
			tangle.Statements = append(tangle.Statements, kuru.Statement{Place: 1, Animal: a, Other: b + 1})
		}
	}
	for _, c := range []struct {
		puzzle kuru.Puzzle
		sent   bool
	}{
		{kuru.Puzzle{Doors: tangle.Doors, Statements: tangle.Statements[:picture.MaxGraphPlaces]}, true},
		{tangle, false},
	} {
		drawn := tell(text.English, c.puzzle).proofPicture(explained(t, c.puzzle))
		sent := slices.ContainsFunc(drawn, func(b chat.Block) bool { return b.File.Name == "graph.png" })
		if sent != c.sent {
			t.Errorf("%v: sent is %t", c.puzzle, sent)
		}
	}
}

// edgesOf works out a puzzle's edges by trying every animal on every door.
func edgesOf(p kuru.Puzzle) map[picture.Place]int {
	edges := map[picture.Place]int{}
	for _, s := range p.Statements {
		var left []int
		for animal := 1; animal <= p.Doors; animal++ {
			if !slices.ContainsFunc(p.Statements, func(o kuru.Statement) bool {
				return o.Place == s.Place && o.Animal != animal && o.Other != animal
			}) {
				left = append(left, animal)
			}
		}
		if left == nil {
			left = []int{s.Animal, s.Other}
		}
		edges[picture.Place{Number: s.Place, A: slices.Min(left), B: slices.Max(left)}] = 1
	}
	return edges
}

func TestAGraphsEdgesAreExactlyThePuzzles(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 2))
	verdicts := map[kuru.Verdict]int{}
	for range 3000 {
		p := kuru.Puzzle{Doors: 2 + random.IntN(7)}
		pick := func() int { return 1 + random.IntN(p.Doors) }
		for range random.IntN(p.Doors + 3) {
			p.Statements = append(p.Statements, kuru.Statement{Place: pick(), Animal: pick(), Other: pick()})
		}
		e := explained(t, p)
		verdicts[e.Verdict]++
		if e.Verdict == kuru.One {
			continue
		}
		drawn := map[picture.Place]int{}
		marked := kuru.Puzzle{Doors: p.Doors}
		for _, line := range graphLines(p, e) {
			drawn[picture.Place{Number: line.Number, A: line.A, B: line.B}]++
			if line.Marked {
				statement := kuru.Statement{Place: line.Number, Animal: line.A, Other: line.B}
				marked.Statements = append(marked.Statements, statement)
			}
			if e.Verdict == kuru.Several && line.Marked != canSwap(p, line) {
				t.Fatalf("%v: line %v is wrongly marked", p, line)
			}
		}
		if want := edgesOf(p); !maps.Equal(drawn, want) {
			t.Fatalf("%v: edges %v, want %v", p, drawn, want)
		}
		if e.Verdict == kuru.None && marked.Solve().Verdict != kuru.None {
			t.Fatalf("%v: the marked lines %v can all hold", p, marked)
		}
	}
	if verdicts[kuru.None] < 500 || verdicts[kuru.Several] < 500 {
		t.Errorf("too few puzzles of some verdict: %v", verdicts)
	}
}

// canSwap reports whether some solution gives a door one end of its line, and another the other.
func canSwap(p kuru.Puzzle, line picture.Place) bool {
	solvable := func(animal int) bool {
		told := append(slices.Clip(p.Statements), kuru.Statement{Place: line.Number, Animal: animal, Other: animal})
		return kuru.Puzzle{Doors: p.Doors, Statements: told}.Solve().Verdict != kuru.None
	}
	return line.A != line.B && solvable(line.A) && solvable(line.B)
}
