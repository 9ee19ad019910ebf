package picture

import "image"

// key is one entry of a legend.
type key struct {
	label string
	// draw puts a sample, up to 44 pixels wide and 32 high, on a point.
	draw func(image.Point)
}

// legend adds the keys that have a label, in as many centred rows as they need.
func (c *canvas) legend(keys ...key) {
	const (
		height  = 40
		sample  = 44
		spacing = 20
	)
	label := func(k key) line { return small.fit(k.label, inner-sample-spacing) }
	room := func(k key) int { return sample + label(k).width() + spacing }
	var labelled []key
	for _, k := range keys {
		if !label(k).empty() {
			labelled = append(labelled, k)
		}
	}
	for _, row := range flow(labelled, room) {
		pen := centre(c.extend(height)).Sub(image.Pt((total(row, room)-spacing)/2, 0))
		for _, k := range row {
			k.draw(pen.Add(image.Pt(sample/2-4, 0)))
			c.write(label(k), pen.Add(image.Pt(sample, 0)), alignLeft, mist)
			pen.X += room(k)
		}
	}
}
