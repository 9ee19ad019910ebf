package picture

import "image/color"

// ink is an index into a canvas's palette.
type ink uint8

// The inks that every palette starts with. Those that must be told apart differ
// in lightness as well as in hue.
const (
	water ink = iota // a blank canvas
	deep
	shallow
	ripple
	mist
	white
	sand
	pebble
	grey
	slate
	leaf
	reed
	amber
	coral
	lotus
	wood
	bark
	firstPeg // followed by the other nine
)

const pegColours = 10

var baseColours = [...]color.RGBA{
	water:   rgb(0x14575a),
	deep:    rgb(0x0c3d41),
	shallow: rgb(0x2a7678),
	ripple:  rgb(0x3fb0d8),
	mist:    rgb(0xbfe3dc),
	white:   rgb(0xffffff),
	sand:    rgb(0xefe9da),
	pebble:  rgb(0xbcbcb4),
	grey:    rgb(0x858b90),
	slate:   rgb(0x14201f),
	leaf:    rgb(0x7cc95f),
	reed:    rgb(0x2b7d3a),
	amber:   rgb(0xf8b936),
	coral:   rgb(0xff8468),
	lotus:   rgb(0xffa9d4),
	wood:    rgb(0xdba068),
	bark:    rgb(0x8a5630),

	firstPeg:      rgb(0xd32f2f), // red
	rgb(0xf7941d), // orange
	rgb(0xfddb3a), // yellow
	rgb(0x6cc95c), // green
	rgb(0x1e66d0), // blue
	rgb(0x7b3fb0), // purple
	rgb(0x74492e), // brown
	rgb(0x17191c), // black
	rgb(0xffffff), // white
	rgb(0xf9a3c7), // pink
}

func rgb(hex uint32) color.RGBA {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// readableOn picks the ink for text on a base colour.
func readableOn(background ink) ink {
	if color.GrayModel.Convert(baseColours[background]).(color.Gray).Y < 128 {
		return white
	}
	return slate
}

// opaque is the coverage of a pixel that a shape fills. A few steps smooth an
// edge as well as 255 do, and keep both the palette and the file small.
const opaque = 5

// mixer grows a palette by the shades that smooth edges need, so that a picture
// is drawn straight into its indexes and never has to be quantised.
type mixer struct {
	palette color.Palette
	mixed   [len(baseColours)][256][opaque]struct {
		ink
		known bool
	}
}

func newMixer() *mixer {
	m := &mixer{palette: make(color.Palette, len(baseColours), 256)}
	for i, colour := range baseColours {
		m.palette[i] = colour
	}
	return m
}

// mix returns the shade of a pixel that a base ink covers by 0 to opaque steps.
func (m *mixer) mix(under, over ink, coverage int) ink {
	switch {
	case coverage <= 0:
		return under
	case coverage >= opaque || under == over:
		return over
	}
	shade := &m.mixed[over][under][coverage]
	if !shade.known {
		a, b := m.palette[under].(color.RGBA), m.palette[over].(color.RGBA)
		blend := func(a, b uint8) uint8 { return uint8((int(a)*(opaque-coverage) + int(b)*coverage) / opaque) }
		shade.ink = m.find(color.RGBA{R: blend(a.R, b.R), G: blend(a.G, b.G), B: blend(a.B, b.B), A: blend(a.A, b.A)})
		shade.known = true
	}
	return shade.ink
}

// find returns a colour that passes for the wanted one, adding it if there is none and still room.
func (m *mixer) find(wanted color.RGBA) ink {
	const unnoticed = 10
	nearest := m.palette.Index(wanted)
	near := m.palette[nearest].(color.RGBA)
	apart := func(a, b uint8) uint8 { return max(a, b) - min(a, b) }
	inColour := max(apart(near.R, wanted.R), apart(near.G, wanted.G), apart(near.B, wanted.B))
	difference := max(inColour, apart(near.A, wanted.A))
	if len(m.palette) == cap(m.palette) || difference <= unnoticed {
		return ink(nearest)
	}
	m.palette = append(m.palette, wanted)
	return ink(len(m.palette) - 1)
}
