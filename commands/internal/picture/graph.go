package picture

import (
	"image"
	"slices"
	"strconv"
)

// The most that a Graph shows. Past them it keeps the marked places first.
const (
	MaxGraphAnimals = 12
	MaxGraphPlaces  = 24
)

// Graph shows a small Kuru puzzle: each animal is a vertex, and each place joins
// the two animals that it can take, or is a loop on the only one.
type Graph struct {
	// Caption stands at the bottom, on up to three lines.
	Caption string
	// Animals is how many there are. Those that no place names stand alone.
	Animals int
	Names   Names
	Places  []Place
	// Unnamed are the open places that no statement names. They stand apart, marked and with no line.
	Unnamed []int
	// Contradiction says that the marked places cannot all be filled. Otherwise they leave a free choice.
	Contradiction bool
	// Plain and Marked label the two kinds of line in a legend.
	Plain, Marked string
}

// Place is a door's place in the order, from 1, with the animals that it can take.
// A place with one choice has A equal to B. A place may be listed more than once.
type Place struct {
	Number, A, B int
	Marked       bool
}

// Names holds the names of animals 1, 2, and so on. Animals past its end go by their number.
type Names []string

// of gives an empty line for an animal that has no name, or none that can be drawn.
func (n Names) of(animal int) line {
	const longest = inner/4 - 12
	if animal < 1 || animal > len(n) {
		return smallBold.set("")
	}
	return smallBold.fit(n[animal-1], longest)
}

// PNG draws the picture.
func (g Graph) PNG() []byte {
	places, animals := g.visible()
	return render(g.Caption, func(c *canvas) {
		for _, group := range groups(animals, places) {
			g.drawGroup(c, g.lay(group, places))
		}
		g.drawUnnamed(c)
		g.drawLegend(c, places)
	})
}

// visible picks the places and animals that there is room for, the marked ones first.
func (g Graph) visible() (places []Place, animals []int) {
	admit := func(newcomers ...int) bool {
		joined := slices.Clip(animals)
		for _, animal := range newcomers {
			if !slices.Contains(joined, animal) {
				joined = append(joined, animal)
			}
		}
		if len(joined) > MaxGraphAnimals {
			return false
		}
		animals = joined
		return true
	}
	for _, marked := range []bool{true, false} {
		for _, place := range g.Places {
			if place.Marked == marked && len(places) < MaxGraphPlaces && admit(place.A, place.B) {
				places = append(places, Place{place.Number, min(place.A, place.B), max(place.A, place.B), marked})
			}
		}
	}
	for animal := range min(g.Animals, MaxGraphAnimals) {
		admit(animal + 1)
	}
	slices.Sort(animals)
	return places, animals
}

func (g Graph) drawGroup(c *canvas, d diagram) {
	const spacing = 8
	area := d.extent().Inset(-spacing)
	down := image.Pt(0, c.extend(area.Dy()).Min.Y-area.Min.Y)
	for _, e := range slices.Backward(d.edges) { // the marked ones come first, and belong on top
		path := make([]point, len(e.path))
		for i, p := range e.path {
			path[i] = p.plus(0, float64(down.Y))
		}
		g.drawLine(c, path, e.Marked)
	}
	for _, v := range d.vertices {
		marked := slices.ContainsFunc(d.edges, func(e edge) bool { return e.Marked && e.touches(v.animal) })
		paint := look{fill: leaf, edge: leaf}
		if marked {
			paint = look{fill: white, edge: g.ink(true), border: 4}
		}
		c.panel(v.area.Add(down), v.area.Dy()/2, paint)
		c.write(v.name, centre(v.area.Add(down)), alignCentre, slate)
	}
	for _, e := range d.edges {
		g.drawBadge(c, e.badge.Add(down), e.Place)
	}
}

func (g Graph) drawUnnamed(c *canvas) {
	const (
		height = 56
		mark   = 44
	)
	room := func(number int) int { return Place{Number: number}.badgeAt(image.Point{}).Dx() + mark }
	for _, row := range flow(g.Unnamed[:min(len(g.Unnamed), MaxGraphAnimals)], room) {
		pen := centre(c.extend(height)).Sub(image.Pt(total(row, room)/2-12, 0))
		for _, number := range row {
			place := Place{Number: number, Marked: true}
			badge := place.badgeAt(pen.Add(image.Pt((room(number)-mark)/2, 0)))
			g.drawBadge(c, badge, place)
			c.write(heading.set("?"), image.Pt(badge.Max.X+2, pen.Y+2), alignLeft, white)
			pen.X += room(number)
		}
	}
}

func (g Graph) drawBadge(c *canvas, area image.Rectangle, place Place) {
	c.door(area, look{fill: g.ink(place.Marked), edge: water, border: 2})
	c.write(place.number(), centre(area).Add(image.Pt(1, 2)), alignCentre, slate)
}

func (p Place) badgeAt(at image.Point) image.Rectangle {
	return around(at, max(34, p.number().width()+12), 38)
}

func (p Place) touches(animal int) bool { return p.A == animal || p.B == animal }

func (p Place) number() line { return smallBold.set(strconv.Itoa(p.Number) + ".") }

func (g Graph) ink(marked bool) ink {
	switch {
	case !marked:
		return mist
	case g.Contradiction:
		return coral
	}
	return amber
}

// drawLine shows a contradiction thick and a free choice broken, so that neither needs its colour.
func (g Graph) drawLine(c *canvas, path []point, marked bool) {
	switch {
	case !marked:
		c.stroke(path, 3, g.ink(marked))
	case g.Contradiction:
		c.stroke(path, 8, g.ink(marked))
	default:
		c.dash(path, 5, g.ink(marked))
	}
}

func (g Graph) drawLegend(c *canvas, places []Place) {
	var keys []key
	for _, kind := range []struct {
		label  string
		marked bool
	}{{g.Plain, false}, {g.Marked, true}} {
		drawn := slices.ContainsFunc(places, func(p Place) bool { return p.Marked == kind.marked })
		if drawn || kind.marked && len(g.Unnamed) > 0 {
			keys = append(keys, key{kind.label, func(at image.Point) {
				g.drawLine(c, []point{exact(at).plus(-18, 0), exact(at).plus(16, 0)}, kind.marked)
			}})
		}
	}
	c.legend(keys...)
}
