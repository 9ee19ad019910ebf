package stones_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"pondbot/engine/stones"
)

// hugePosition mixes the squares that strain the arithmetic: any, the very last,
// the very first, and those that share all their low bits.
func hugePosition(count int, random *rand.Rand) stones.Position {
	for {
		squares := map[int]bool{}
		kinds := 1 + random.IntN(4)
		for len(squares) < count {
			choices := []int{
				int(random.Int32()), stones.MaxSquare - random.IntN(40), random.IntN(40), random.IntN(64) << 25,
			}
			squares[choices[random.IntN(kinds)]] = true
		}
		if p, err := stones.NewPosition(slices.Collect(maps.Keys(squares))...); err == nil {
			return p
		}
	}
}

// textbookValue is each rule's formula as printed, in integers that cannot overflow.
func textbookValue(rules stones.Rules, p stones.Position) int64 {
	var value int64
	if rules == stones.Sliding {
		padded := append([]int{-1}, p...)
		for i := len(padded) - 1; i > 0; i -= 2 {
			value ^= int64(padded[i]) - int64(padded[i-1]) - 1
		}
		return value
	}
	for i, a := range p {
		value ^= int64(a)
		for _, b := range p[:i] {
			distance := int64(a) - int64(b)
			value ^= distance ^ (distance - 1)
		}
	}
	return value
}

func TestPerfectPlayOnHugeSquares(t *testing.T) {
	random := seeded()
	for _, rules := range bothRules {
		for n := range 640 {
			p := hugePosition(1+n%stones.MaxStones, random)
			value := textbookValue(rules, p)
			wins := rules.WinningMoves(p)
			if int64(rules.Value(p)) != value || int64(xorOfPairs(rules, p)) != value ||
				(value != 0) != (len(wins) > 0) {
				t.Fatalf("%s %v: value %d with %d winning moves, want value %d",
					rules, p, rules.Value(p), len(wins), value)
			}
			for _, m := range wins {
				if err := rules.Check(p, m); err != nil || textbookValue(rules, p.After(m)) != 0 {
					t.Fatalf("%s %v: %v does not win (%v)", rules, p, m, err)
				}
			}
			for _, level := range []stones.Level{stones.Easy, stones.Medium, stones.Perfect} {
				if err := rules.Check(p, rules.Choose(p, level, random)); err != nil {
					t.Fatalf("%s %v: %s: %v", rules, p, level, err)
				}
			}
		}
	}
}

// playOut returns the finished game between two levels.
func playOut(t *testing.T, game stones.Game, levels [2]stones.Level, random *rand.Rand) stones.Game {
	t.Helper()
	for !game.Over() {
		if err := game.Play(game.Rules.Choose(game.Position, levels[game.Turn()], random)); err != nil {
			t.Fatalf("%s %v: %v", game.Rules, game.Position, err)
		}
		if game.Played > 20_000 {
			t.Fatalf("%s %v: the game drags on", game.Rules, game.Start)
		}
	}
	return game
}

func TestPerfectGamesOnHugeSquaresEndAsPredicted(t *testing.T) {
	random := seeded()
	for _, rules := range bothRules {
		// In the first, a short move of the last stone can be answered by making the same room again.
		starts := []stones.Position{{1497777163, 1506721720, 2147483609, 2147483644}}
		for _, count := range []int{1, 2, 3, 3, 4, 4, 4, 5, 6, 7, 12} {
			starts = append(starts, hugePosition(count, random))
		}
		for _, start := range starts {
			game := playOut(t, stones.NewGame(rules, start), [2]stones.Level{stones.Perfect, stones.Perfect}, random)
			if firstWon := game.Turn() == stones.Second; firstWon != (textbookValue(rules, start) != 0) {
				t.Errorf("%s %v: first player won: %t", rules, start, firstWon)
			}
			if game.Slips != [2]*stones.Slip{} || len(game.Recent) > stones.UndoDepth {
				t.Errorf("%s %v: slips %v, %d moves kept", rules, start, game.Slips, len(game.Recent))
			}
			t.Logf("%s, %d stones: %d moves", rules, len(start), game.Played)
		}
	}
}

func TestLevelsDifferInSelfPlay(t *testing.T) {
	const games = 1000
	random := seeded()
	for _, rules := range bothRules {
		matches := [][2]stones.Level{
			{stones.Medium, stones.Easy}, {stones.Perfect, stones.Medium}, {stones.Perfect, stones.Easy},
		}
		for _, match := range matches {
			won := 0
			for range games / 2 {
				game := stones.NewGame(rules, rules.WinningStart(4, random.Uint64()))
				won += playOut(t, game, match, random).Played % 2
				won += 1 - playOut(t, game, [2]stones.Level{match[1], match[0]}, random).Played%2
			}
			t.Logf("%s: %s beats %s in %d of %d games", rules, match[0], match[1], won, games)
			if won < games*65/100 {
				t.Errorf("%s: %s is not clearly better than %s", rules, match[0], match[1])
			}
		}
	}
}

func TestEveryLevelTakesTheLastMove(t *testing.T) {
	random := seeded()
	for range 20 {
		got := stones.Sliding.Choose(stones.Position{0, 1, 90}, stones.Easy, random)
		if got != (stones.Move{From: 90, To: 2}) {
			t.Fatalf("sliding: played %v", got)
		}
		got = stones.Jumping.Choose(stones.Position{0, 2, 90}, stones.Easy, random)
		if got != (stones.Move{From: 90, To: 1}) {
			t.Fatalf("jumping: played %v", got)
		}
	}
}

func BenchmarkBestMove(b *testing.B) {
	for _, rules := range bothRules {
		for _, count := range []int{4, 8, stones.MaxStones} {
			random := seeded()
			var winning, losing []stones.Position
			for len(winning) < 64 {
				if p := hugePosition(count, random); rules.Value(p) != 0 && !p.After(rules.BestMove(p)).Over() {
					winning = append(winning, p)
					losing = append(losing, p.After(rules.BestMove(p)))
				}
			}
			for i, positions := range [][]stones.Position{winning, losing} {
				b.Run(fmt.Sprintf("%s/%d/%s", rules, count, []string{"winning", "losing"}[i]), func(b *testing.B) {
					b.ReportAllocs()
					for n := 0; b.Loop(); n++ {
						rules.BestMove(positions[n%len(positions)])
					}
				})
			}
		}
	}
}
