package view

import (
	"fmt"
	"net/url"
	"strings"

	"rsc.io/qr"
)

// qrPicture is an SVG path of a QR code's dark squares, inside the margin that a scanner needs.
type qrPicture struct {
	Side int
	Path string
}

func drawQR(link *url.URL) qrPicture {
	const margin = 4
	code, err := qr.Encode(link.String(), qr.M)
	if err != nil {
		return qrPicture{} // an address of thousands of characters
	}
	var path strings.Builder
	for y := range code.Size {
		for x := range code.Size {
			if code.Black(x, y) {
				fmt.Fprintf(&path, "M%d %dh1v1h-1z", x+margin, y+margin)
			}
		}
	}
	return qrPicture{code.Size + 2*margin, path.String()}
}
