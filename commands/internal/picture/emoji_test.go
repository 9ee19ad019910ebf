package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// themes are the backgrounds of Discord's dark and light messages.
var themes = []color.Color{rgb(0x242429), rgb(0xffffff)}

func emojiViews(t *testing.T) map[string]view {
	views := map[string]view{}
	for _, art := range Emoji() {
		v := decode(t, art.Draw())
		v.styles = []*style{emojiLarge, emojiMedium, emojiSmall}
		views[art.Name] = v
	}
	return views
}

var emojiMiddle = image.Rect(54, 50, 80, 90)

func TestEmojiHaveTheirNames(t *testing.T) {
	want := strings.Fields("hole cardJ cardQ cardK cardA")
	ranges := map[string][2]int{
		"peg": {1, 10}, "card": {1, 20}, "pad": {0, 15}, "stone": {0, 15}, "moved": {0, 15}, "left": {0, 15},
	}
	for kind, numbers := range ranges {
		for n := numbers[0]; n <= numbers[1]; n++ {
			want = append(want, fmt.Sprint(kind, n))
		}
	}
	slices.Sort(want)
	if got := slices.Sorted(maps.Keys(emojiViews(t))); !slices.Equal(got, want) || len(Emoji()) != len(want) {
		t.Errorf("names %v, want %v", got, want)
	}
}

func TestEmojiAreSmallTransparentAndTheSameEachTime(t *testing.T) {
	const mostBytes = 256 << 10
	for _, art := range Emoji() {
		file := art.Draw()
		exhibit(t, "emoji."+art.Name, file)
		v := decode(t, file)
		_, _, _, alpha := v.At(0, 0).RGBA()
		if v.Rect != image.Rect(0, 0, 128, 128) || alpha != 0 || len(file) > mostBytes {
			t.Errorf("%s: %v in %d bytes, with alpha %d in its corner", art.Name, v.Rect, len(file), alpha)
		}
		if v.inked(v.Rect) != v.inked(v.Rect.Inset(1)) {
			t.Errorf("%s is clipped", art.Name)
		}
		if !bytes.Equal(file, art.Draw()) {
			t.Errorf("%s came out differently", art.Name)
		}
	}
}

func TestEmojiShowTheirValueAndStandOutOnBothThemes(t *testing.T) {
	const textContrast, shapeContrast, leastPixels = 4.5, 3, 700
	for name, v := range emojiViews(t) {
		if value := strings.TrimLeft(name, "abcdefghijklmnopqrstuvwxyz"); value != "" {
			seen := v.textIn(value, emojiMiddle)
			if contrast(v.Palette[seen.pen], v.Palette[seen.ground]) < textContrast {
				t.Errorf("%s has too little contrast", name)
			}
		}
		for _, theme := range themes {
			pixels := 0
			for i, colour := range baseColours {
				if ink(i) != water && contrast(colour, theme) >= shapeContrast {
					pixels += v.count(v.Rect, ink(i))
				}
			}
			if pixels < leastPixels {
				t.Errorf("%s has %d pixels that show on %v", name, pixels, theme)
			}
		}
	}
}

func TestPegsHaveTheirColoursAndARimThatShowsOnBothThemes(t *testing.T) {
	views := emojiViews(t)
	plain := []uint32{
		0xe02020, 0xff8c00, 0xffe020, 0x50d050, 0x2060e0, 0x8030b0, 0x804020, 0x000000, 0xffffff, 0xffa0c8,
	}
	named := color.Palette(series(len(plain), func(i int) color.Color { return rgb(plain[i]) }))
	for i := range named {
		v := views["peg"+strconv.Itoa(i+1)]
		if got := named.Index(v.At(64, 16)); got != i {
			t.Errorf("peg %d looks like colour %d", i+1, got+1)
		}
		for _, theme := range themes {
			if contrast(v.At(64, 4), theme) < 3 {
				t.Errorf("the rim of peg %d is lost on %v", i+1, theme)
			}
		}
	}
}

func TestSquaresDifferInShapeAndNotOnlyInColour(t *testing.T) {
	const leastPixels = 1000
	views := emojiViews(t)
	kinds := map[string]ink{"pad7": reed, "stone7": sand, "moved7": amber, "left7": ripple}
	for a, colour := range kinds {
		views[a].expect(a, views[a].Rect, colour, 2000)
		views[a].expect(a+"'s pad", views[a].Rect, reed, 500)
		for b := range kinds {
			differing := 0
			for i, pixel := range views[a].Pix {
				if (ink(pixel) == water) != (ink(views[b].Pix[i]) == water) {
					differing++
				}
			}
			if a < b && differing < leastPixels {
				t.Errorf("the outlines of %s and %s differ in %d pixels", a, b, differing)
			}
		}
	}
}

func TestPaleStonesHaveADarkOutlineForTheLightTheme(t *testing.T) {
	views := emojiViews(t)
	for _, name := range []string{"stone7", "moved7"} {
		views[name].expect(name+"'s outline", image.Rect(54, 0, 74, 10), slate, 60)
	}
}
