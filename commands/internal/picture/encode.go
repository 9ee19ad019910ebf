package picture

import (
	"bytes"
	"image"
	"image/png"
	"sync"
)

const maxBytes = 60_000

// Compressing is most of a picture's cost. The quick encoder takes a third of
// the time of the thorough one, and its files are up to 60% larger.
var (
	quick    = png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: new(bufferPool)}
	thorough = png.Encoder{BufferPool: new(bufferPool)}
)

func encode(picture *image.Paletted) []byte {
	const tall = 1100 // past this height, a quick file is seldom small enough
	if picture.Rect.Dy() <= tall {
		if file := encodeWith(&quick, picture); len(file) < maxBytes {
			return file
		}
	}
	return encodeWith(&thorough, picture)
}

func encodeWith(encoder *png.Encoder, picture *image.Paletted) []byte {
	var file bytes.Buffer
	if err := encoder.Encode(&file, picture); err != nil {
		panic(err) // a canvas is never empty, its palette never overflows, and a Buffer takes any write
	}
	return file.Bytes()
}

// bufferPool reuses an encoder's compressors, which take about a megabyte each.
type bufferPool struct{ pool sync.Pool }

func (p *bufferPool) Put(buffer *png.EncoderBuffer) { p.pool.Put(buffer) }

func (p *bufferPool) Get() *png.EncoderBuffer {
	buffer, _ := p.pool.Get().(*png.EncoderBuffer)
	return buffer
}
