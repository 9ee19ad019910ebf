package picture

import (
	"image"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
)

// squares reads the numbers from 0 to last in one row.
func (v view) squares(last int) []sighting {
	v.t.Helper()
	return v.row(v.textIn("0", image.Rect(0, 0, 150, v.Rect.Max.Y)), series(last+1, strconv.Itoa)...)
}

func stoneAbove(number sighting) image.Rectangle { return number.near(0, -48, 24, 24) }

func TestBoardShowsEachSquareAndWhatIsOnIt(t *testing.T) {
	v := see(t, Board{Stones: []int{0, 4, 9, 14}, Move: &Move{From: 7, To: 4}, Chosen: 9})
	stones := map[int]ink{0: sand, 4: amber, 9: lotus, 14: sand}
	squares := v.squares(14)
	for square, number := range squares {
		v.expect("pad "+strconv.Itoa(square), number.near(0, -30, 30, 20), leaf, 40)
		if colour, taken := stones[square]; taken {
			v.expect("stone "+strconv.Itoa(square), stoneAbove(number), colour, 250)
		} else if v.inked(number.near(0, -54, 24, 12)) > 0 {
			t.Errorf("something stands on square %d", square)
		}
	}
	v.expect("the ripple", squares[7].near(0, -32, 36, 30), amber, 60)
	v.expect("the arrow's arch", squares[6].near(0, -106, 20, 16), amber, 40)
	v.expect("the pointer", squares[9].near(0, -88, 16, 16), lotus, 100)
	head := v.count(squares[4].near(0, -86, 30, 20), amber)
	tail := v.count(squares[7].near(0, -86, 30, 20), amber)
	if head < tail+30 {
		t.Errorf("the arrow has %d pixels at its head and %d at its tail", head, tail)
	}
}

func TestBoardFoldsLongGapsAndShowsTheirLength(t *testing.T) {
	v := see(t, Board{Stones: []int{2, 40, 5_000_000}})
	numbers := v.row(v.text("0"), "2", "40", "5000000")
	for i, length := range []string{"37", "≈5M"} {
		if fold := v.text(length); fold.X < numbers[i].X || fold.X > numbers[i+1].X || fold.ground != shallow {
			t.Errorf("%s stands at %v", length, fold)
		} else {
			v.expect("the fold's dots", fold.near(0, 32, 24, 12), mist, 6)
		}
	}
}

func TestEveryBoardIsOneShortLegibleRow(t *testing.T) {
	const phoneWidth, tallest = 290, 110
	random := rand.New(rand.NewPCG(3, 8))
	for range 40 {
		stones := random.Perm(60)[:1+random.IntN(8)]
		slices.Sort(stones)
		v := see(t, Board{Stones: stones})
		if v.Rect.Dy()*phoneWidth > tallest*v.Rect.Dx() {
			t.Errorf("%v takes %v", stones, v.Rect)
		}
		start := sighting{Point: image.Pt(0, margin/2+moveHeadroom+numberLine)}
		labels := series(len(stones), func(i int) string { return strconv.Itoa(stones[i]) })
		for _, number := range v.row(start, labels...) {
			v.expect("a stone", stoneAbove(number), sand, 250)
		}
	}
}

func TestStripShowsItsPairsAndTheirSum(t *testing.T) {
	stones := []int{2, 6, 7, 13}
	v := see(t, Strip{Stones: stones, Pairs: gapsOf(stones), Gaps: true})
	squares := v.squares(13)
	for i, stone := range stones {
		v.textIn("AABB"[i:i+1], stoneAbove(squares[stone]))
	}
	for square, number := range squares {
		if paired := square >= 2; paired != (number.ground == deep) {
			t.Errorf("square %d is wrongly shaded", square)
		}
	}
	table := image.Rect(0, squares[0].Y+20, width, v.Rect.Max.Y)
	v.row(v.textIn("A", table), "3 =", "0", "1", "1")
	v.row(v.textIn("B", table), "5 =", "1", "0", "1")
	sum := v.row(v.textIn("XOR", table), "6 =", "1", "1", "0")
	got, want := []ink{sum[1].ground, sum[2].ground, sum[3].ground}, []ink{amber, amber, deep}
	if !slices.Equal(got, want) {
		t.Errorf("the columns are on %v, want %v", got, want)
	}
	v.expect("the rule", sum[0].near(0, -20, 40, 10), shallow, 80)
}

func TestLongStripGoesOnInMoreRows(t *testing.T) {
	stones := series(20, func(i int) int { return 100 + 7*i })
	v := see(t, Strip{Stones: stones, Pairs: gapsOf(stones)})
	for _, stone := range stones {
		v.expect("a stone", stoneAbove(v.text(strconv.Itoa(stone))), sand, 100)
	}
	v.expect("the pairs left out", v.text("XOR").near(0, -72, 60, 10), mist, 30)
}

func TestStripShortensOnlyEmptyStretches(t *testing.T) {
	cells := Strip{Stones: []int{2, 5000}, Move: &Move{From: 5002, To: 5000}}.cells(2, false)
	got := series(len(cells), func(i int) string { return cells[i].Label })
	if want := []string{"0", "", "2", "", "5000", "", "5002"}; !slices.Equal(got, want) {
		t.Errorf("cells %q, want %q", got, want)
	}
}
