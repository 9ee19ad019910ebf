package picture

import (
	"cmp"
	"image"
	"slices"
	"strconv"
)

// group is animals that are laid out together: a connected part of a graph, or a row of animals that stand alone.
type group struct {
	// animals of a connected part are in depth-first order, in which the lines of a tree never cross.
	animals []int
	alone   bool
}

// groups splits a graph, the largest connected part first.
func groups(animals []int, places []Place) (all []group) {
	const mostAlone = 3
	seen := map[int]bool{}
	var gather func(part []int, animal int) []int
	gather = func(part []int, animal int) []int {
		seen[animal] = true
		part = append(part, animal)
		for _, place := range places {
			if other := place.A + place.B - animal; place.touches(animal) && !seen[other] {
				part = gather(part, other)
			}
		}
		return part
	}
	var alone []int
	for _, animal := range animals {
		if seen[animal] {
			continue
		}
		if part := gather(nil, animal); len(part) > 1 {
			all = append(all, group{animals: part})
		} else {
			alone = append(alone, animal)
		}
	}
	slices.SortStableFunc(all, func(a, b group) int { return cmp.Compare(len(b.animals), len(a.animals)) })
	for row := range slices.Chunk(alone, mostAlone) {
		all = append(all, group{animals: row, alone: true})
	}
	return all
}

// position is where a group's animal i stands. A connected part goes down one column and up another, as names are wide.
func (g group) position(i int) image.Point {
	const (
		column    = 128
		rowHeight = 118
	)
	count := len(g.animals)
	switch {
	case g.alone:
		return image.Pt(width/2+(2*i+1-count)*inner/6, 0)
	case i == 0:
		return image.Pt(width/2-column, 0)
	case 2*i <= count:
		return image.Pt(width/2+column, (i-1)*rowHeight)
	case 2*i == count+1:
		return image.Pt(width/2, (i-1)*rowHeight)
	}
	return image.Pt(width/2-column, (count-i)*rowHeight)
}

// diagram is a group that is laid out. It is measured before it gets a band of the canvas, so none of it is cut off.
type diagram struct {
	vertices []vertex
	edges    []edge
}

type vertex struct {
	animal int
	name   line
	area   image.Rectangle
}

type edge struct {
	Place
	path  []point
	badge image.Rectangle
}

func (g Graph) lay(part group, places []Place) (d diagram) {
	const height = 42
	for i, animal := range part.animals {
		name := g.Names.of(animal)
		if name.empty() {
			name = smallBold.set(strconv.Itoa(animal))
		}
		area := around(part.position(i), max(height, name.width()+24), height)
		d.vertices = append(d.vertices, vertex{animal, name, area})
	}
	// Loops go last, as they can turn to wherever there is room.
	for _, loops := range []bool{false, true} {
		for i, place := range places {
			if slices.Contains(part.animals, place.A) && (place.A == place.B) == loops {
				d.edges = append(d.edges, d.route(place, fan(places, i)))
			}
		}
	}
	return d
}

// fan spreads the places that join the same animals evenly round 0.
func fan(places []Place, i int) (offset float64) {
	for j, other := range places {
		if other.A == places[i].A && other.B == places[i].B {
			offset += float64(cmp.Compare(i, j)) / 2
		}
	}
	return offset
}

func (d diagram) extent() (area image.Rectangle) {
	for _, v := range d.vertices {
		area = area.Union(v.area)
	}
	for _, e := range d.edges {
		area = area.Union(e.badge).Union(extent(e.path, 4))
	}
	return area
}
