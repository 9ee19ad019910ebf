package picture

import (
	"image"
	"image/draw"
	"slices"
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
	small   = newStyle(gomedium.TTF, 21)
	body    = newStyle(gomedium.TTF, 25)
	strong  = newStyle(gobold.TTF, 25)
	heading = newStyle(gobold.TTF, 33)
	display = newStyle(gobold.TTF, 52)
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
		face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: float64(size), DPI: 72, Hinting: font.HintingFull})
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
	s.glyphs[letter] = g
	return g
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

// set lays out any text on one line, with spaces for line breaks and nothing for invisible characters.
func (s *style) set(text string) line {
	const longest = 1000 // bytes: more than any picture has room for
	l := line{style: s}
	for _, letter := range norm.NFC.String(text[:min(len(text), longest)]) {
		switch {
		case unicode.IsSpace(letter):
			l.glyphs = append(l.glyphs, s.glyph(' '))
		case unicode.IsGraphic(letter) && !unicode.IsMark(letter):
			l.glyphs = append(l.glyphs, s.spell(letter)...)
		}
	}
	return l
}

// spell draws a letter that the font lacks as its plain form, such as e for ế, or else as a box.
func (s *style) spell(letter rune) []*glyph {
	if g := s.glyph(letter); g != nil {
		return []*glyph{g}
	}
	var plain []*glyph
	for _, part := range norm.NFKD.String(string(letter)) {
		if g := s.glyph(part); g != nil {
			plain = append(plain, g)
		}
	}
	if plain == nil {
		return []*glyph{s.glyph('□')}
	}
	return plain
}

// fitting counts the glyphs that fit in so many pixels.
func (l line) fitting(room int) int {
	for i, g := range l.glyphs {
		if room -= g.advance; room < 0 {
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
	for _, smaller := range []*style{heading, strong, small} {
		if l.width() > room && smaller.size < s.size {
			l = smaller.set(text)
		}
	}
	return l.cut(room)
}

// wrap breaks text at spaces into at most so many lines.
func (s *style) wrap(text string, room, most int) []line {
	var lines []line
	for rest := s.set(text); len(rest.glyphs) > 0; {
		end := rest.fitting(room)
		if end == len(rest.glyphs) || len(lines) == most-1 {
			return append(lines, rest.cut(room))
		}
		next := end
		for i, g := range rest.glyphs[:end+1] {
			if g.letter == ' ' {
				end, next = i, i+1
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

// key is one entry of a legend.
type key struct {
	label string
	// draw puts a sample, up to 44 pixels wide and 36 high, on a point.
	draw func(image.Point)
}

// legend adds a centred row of the keys that have a label.
func (c *canvas) legend(keys ...key) {
	const height, sample, spacing = 52, 54, 28
	keys = slices.DeleteFunc(keys, func(k key) bool { return k.label == "" })
	if len(keys) == 0 {
		return
	}
	labels, total := make([]line, len(keys)), -spacing
	for i, k := range keys {
		labels[i] = body.fit(k.label, (inner+spacing)/len(keys)-sample-spacing)
		total += sample + labels[i].width() + spacing
	}
	pen := centre(c.extend(height)).Sub(image.Pt(total/2, 0))
	for i, k := range keys {
		k.draw(pen.Add(image.Pt(22, 0)))
		c.write(labels[i], pen.Add(image.Pt(sample, 0)), alignLeft, slate)
		pen.X += sample + labels[i].width() + spacing
	}
}
