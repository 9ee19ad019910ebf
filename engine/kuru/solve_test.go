package kuru_test

import (
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"pondbot/engine/kuru"
)

// puzzles makes statements that are true of one order, apart from a few, so that every verdict is common.
func puzzles(maxDoors int) *rapid.Generator[kuru.Puzzle] {
	return rapid.Custom(func(t *rapid.T) kuru.Puzzle {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		p := kuru.Puzzle{Doors: 1 + random.IntN(maxDoors)}
		truth := random.Perm(p.Doors)
		lies := rapid.IntRange(0, 3).Draw(t, "lies")
		places := random.Perm(p.Doors)
		for i := range random.IntN(2*p.Doors + 2) {
			place := places[i%p.Doors]
			s := kuru.Statement{Place: place + 1, Animal: truth[place] + 1, Other: 1 + random.IntN(p.Doors)}
			if random.IntN(2*p.Doors) < lies {
				s.Animal = 1 + random.IntN(p.Doors)
			}
			if random.IntN(2) == 0 {
				s.Animal, s.Other = s.Other, s.Animal
			}
			p.Statements = append(p.Statements, s)
		}
		return p
	})
}

func TestSmallPuzzlesAgainstBruteForce(t *testing.T) {
	verdicts := map[kuru.Verdict]int{}
	for seed := range 4000 {
		p := puzzles(7).Example(seed)
		checkAgainstBruteForce(t, p)
		verdicts[p.Solve().Verdict]++
	}
	if min(verdicts[kuru.None], verdicts[kuru.One], verdicts[kuru.Several]) < 400 {
		t.Errorf("some verdict is hardly tested: %v", verdicts)
	}
}

func TestEveryPuzzleOfThreeDoorsAndThreeStatements(t *testing.T) {
	var all []kuru.Statement
	for i := range 27 {
		if s := (kuru.Statement{Place: 1 + i/9, Animal: 1 + i/3%3, Other: 1 + i%3}); s.Animal <= s.Other {
			all = append(all, s)
		}
	}
	for _, a := range all {
		for _, b := range all {
			for _, c := range all {
				checkAgainstBruteForce(t, kuru.Puzzle{Doors: 3, Statements: []kuru.Statement{a, b, c}})
			}
		}
	}
}

func TestProofsOfLargerPuzzles(t *testing.T) {
	for seed := range 400 {
		checkProof(t, puzzles(60).Example(seed))
	}
	checkProof(t, kuru.Generate(kuru.MaxExplained, kuru.Hard, 1))
	checkProof(t, chain(200, true))
}

// chain forces each door from the one before. If it is crowded, the last two doors need one animal.
func chain(doors int, crowded bool) kuru.Puzzle {
	p := kuru.Puzzle{Doors: doors}
	for place := 1; place <= doors; place++ {
		p.Statements = append(p.Statements, kuru.Statement{Place: place, Animal: place, Other: max(1, place-1)})
	}
	if crowded {
		p.Statements[doors-1].Animal--
	}
	return p
}

func TestLargestPuzzleGetsOnlyItsVerdict(t *testing.T) {
	p := chain(kuru.MaxDoors, false)
	if s := p.Solve(); s.Verdict != kuru.One || s.Order[0] != 1 || !slices.IsSorted(s.Order) {
		t.Errorf("got verdict %d", s.Verdict)
	}
	if _, err := p.Explain(); !errors.Is(err, kuru.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}

func TestCountOfAThousandFreeDoors(t *testing.T) {
	count, err := kuru.Puzzle{Doors: 1000}.Count()
	if err != nil || count.Cmp(new(big.Int).MulRange(1, 1000)) != 0 {
		t.Errorf("got %v, %v", count, err)
	}
}

func TestBroken(t *testing.T) {
	p := kuru.Puzzle{Doors: 3, Statements: []kuru.Statement{
		{Place: 1, Animal: 1, Other: 2}, {Place: 2, Animal: 3, Other: 3}, {Place: 3, Animal: 1, Other: 2},
	}}
	if got := p.Broken(kuru.Order{2, 1, 3}); !slices.Equal(got, []int{2, 3}) {
		t.Errorf("got %v", got)
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, doors := range []int{1000, 10_000, 100_000} {
		p := kuru.Generate(doors, kuru.Medium, 1)
		text := p.String()
		b.Run(fmt.Sprintf("parsed/%d", doors), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				p.Solve()
			}
		})
		b.Run(fmt.Sprintf("text/%d", doors), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				parsed, err := kuru.Parse(strings.NewReader(text))
				if err != nil {
					b.Fatal(err)
				}
				_ = parsed[0].Solve().String()
			}
		})
	}
}

func BenchmarkExplain(b *testing.B) {
	for name, p := range map[string]kuru.Puzzle{
		"one":     kuru.Generate(kuru.MaxExplained, kuru.Hard, 1),
		"several": {Doors: kuru.MaxExplained},
		"none":    chain(kuru.MaxExplained, true),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := p.Explain(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
