package stones_test

import (
	"slices"
	"testing"

	"pondbot/engine/stones"
)

func TestRandomStartsCanBeWon(t *testing.T) {
	random := seeded()
	for _, rules := range bothRules {
		for n := range 10 * stones.MaxStones {
			count := 1 + n%stones.MaxStones
			p := rules.WinningStart(count, random.Uint64())
			if _, err := stones.NewPosition(p...); err != nil || len(p) != count || textbookValue(rules, p) == 0 {
				t.Fatalf("%s: %v is no winning start for %d stones (%v)", rules, p, count, err)
			}
			if count == 1 {
				continue
			}
			if p.After(rules.BestMove(p)).Over() {
				t.Fatalf("%s: %v is won in one move", rules, p)
			}
			p = rules.LosingStart(count, random.Uint64())
			if _, err := stones.NewPosition(p...); err != nil || len(p) != count || textbookValue(rules, p) != 0 {
				t.Fatalf("%s: %v is no losing start for %d stones (%v)", rules, p, count, err)
			}
		}
	}
}

func sortedGaps(p stones.Position) []int {
	var gaps []int
	for _, pair := range stones.Sliding.Pairs(p) {
		gaps = append(gaps, pair.Value)
	}
	slices.Sort(gaps)
	return gaps
}

func TestDisguisesAreEquivalent(t *testing.T) {
	random := seeded()
	for _, rules := range bothRules {
		for n := range 8 * stones.MaxStones {
			p := rules.WinningStart(1+n%stones.MaxStones, random.Uint64())
			if n >= 6*stones.MaxStones {
				p = hugePosition(len(p), random)
			}
			twin := rules.Disguise(p, random)
			sorted, err := stones.NewPosition(twin...)
			if err != nil || !slices.Equal(sorted, twin) || len(twin) != len(p) {
				t.Fatalf("%s %v: %v is no start (%v)", rules, p, twin, err)
			}
			if textbookValue(rules, twin) != textbookValue(rules, p) ||
				len(rules.WinningMoves(twin)) != len(rules.WinningMoves(p)) {
				t.Fatalf("%s: %v does not play like %v", rules, twin, p)
			}
			if rules == stones.Sliding && !slices.Equal(sortedGaps(twin), sortedGaps(p)) {
				t.Fatalf("%v and %v have different gaps", twin, p)
			}
		}
	}
}

func TestDisguisesNeedDifferentMoves(t *testing.T) {
	random := seeded()
	for _, rules := range bothRules {
		p := stones.Position{2, 5, 9, 13}
		moves := map[stones.Move]bool{}
		for range 30 {
			moves[rules.BestMove(rules.Disguise(p, random))] = true
		}
		if len(moves) < 5 {
			t.Errorf("%s: a class of 30 needs only the first moves %v", rules, moves)
		}
	}
}

// Teachers keep seeds from one year to the next.
func TestSeedGivesTheSameStartInEveryRelease(t *testing.T) {
	for count, want := range map[int]string{2: "5 9", 4: "2 3 4 11", 6: "2 3 11 15 17 18"} {
		if got := stones.Sliding.WinningStart(count, 1997).String(); got != want {
			t.Errorf("%d stones: got %s, want %s", count, got, want)
		}
	}
}
