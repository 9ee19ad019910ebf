package picture

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
)

type sample struct {
	name    string
	picture drawing
}

var (
	animals = Names{
		"lion", "eagle", "scorpion", "snake", "žirafa", "medvěd",
		"ťava", "hippopotamus", "owl", "wolf", "fox", "crocodile",
	}
	longText = strings.Repeat("Příliš žluťoučký kůň úpěl ďábelské ódy, kŕdeľ ďatľov učí koňa žrať kôru. ", 500)
)

// samples holds each kind of picture as it usually is, empty, and at its extremes.
func samples() []sample {
	random := rand.New(rand.NewPCG(800, 600))
	return slices.Concat(stripSamples(random), kuruSamples(random), cardsSamples(random),
		frogsSamples(random), podiumSamples())
}

func series[T any](count int, item func(i int) T) []T {
	items := make([]T, count)
	for i := range items {
		items[i] = item(i)
	}
	return items
}

func gapsOf(stones []int) []Pair {
	return series(len(stones)/2, func(i int) Pair {
		return Pair{stones[2*i], stones[2*i+1], stones[2*i+1] - stones[2*i] - 1}
	})
}

func stripSamples(random *rand.Rand) []sample {
	huge := append(series(31, func(int) int { return int(random.Int32()) }), math.MaxInt32)
	spaced := series(32, func(i int) int { return math.MaxInt32 - 93 + 3*i })
	dense := random.Perm(71)[:32]
	slices.Sort(huge)
	slices.Sort(dense)
	return []sample{
		{"strip", Strip{Stones: []int{2, 5, 7, 13}, Move: &Move{11, 7}}},
		{
			"strip-gaps",
			Strip{Stones: []int{2, 5, 7, 13}, Move: &Move{13, 10}, Pairs: gapsOf([]int{2, 5, 7, 13}), Gaps: true},
		},
		{"strip-dense", Strip{Stones: dense, Move: &Move{72, dense[3]}}},
		{"strip-extreme", Strip{Stones: huge, Move: &Move{huge[9], huge[9] - 1}, Pairs: gapsOf(huge), Gaps: true}},
		{"strip-tallest", Strip{Stones: spaced, Move: &Move{spaced[30], 1e9}, Pairs: gapsOf(spaced), Gaps: true}},
		{"strip-empty", Strip{}},
		{"board", Board{Stones: []int{0, 4, 9, 14}, Move: &Move{5, 4}}},
		{"board-chosen", Board{Stones: []int{2, 5, 7}, Move: &Move{8, 7}, Chosen: 5}},
		{"board-folded", Board{Stones: []int{3, 6, 19, 22, 40}, Move: &Move{24, 22}, Chosen: 19}},
		{"board-crowded", Board{Stones: []int{2, 5, 9, 12, 13, 17, 21, 26}, Move: &Move{15, 13}}},
		{"board-extreme", Board{Stones: huge, Move: &Move{huge[9] + 1, huge[9]}}},
		{"board-empty", Board{}},
	}
}

func kuruSamples(random *rand.Rand) []sample {
	const many = 100_000
	tangle := series(many, func(i int) Place {
		return Place{i + 1, 1 + random.IntN(14), 1 + random.IntN(14), i%2 == 0}
	})
	return []sample{
		{"graph-contradiction", Graph{
			Caption: "Three doors share two animals.", Animals: 4, Names: animals,
			Contradiction: true, Plain: "door", Marked: "cannot all hold",
			Places: []Place{{1, 1, 2, true}, {2, 2, 1, true}, {3, 2, 2, true}, {4, 3, 4, false}},
		}},
		{"graph-choice", Graph{
			Animals: 12, Names: animals, Plain: "settled", Marked: "free choice",
			Places: []Place{
				{1, 1, 5, true}, {2, 5, 3, true}, {3, 3, 1, true}, {4, 2, 2, false},
				{5, 2, 4, false}, {6, 4, 6, false}, {7, 4, 7, false}, {8, 8, 8, false},
				{9, 9, 9, false}, {10, 9, 10, false}, {11, 11, 11, false}, {12, 12, 12, false},
			},
		}},
		{
			"graph-parallel",
			Graph{
				Animals:       3,
				Names:         animals,
				Contradiction: true,
				Places:        []Place{{2, 1, 2, true}, {3, 1, 2, true}, {1, 1, 2, true}},
			},
		},
		{
			"graph-unnamed",
			Graph{
				Animals: 5, Names: animals, Marked: "free choice",
				Places: []Place{{1, 1, 2, true}, {2, 2, 3, true}}, Unnamed: []int{3, 4, 5},
			},
		},
		{
			"graph-tree",
			Graph{
				Animals: 12,
				Names:   animals,
				Places:  series(12, func(i int) Place { return Place{i + 1, i + 1, 1 + i/2, i%4 == 0} }),
			},
		},
		{
			"graph-islands",
			Graph{
				Animals: 12,
				Names:   animals,
				Places:  series(11, func(i int) Place { return Place{i + 1, i + 1, 1 + i/5*5, i < 5} }),
			},
		},
		{
			"graph-extreme",
			Graph{
				Caption: longText, Animals: many, Names: animals, Places: tangle, Contradiction: true, Marked: longText,
			},
		},
		{"graph-empty", Graph{}},
	}
}

