package picture

import (
	"image"
	"iter"
	"math"
	"slices"
)

// route picks the first line for a place that hides nothing, or else the one that hides least.
func (d diagram) route(place Place, fan float64) (best edge) {
	at := func(animal int) point {
		i := slices.IndexFunc(d.vertices, func(v vertex) bool { return v.animal == animal })
		return exact(centre(d.vertices[i].area))
	}
	paths := arcs(at(place.A), at(place.B), fan)
	spots := []int{0, -3, 3, -6, 6, -9, 9}
	if place.A == place.B {
		paths = petals(at(place.A))
		spots = spots[:1]
	}
	least := math.MaxInt
	for path := range paths {
		crossings := d.lineHarm(place, path)
		if crossings >= least {
			continue
		}
		for _, spot := range spots {
			badge := place.badgeAt(path[len(path)/2+spot].pixel())
			if harm := crossings + d.badgeHarm(badge); harm < least {
				best = edge{place, path, badge}
				least = harm
			}
			if least == 0 {
				return best
			}
		}
	}
	return best
}

// arcs yields lines between two points that bend further and further, to either side in turn.
func arcs(from, to point, fan float64) iter.Seq[[]point] {
	const (
		mostBends = 40
		fanWidth  = 88
	)
	return func(yield func([]point) bool) {
		for i := range mostBends {
			bend := fan + float64((i+1)/2*(i%2*2-1))/2
			if !yield(curve(from, from.towards(to, 0.5).step(from.heading(to)+math.Pi/2, bend*fanWidth), to)) {
				return
			}
		}
	}
}

// petals yields loops on a point that grow longer and longer, starting upwards and turning outwards first.
func petals(at point) iter.Seq[[]point] {
	const (
		directions = 12
		shortest   = 70
		longest    = 280
		halfWidth  = 26
	)
	outwards := math.Copysign(2*math.Pi/directions, at.x-width/2)
	return func(yield func([]point) bool) {
		for length := float64(shortest); length <= longest; length += 24 {
			for i := range directions {
				angle := -math.Pi/2 + float64(i)*outwards
				if !yield(ellipse(at.step(angle, length/2), angle+math.Pi, length/2, halfWidth)) {
					return
				}
			}
		}
	}
}

// How much each fault of a line misleads.
const (
	passesBadge  = 1
	passesAnimal = 20
	hidesLabel   = 1000
)

func (d diagram) lineHarm(place Place, path []point) (harm int) {
	if !betweenMargins(extent(path, 0)) {
		harm += hidesLabel
	}
	for _, v := range d.vertices {
		if !place.touches(v.animal) && passes(path, v.area.Inset(-8)) {
			harm += passesAnimal
		}
	}
	for _, e := range d.edges {
		if passes(path, e.badge.Inset(-3)) {
			harm += passesBadge
		}
	}
	return harm
}

func (d diagram) badgeHarm(badge image.Rectangle) (harm int) {
	if !betweenMargins(badge) {
		harm += hidesLabel
	}
	for _, v := range d.vertices {
		if badge.Overlaps(v.area.Inset(-8)) {
			harm += hidesLabel
		}
	}
	for _, e := range d.edges {
		if badge.Overlaps(e.badge) {
			harm += hidesLabel
		}
		if passes(e.path, badge.Inset(-3)) {
			harm += passesBadge
		}
	}
	return harm
}

func betweenMargins(area image.Rectangle) bool {
	return area.Min.X >= margin/2 && area.Max.X <= width-margin/2
}

func passes(path []point, area image.Rectangle) bool {
	return slices.ContainsFunc(path, func(p point) bool { return p.pixel().In(area) })
}
