package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"
	"testing"
)

type drawing interface{ PNG() []byte }

// view reads a finished PNG as a player would: it finds words in it, and tells colours.
type view struct {
	*image.Paletted
	t      *testing.T
	styles []*style
}

// see looks only for text that comes out at 11 pixels or more on a phone.
func see(t *testing.T, d drawing) view {
	t.Helper()
	const phoneWidth, legible = 290, 11
	v := decode(t, d.PNG())
	v.styles = slices.DeleteFunc([]*style{small, smallBold, strong, heading, display}, func(s *style) bool {
		return s.size*phoneWidth < legible*v.Rect.Dx()
	})
	return v
}

func decode(t *testing.T, file []byte) view {
	t.Helper()
	decoded, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return view{Paletted: decoded.(*image.Paletted), t: t}
}

func (v view) count(area image.Rectangle, colour ink) (pixels int) {
	area = area.Intersect(v.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		pixels += bytes.Count(v.Pix[v.PixOffset(area.Min.X, y):][:area.Dx()], []byte{byte(colour)})
	}
	return pixels
}

// inked counts the pixels that are not open water.
func (v view) inked(area image.Rectangle) int { return area.Dx()*area.Dy() - v.count(area, water) }

// expect wants at least so many pixels of a colour in an area.
func (v view) expect(what string, area image.Rectangle, colour ink, least int) {
	v.t.Helper()
	if got := v.count(area, colour); got < least {
		v.t.Errorf("%s: %d pixels of its colour in %v, want %d or more", what, got, area, least)
	}
}

// sighting is the middle of some text, with the inks that it is written in and on.
type sighting struct {
	image.Point
	pen, ground ink
}

// stencil holds, as offsets from a line's middle, the pixels that its letters fill and those that they leave clear.
type stencil struct {
	solid, clear []int
	area         image.Rectangle
}

func (v view) stencil(l line) (s stencil) {
	covered := map[image.Point]uint8{}
	pen := image.Pt(-l.width()/2, (l.style.size*37+50)/100)
	for _, g := range l.glyphs {
		placed := g.mask.Rect.Add(pen)
		s.area = s.area.Union(placed)
		for i, alpha := range g.mask.Pix {
			at := placed.Min.Add(image.Pt(i%g.mask.Stride, i/g.mask.Stride))
			covered[at] = max(covered[at], alpha)
		}
		pen.X += g.advance
	}
	for y := s.area.Min.Y; y < s.area.Max.Y; y++ {
		for x := s.area.Min.X; x < s.area.Max.X; x++ {
			switch alpha := covered[image.Pt(x, y)]; {
			case alpha > 240:
				s.solid = append(s.solid, y*v.Stride+x)
			case alpha == 0:
				s.clear = append(s.clear, y*v.Stride+x)
			}
		}
	}
	return s
}

// find lists, in reading order, where text stands whole and with enough contrast to read.
func (v view) find(text string, area image.Rectangle) (found []sighting) {
	for _, style := range v.styles {
		s := v.stencil(style.set(text))
		within := area.Intersect(image.Rectangle{Min: v.Rect.Min.Sub(s.area.Min), Max: v.Rect.Max.Sub(s.area.Max)})
		for y := within.Min.Y; y < within.Max.Y; y++ {
			for x := within.Min.X; x < within.Max.X; x++ {
				if pen, ground, ok := v.match(s, y*v.Stride+x); ok {
					found = append(found, sighting{image.Pt(x, y), ink(pen), ink(ground)})
				}
			}
		}
	}
	slices.SortFunc(found, func(a, b sighting) int { return (a.Y-b.Y)*v.Rect.Dx() + a.X - b.X })
	return found
}

func (v view) match(s stencil, at int) (pen, ground uint8, ok bool) {
	pen = v.Pix[at+s.solid[0]]
	ground = v.Pix[at+s.clear[len(s.clear)/2]]
	if pen == ground || slices.ContainsFunc(s.solid, func(offset int) bool { return v.Pix[at+offset] != pen }) {
		return pen, ground, false
	}
	spare := len(s.clear) / 20 // a round background may miss the corners of the text
	for _, offset := range s.clear {
		if v.Pix[at+offset] != ground {
			spare--
		}
	}
	return pen, ground, spare >= 0 && contrast(v.Palette[pen], v.Palette[ground]) >= 4
}

// textIn returns the first sighting in an area, and stops the test if there is none.
func (v view) textIn(text string, area image.Rectangle) sighting {
	v.t.Helper()
	found := v.find(text, area)
	if len(found) == 0 {
		v.t.Fatalf("%q cannot be read in %v", text, area)
	}
	return found[0]
}

func (v view) text(text string) sighting {
	v.t.Helper()
	return v.textIn(text, v.Rect)
}

// row reads texts from left to right, level with a sighting and starting from it.
func (v view) row(from sighting, texts ...string) (found []sighting) {
	v.t.Helper()
	area := image.Rect(from.X-2, from.Y-3, v.Rect.Max.X, from.Y+4)
	for _, text := range texts {
		all := v.find(text, area)
		if len(all) == 0 {
			v.t.Fatalf("%q of %q cannot be read in %v", text, texts, area)
		}
		first := slices.MinFunc(all, func(a, b sighting) int { return a.X - b.X })
		found = append(found, first)
		area.Min.X = first.X + 10
	}
	return found
}

// near is a rectangle whose middle is offset from a sighting.
func (s sighting) near(dx, dy, w, h int) image.Rectangle {
	return around(s.Add(image.Pt(dx, dy)), w, h)
}

// sample is where a legend draws the sample of a label.
func (v view) sample(label string) image.Rectangle {
	v.t.Helper()
	return v.text(label).near(-small.set(label).width()/2-26, 0, 44, 34)
}

// contrast is the ratio that WCAG 2 defines.
func contrast(a, b color.Color) float64 {
	luminance := func(c color.Color) float64 {
		linear := func(channel uint32) float64 {
			if share := float64(channel) / 0xffff; share > 0.04045 {
				return math.Pow((share+0.055)/1.055, 2.4)
			}
			return float64(channel) / 0xffff / 12.92
		}
		r, g, b, _ := c.RGBA()
		return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b) + 0.05
	}
	return max(luminance(a)/luminance(b), luminance(b)/luminance(a))
}