func cardsSamples(random *rand.Rand) []sample {
	pile := func(count, values int) Pile {
		return Pile{
			Label: longText, Cards: series(count, func(int) int { return values - random.IntN(values/2) }), Fresh: 1,
		}
	}
	court := func(value int) string { return strings.Fields("0 1 2 3 4 5 6 7 8 9 10 J Q K A")[value] }
	size := 12
	walk := series(60, func(i int) Sample {
		size = max(1, size+random.IntN(5)-2)
		return Sample{int64(i), size, max(0, 22-size-random.IntN(3))}
	})
	noise := series(1_000_001, func(i int) Sample {
		return Sample{int64(i) * 1e12, random.IntN(20_000), random.IntN(20_000)}
	})
	return []sample{
		{
			"cards",
			Cards{
				Face:  court,
				A:     Pile{"Hand A", []int{3, 14, 10, 7}, 0},
				Table: Pile{"Table", []int{5, 13, 12}, 1},
				B:     Pile{"Hand B", []int{2, 11, 9, 4, 8, 6, 8, 2, 3, 4, 5, 6, 7}, 0},
			},
		},
		{"cards-extreme", Cards{A: pile(10_000, 1e9), B: pile(20_000, 9)}},
		{"cards-empty", Cards{}},
		{"chart", Chart{Samples: walk, A: "Hand A", B: "Hand B", Moves: "moves", Loop: "loop starts", LoopStart: 34}},
		{"chart-extreme", Chart{Samples: noise, A: longText, B: longText, Moves: longText, Loop: longText}},
		{"chart-empty", Chart{}},
	}
}

func frogsSamples(random *rand.Rand) []sample {
	long := series(1000, func(i int) Guess {
		return Guess{
			series(8, func(int) int { return 1 + random.IntN(10) }),
			random.IntN(4),
			random.IntN(5),
			1 + 31_415_926>>min(2*i, 30),
		}
	})
	return []sample{
		{"frogs", Frogs{Codes: 1296, FrogsLabel: "frogs", SnakesLabel: "snakes", LeftLabel: "codes left",
			Guesses: []Guess{
				{[]int{1, 1, 2, 3}, 0, 1, 276},
				{[]int{2, 4, 4, 5}, 1, 1, 41},
				{[]int{3, 6, 4, 4}, 1, 2, 4},
				{[]int{4, 6, 3, 5}, 4, 0, 1},
			}}},
		{
			"frogs-logarithmic",
			Frogs{Codes: 1e8, LeftLabel: "codes left", LogLabel: "logarithmic scale", Guesses: long[:5]},
		},
		{
			"frogs-extreme",
			Frogs{Codes: 1e8, FrogsLabel: "žáby", SnakesLabel: "hadi", LeftLabel: longText, Guesses: long},
		},
		{"frogs-twelve", Frogs{Codes: 1e8, Guesses: long[:12]}},
		{"frogs-busiest", Frogs{Codes: 1e8, LeftLabel: longText, Guesses: series(20, func(i int) Guess {
			return Guess{long[i].Pegs, long[i].Frogs, long[i].Snakes, random.IntN(1e8)}
		})}},
		{"frogs-empty", Frogs{}},
	}
}

func podiumSamples() []sample {
	names := []string{
		"player1", "žiačka_ľ", "@everyone **hi**", "🐸 frog 蛙", "𝓯𝓪𝓷𝓬𝔂 Việt", "two\nlines\u202e", longText, "игрок",
	}
	standings := func(count int, place func(i int) int) []Standing {
		return series(count, func(i int) Standing {
			return Standing{place(i), names[i%len(names)], fmt.Sprint(2*count-place(i), " points")}
		})
	}
	return []sample{
		{"podium", Podium{standings(8, func(i int) int { return i + 1 })}},
		{"podium-tie", Podium{standings(3, func(i int) int { return 1 + i/2*2 })}},
		{"podium-extreme", Podium{standings(100_000, func(i int) int { return 1 + i/25_000 })}},
		{"podium-empty", Podium{}},
	}
}
