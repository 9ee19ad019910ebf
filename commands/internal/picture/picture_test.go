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

var gallery = flag.String("gallery", "", "a folder to save every sample picture and emoji in")

func exhibit(t *testing.T, name string, file []byte) {
	t.Helper()
	if *gallery == "" {
		return
	}
	if err := os.WriteFile(filepath.Join(*gallery, name+".png"), file, 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestEveryPictureIsASmallOpaquePalettedPNG(t *testing.T) {
	const mostBytes, tallest = 60_000, 2000
	for _, sample := range samples() {
		t.Run(sample.name, func(t *testing.T) {
			file := sample.picture.PNG()
			exhibit(t, sample.name, file)
			decoded, err := png.Decode(bytes.NewReader(file))
			if err != nil {
				t.Fatal(err)
			}
			paletted, ok := decoded.(*image.Paletted)
			if !ok || !paletted.Opaque() {
				t.Fatalf("got a %T that is not both paletted and opaque", decoded)
			}
			size := paletted.Rect.Size()
			if size.X != width && sample.name != "board-extreme" || size.Y > tallest || len(file) >= mostBytes {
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

func TestNoInkTouchesAnEdge(t *testing.T) {
	const clearance = 4
	for _, sample := range samples() {
		v := see(t, sample.picture)
		if all, within := v.inked(v.Rect), v.inked(v.Rect.Inset(clearance)); all != within {
			t.Errorf("%s has %d pixels of ink at its edges", sample.name, all-within)
		}
	}
}

func TestACaptionGoesLastAndTakesNoRoomWithout(t *testing.T) {
	captioned := func(caption string) Graph { return Graph{Caption: caption, Animals: 1, Names: []string{"lion"}} }
	if v := see(t, captioned("Caption")); v.text("lion").Y >= v.text("Caption").Y {
		t.Error("the caption is not below the drawing")
	}
	if see(t, captioned("علي")).Rect.Dy() != see(t, captioned("")).Rect.Dy() {
		t.Error("text that cannot be drawn takes room")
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
		shown, hidden := abridge(want.count, 5, want.tail)
		if !slices.Equal(shown, want.shown) || hidden != want.hidden {
			t.Errorf("%d items: shows %v and hides %d", want.count, shown, hidden)
		}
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
