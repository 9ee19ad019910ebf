package picture

import (
	"image"
	"slices"
	"strconv"
)

// The most that a Graph shows. Past them it keeps the marked places first.
const (
	MaxGraphAnimals = 12
	maxGraphPlaces  = 24
)

// Graph shows a small Kuru puzzle: each animal is a vertex, and each place joins
// the two animals that it can take, or is a loop on the only one.
type Graph struct {
	Frame
	// Animals is how many there are. Those that no place names stand alone.
	Animals int
	Names   Names
	Places  []Place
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

// PNG draws the picture.
func (g Graph) PNG() []byte {
	places, animals := g.visible()
	return g.render(func(c *canvas) {
		vertices := arrange(c, islands(animals, places))
		paths := make([][]point, len(places))
		for i, place := range slices.Backward(places) {
			paths[i] = route(places, i, vertices)
			g.drawLine(c, paths[i], place.Marked)
		}
		var taken []point
		for _, animal := range animals {
			g.drawAnimal(c, animal, vertices[animal].at.pixel(), places)
			taken = append(taken, vertices[animal].at)
		}
		for i, place := range places {
			spot := clearSpot(paths[i], taken)
			g.drawBadge(c, spot.pixel(), place)
			taken = append(taken, spot)
		}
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
			if place.Marked == marked && len(places) < maxGraphPlaces && admit(place.A, place.B) {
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

func (g Graph) look(marked bool) look {
	switch {
	case !marked:
		return look{fill: white, edge: grey, border: 2}
	case g.Contradiction:
		return look{fill: blush, edge: coral, border: 4}
	}
	return look{fill: mist, edge: pond, border: 4}
}

// drawLine shows a contradiction thick and a free choice broken, so that neither needs its colour.
func (g Graph) drawLine(c *canvas, path []point, marked bool) {
	switch colour := g.look(marked).edge; {
	case !marked:
		c.stroke(path, 3, colour)
	case g.Contradiction:
		c.stroke(path, 8, colour)
	default:
		c.dash(path, 6, colour)
	}
}

func (g Graph) drawAnimal(c *canvas, animal int, at image.Point, places []Place) {
	const height, longestName = 50, 108
	marked := slices.ContainsFunc(places, func(p Place) bool { return p.Marked && (p.A == animal || p.B == animal) })
	name, _ := g.Names.of(animal)
	label := strong.fit(name, longestName)
	c.panel(around(at, max(height, label.width()+22), height), height/2, g.look(marked))
	c.write(label, at, alignCentre, slate)
}

func (g Graph) drawBadge(c *canvas, at image.Point, place Place) {
	label, colour := small.set(strconv.Itoa(place.Number)+"."), g.look(place.Marked).edge
	side := max(34, label.width()+10)
	c.door(around(at, side+4, side+10), look{fill: colour, edge: paper, border: 2})
	c.write(label, at.Add(image.Pt(1, 2)), alignCentre, white)
}

func (g Graph) drawLegend(c *canvas, places []Place) {
	var keys []key
	for _, kind := range []struct {
		label  string
		marked bool
	}{{g.Plain, false}, {g.Marked, true}} {
		if slices.ContainsFunc(places, func(p Place) bool { return p.Marked == kind.marked }) {
			keys = append(keys, key{kind.label, func(at image.Point) {
				g.drawLine(c, []point{exact(at).plus(-18, 0), exact(at).plus(20, 0)}, kind.marked)
			}})
		}
	}
	c.legend(keys...)
}
