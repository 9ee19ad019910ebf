package picture

import (
	"image"
	"math"
	"strconv"
	"testing"
)

var threeGuesses = Frogs{
	Codes: 1000, FrogsLabel: "frogs", SnakesLabel: "snakes", LeftLabel: "left",
	Guesses: []Guess{{[]int{5, 6, 7, 8}, 0, 3, 500}, {[]int{9, 10, 1, 2}, 2, 1, 200}, {[]int{3, 4, 6, 6}, 4, 0, 31}},
}

func TestFrogsShowEachGuessWithItsAnswer(t *testing.T) {
	v := see(t, threeGuesses)
	for i, guess := range threeGuesses.Guesses {
		number := v.textIn(strconv.Itoa(i+1), image.Rect(0, 0, 36, v.Rect.Max.Y))
		values := append([]int{i + 1}, append(guess.Pegs[:4:4], guess.Frogs, guess.Snakes)...)
		row := v.row(number, series(len(values), func(j int) string { return strconv.Itoa(values[j]) })...)
		for place, colour := range guess.Pegs {
			if row[1+place].ground != firstPeg+ink(colour-1) {
				t.Errorf("guess %d: peg %d has the wrong colour", i+1, place+1)
			}
		}
		v.expect("the frog", row[5].near(26, 0, 28, 28), leaf, 200)
		v.expect("the snake", row[6].near(24, 0, 28, 28), wood, 150)
		v.textIn(strconv.Itoa(guess.Left), number.near(width/2, -6, width, 4))
		if cracked := guess.Frogs == 4; cracked != (number.ground == deep) {
			t.Errorf("guess %d is wrongly highlighted", i+1)
		}
	}
	v.text("left")
	v.expect("the frogs' key", v.sample("frogs"), leaf, 200)
	v.expect("the snakes' key", v.sample("snakes"), wood, 150)
}

func TestFrogsBarsAreLinearUnlessALabelSaysOtherwise(t *testing.T) {
	for label, shares := range map[string]map[string]float64{
		"":          {"500": 0.5, "200": 0.2, "31": 0.031},
		"log scale": {"500": 0.9, "200": 0.767, "31": 0.497},
	} {
		f := threeGuesses
		f.LogLabel = label
		v := see(t, f)
		bar := func(count string, colour ink) float64 {
			y := v.text(count).Y + 18
			return float64(v.count(image.Rect(width/2, y, width, y+1), colour))
		}
		whole := bar("1000", amber)
		for count, want := range shares {
			got := bar(count, amber) / whole
			rest := bar(count, shallow) / whole
			if !(math.Abs(got-want) < 0.02 && math.Abs(got+rest-1) < 0.02) {
				t.Errorf("label %q: the bar of %s fills %.3f and leaves %.3f, want %.3f", label, count, got, rest, want)
			}
		}
		if label != "" {
			v.expect("the scale's key", v.sample(label), amber, 150)
		}
	}
}

func TestLongFrogsGameShowsBothEnds(t *testing.T) {
	v := see(t, Frogs{
		Codes: 999, Guesses: series(30, func(i int) Guess { return Guess{Pegs: []int{1, 2}, Left: 500 - i} }),
	})
	v.text("471")
	v.expect("the dots", v.text("492").near(-width/4, 56, width/2, 10), mist, 40)
}
