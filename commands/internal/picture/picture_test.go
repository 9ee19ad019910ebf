package picture

import (
	"bytes"
	"flag"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
)

var gallery = flag.String("gallery", "", "a folder to save every sample picture in")

func TestEveryPictureIsASmallOpaquePalettedPNG(t *testing.T) {
	const mostBytes, tallest = 60_000, 2000
	for _, sample := range samples() {
		t.Run(sample.name, func(t *testing.T) {
			file := sample.picture.PNG()
			if *gallery != "" {
				if err := os.WriteFile(filepath.Join(*gallery, sample.name+".png"), file, 0o600); err != nil {
					t.Fatal(err)
				}
			}
			decoded, err := png.Decode(bytes.NewReader(file))
			if err != nil {
				t.Fatal(err)
			}
			paletted, ok := decoded.(*image.Paletted)
			if !ok || !paletted.Opaque() {
				t.Fatalf("got a %T that is not both paletted and opaque", decoded)
			}
			if size := paletted.Rect.Size(); size.X != width || size.Y > tallest || len(file) >= mostBytes {
				t.Errorf("%v pixels in %d bytes", size, len(file))
			}
		})
	}
}

func TestConcurrentDrawingGivesTheSamePicture(t *testing.T) {
	podium := podiumSamples()[1].picture
	files := make([][]byte, 4)
	var group sync.WaitGroup
	for i := range files {
		group.Go(func() { files[i] = podium.PNG() })
	}
	group.Wait()
	if len(slices.CompactFunc(files, bytes.Equal)) != 1 {
		t.Error("the same podium came out differently")
	}
}

func (l line) String() string {
	return string(series(len(l.glyphs), func(i int) rune { return l.glyphs[i].letter }))
}

func TestNamesAreDrawnAsHarmlessText(t *testing.T) {
	const czechAndSlovak = "áäčďéěíĺľňóôŕřšťúůýž ÁÄČĎÉĚÍĹĽŇÓÔŔŘŠŤÚŮÝŽ"
	for name, want := range map[string]string{
		czechAndSlovak:         czechAndSlovak,
		"z\u030cába":           "žába",
		"two\nlines\u202e\x00": "two lines",
		"x\u0336\u0489y":       "xy",
		"𝓯𝓻𝓸𝓰 Việt":            "frog Viet",
		"🐸\ufe0f蛙":             "□□",
	} {
		if got := body.set(name).String(); got != want {
			t.Errorf("%q is drawn as %q, want %q", name, got, want)
		}
	}
}

func TestLongTextKeepsToItsRoom(t *testing.T) {
	if got := strong.fit(longText, 120); got.width() > 120 || got.String() != "Příliš žluť…" {
		t.Errorf("fitted as %q in %d pixels", got, got.width())
	}
	var got []string
	for _, l := range body.wrap("one two three four five six seven", 110, 3) {
		got = append(got, l.String())
	}
	if want := []string{"one two", "three", "four fiv…"}; !slices.Equal(got, want) {
		t.Errorf("wrapped as %q, want %q", got, want)
	}
}

func TestAbridgeAccountsForEveryItem(t *testing.T) {
	for _, want := range []struct {
		count, tail, hidden int
		shown               []int
	}{
		{5, 2, 0, []int{0, 1, 2, 3, 4}},
		{6, 2, 2, []int{0, 1, elided, 4, 5}},
		{100, 0, 96, []int{0, 1, 2, 3, elided}},
	} {
		if shown, hidden := abridge(want.count, 5, want.tail); !slices.Equal(shown, want.shown) || hidden != want.hidden {
			t.Errorf("%d items: shows %v and hides %d", want.count, shown, hidden)
		}
	}
}

func TestStripShortensOnlyEmptyStretches(t *testing.T) {
	cells := Strip{Stones: []int{2, 5000}, Move: &Move{From: 5002, To: 5000}}.Cells()
	got := series(len(cells), func(i int) string { return cells[i].Label })
	if want := []string{"0", "", "2", "", "5000", "", "5002"}; !slices.Equal(got, want) {
		t.Errorf("cells %q, want %q", got, want)
	}
}

func TestLargeGraphKeepsItsMarkedPlaces(t *testing.T) {
	places := series(500, func(i int) Place { return Place{Number: i + 1, A: i + 1, B: i + 2, Marked: i == 400} })
	shown, animals := Graph{Animals: 501, Places: places}.visible()
	if !slices.Contains(shown, places[400]) || len(animals) != MaxGraphAnimals {
		t.Errorf("shows %v between %v", shown, animals)
	}
}

func BenchmarkPNG(b *testing.B) {
	for _, sample := range samples() {
		b.Run(sample.name, func(b *testing.B) {
			var file []byte
			for b.Loop() {
				file = sample.picture.PNG()
			}
			b.ReportMetric(float64(len(file))/1000, "kB")
		})
	}
}
