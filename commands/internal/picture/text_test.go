package picture

import (
	"slices"
	"testing"
)

func (l line) String() string {
	return string(series(len(l.glyphs), func(i int) rune { return l.glyphs[i].letter }))
}

func TestNamesAreDrawnAsHarmlessTextOrNotAtAll(t *testing.T) {
	const czechAndSlovak = "áäčďéěíĺľňóôŕřšťúůýž ÁÄČĎÉĚÍĹĽŇÓÔŔŘŠŤÚŮÝŽ"
	for name, want := range map[string]string{
		czechAndSlovak:         czechAndSlovak,
		"z\u030cába":           "žába",
		"two\nlines\u202e\x00": "two lines",
		"x\u0336\u0489y":       "xy",
		"𝓯𝓻𝓸𝓰 Việt":            "frog Viet",
		"🔥Max🔥":                "Max",
		"🔥 Max 🔥 2\xff\ufffd":  "Max 2",
		"🐸\ufe0f":              "",
		"さくら":                  "",
		"علي":                  "",
		"Max 蛙":                "",
		"Max٣":                 "",
		"한글":                   "",
	} {
		if got := small.set(name).String(); got != want {
			t.Errorf("%q is drawn as %q, want %q", name, got, want)
		}
	}
}

func TestLongTextKeepsToItsRoom(t *testing.T) {
	if got := strong.fit(longText, 120); got.width() > 120 || got.String() != "Příliš žlu…" {
		t.Errorf("fitted as %q in %d pixels", got, got.width())
	}
	var got []string
	for _, l := range small.wrap("one two three four five six seven", 97, 3) {
		got = append(got, l.String())
	}
	if want := []string{"one two", "three", "four fiv…"}; !slices.Equal(got, want) {
		t.Errorf("wrapped as %q, want %q", got, want)
	}
}

func TestZeroIsHollow(t *testing.T) {
	for _, s := range []*style{small, smallBold, strong, display} {
		zero := s.glyph('0').mask
		middle := centre(zero.Rect)
		inside := zero.AlphaAt(middle.X, middle.Y).A
		stem := zero.AlphaAt(zero.Rect.Min.X+2, middle.Y).A
		if inside != 0 || stem < 128 {
			t.Errorf("size %d: %d inside, %d on the stem", s.size, inside, stem)
		}
	}
}
