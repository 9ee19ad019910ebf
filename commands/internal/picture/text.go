package picture

import (
	"image"
	"image/draw"
	"math"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

// The type styles.
var (
	small     = newStyle(gomedium.TTF, 22)
	smallBold = newStyle(gobold.TTF, 22)
	strong    = newStyle(gobold.TTF, 26)
	heading   = newStyle(gobold.TTF, 30)
	display   = newStyle(gobold.TTF, 44)
)

// style is a font at one size. It parses the font, and draws each letter, when first needed.
type style struct {
	size int
	face func() font.Face

	mu sync.Mutex // guards the face, which reuses its buffers, and glyphs
	// glyphs holds only letters that the font has, so users' names cannot fill it.
	glyphs map[rune]*glyph
}

// glyph is a drawn letter whose mask is placed from the start of its baseline.
type glyph struct {
	letter  rune
	mask    *image.Alpha
	advance int
}

func newStyle(ttf []byte, size int) *style {
	load := func() font.Face {
		parsed, err := opentype.Parse(ttf)
		if err != nil {
			panic(err) // the font is compiled in
		}
		options := opentype.FaceOptions{Size: float64(size), DPI: 72, Hinting: font.HintingFull}
		face, err := opentype.NewFace(parsed, &options)
		if err != nil {
			panic(err)
		}
		return face
	}
	return &style{size: size, face: sync.OnceValue(load), glyphs: map[rune]*glyph{}}
}

// glyph returns nil for a letter that the font lacks.
func (s *style) glyph(letter rune) *glyph {
	s.mu.Lock()
	defer s.mu.Unlock()
	if g, found := s.glyphs[letter]; found {
		return g
	}
	area, mask, origin, advance, found := s.face().Glyph(fixed.Point26_6{}, letter)
	if !found {
		return nil
	}
	g := &glyph{letter: letter, mask: image.NewAlpha(area), advance: advance.Round()}
	draw.Draw(g.mask, area, mask, origin, draw.Src)
	if letter == '0' {
		unslash(g.mask)
	}
	s.glyphs[letter] = g
	return g
}

// unslash clears the inside of the font's slashed zero, which a phone shows much like an 8.
func unslash(zero *image.Alpha) {
	w, h := float64(zero.Rect.Dx()), float64(zero.Rect.Dy())
	rx, ry := 0.21*w, 0.385*h
	for i, alpha := range zero.Pix {
		x, y := float64(i%zero.Stride)+0.5-w/2, float64(i/zero.Stride)+0.5-h/2
		outside := (math.Cbrt(math.Pow(math.Abs(x)/rx, 3)+math.Pow(math.Abs(y)/ry, 3)) - 1) * rx
		zero.Pix[i] = min(alpha, uint8(255*clamp(outside+0.5)))
	}
}

// line is text that is ready to be written.
type line struct {
	style  *style
	glyphs []*glyph
}

func (l line) width() int {
	total := 0
	for _, g := range l.glyphs {
		total += g.advance
	}
	return total
}

func (l line) empty() bool { return len(l.glyphs) == 0 }

// set lays out any text on one line, from left to right. It drops what is invisible, and decoration
// that the font lacks. If the font lacks a letter or a digit the line is empty, as the rest would mislead.
func (s *style) set(text string) line {
	const longest = 1000 // bytes: more than any picture has room for
	l := line{style: s}
	for word := range strings.FieldsSeq(norm.NFC.String(strings.ToValidUTF8(text[:min(len(text), longest)], ""))) {
		var glyphs []*glyph
		for _, letter := range word {
			spelled := s.spell(letter)
			if spelled == nil && unicode.In(letter, unicode.Letter, unicode.Digit) {
				return line{style: s}
			}
			glyphs = append(glyphs, spelled...)
		}
		if len(glyphs) > 0 && !l.empty() {
			l.glyphs = append(l.glyphs, s.glyph(' '))
		}
		l.glyphs = append(l.glyphs, glyphs...)
	}
	return l
}

// spell draws a letter that the font lacks as its plain form, such as e for ế, or else not at all.
func (s *style) spell(letter rune) (glyphs []*glyph) {
	if !unicode.IsGraphic(letter) || unicode.IsMark(letter) || letter == unicode.ReplacementChar {
		return nil
	}
	if g := s.glyph(letter); g != nil {
		return []*glyph{g}
	}
	for _, part := range norm.NFKD.String(string(letter)) {
		if unicode.IsMark(part) {
			continue
		}
		g := s.glyph(part)
		if g == nil {
			return nil
		}
		glyphs = append(glyphs, g)
	}
	return glyphs
}

// fitting counts the glyphs that fit in so many pixels.
func (l line) fitting(room int) int {
	for i, g := range l.glyphs {
		room -= g.advance
		if room < 0 {
			return i
		}
	}
	return len(l.glyphs)
}

// cut ends a line that is too wide with an ellipsis.
func (l line) cut(room int) line {
	if l.width() > room {
		ellipsis := l.style.glyph('…')
		l.glyphs = append(slices.Clip(l.glyphs[:l.fitting(room-ellipsis.advance)]), ellipsis)
	}
	return l
}

// fit sets text in the largest style, from s down, that has room for it, and cuts it if none has.
func (s *style) fit(text string, room int) line {
	l := s.set(text)
	for _, smaller := range []*style{heading, strong, smallBold} {
		if l.width() > room && smaller.size < s.size {
			l = smaller.set(text)
		}
	}
	return l.cut(room)
}

// wrap breaks text at spaces into at most so many lines.
func (s *style) wrap(text string, room, most int) []line {
	var lines []line
	for rest := s.set(text); !rest.empty(); {
		end := rest.fitting(room)
		if end == len(rest.glyphs) || len(lines) == most-1 {
			return append(lines, rest.cut(room))
		}
		next := end
		for i, g := range rest.glyphs[:end+1] {
			if g.letter == ' ' {
				end = i
				next = i + 1
			}
		}
		lines = append(lines, line{style: s, glyphs: rest.glyphs[:end]})
		rest.glyphs = rest.glyphs[next:]
	}
	return lines
}

// alignment says how many halves of a line lie left of its anchor.
type alignment int

const (
	alignLeft alignment = iota
	alignCentre
	alignRight
)

// write draws a line with the middle of its capitals level with the anchor.
func (c *canvas) write(l line, anchor image.Point, align alignment, colour ink) {
	pen := anchor.Add(image.Pt(-l.width()*int(align)/2, (l.style.size*37+50)/100))
	for _, g := range l.glyphs {
		c.stamp(g.mask, pen, colour)
		pen.X += g.advance
	}
}
