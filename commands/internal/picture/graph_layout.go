package picture

import (
	"cmp"
	"math"
	"slices"
)

// island is a connected part of a graph. Its animals stand around an ellipse.
type island struct {
	// animals are in depth-first order, in which the lines of a tree never cross.
	animals []int
	loops   bool
}

// vertex is where an animal stands.
type vertex struct {
	at, middle point
	// seat counts around the island, which has seats of them.
	seat, seats int
}

// islands splits a graph into its connected parts, the largest first.
func islands(animals []int, places []Place) []island {
	var all []island
	seen := map[int]bool{}
	var visit func(part *island, animal int)
	visit = func(part *island, animal int) {
		seen[animal] = true
		part.animals = append(part.animals, animal)
		for _, place := range places {
			if place.A != animal && place.B != animal {
				continue
			}
			part.loops = part.loops || place.A == place.B
			if other := place.A + place.B - animal; !seen[other] {
				visit(part, other)
			}
		}
	}
	for _, animal := range animals {
		if !seen[animal] {
			all = append(all, island{})
			visit(&all[len(all)-1], animal)
		}
	}
	slices.SortStableFunc(all, func(a, b island) int { return cmp.Compare(len(b.animals), len(a.animals)) })
	return all
}

// shape gives the width that an island takes, and the half-axes of its ellipse.
func (part island) shape() (room int, across, down float64) {
	switch count := len(part.animals); count {
	case 1:
		return inner / 4, 0, 0
	case 2:
		return inner / 2, 104, 0
	case 3, 4:
		return inner / 2, 134, 104
	default:
		return inner, min(306, 150+18*float64(count)), min(290, 30+24*float64(count))
	}
}

func (part island) height() int {
	const plainRim, loopRim = 52, 102
	_, _, down := part.shape()
	if len(part.animals) <= 4 {
		down *= 0.75
	}
	if part.loops {
		return 2 * (int(down) + loopRim)
	}
	return 2 * (int(down) + plainRim)
}

// arrange flows the islands into centred rows.
func arrange(c *canvas, parts []island) map[int]vertex {
	vertices := map[int]vertex{}
	for len(parts) > 0 {
		count, used, height := 0, 0, 0
		for _, part := range parts {
			room, _, _ := part.shape()
			if used+room > inner {
				break
			}
			count, used, height = count+1, used+room, max(height, part.height())
		}
		pen := exact(centre(c.extend(height))).plus(-float64(used)/2, 0)
		for _, part := range parts[:count] {
			room, _, _ := part.shape()
			part.seat(vertices, pen.plus(float64(room)/2, 0))
			pen.x += float64(room)
		}
		parts = parts[count:]
	}
	return vertices
}

func (part island) seat(vertices map[int]vertex, middle point) {
	_, across, down := part.shape()
	seats := len(part.animals)
	if seats == 3 {
		middle.y -= down / 4 // a triangle reaches further down than up
	}
	for seat, animal := range part.animals {
		angle := -math.Pi/2 + 2*math.Pi*(float64(seat)-0.5)/float64(seats)
		at := middle.plus(across*math.Cos(angle), down*math.Sin(angle))
		vertices[animal] = vertex{at: at, middle: middle, seat: seat, seats: seats}
	}
}

// route lays the line of place i, fanned out from the others between the same animals.
func route(places []Place, i int, vertices map[int]vertex) []point {
	const loopRadius, fanWidth = 30, 96
	fan := 0.0
	for j, other := range places {
		if other.A == places[i].A && other.B == places[i].B && j != i {
			fan += math.Copysign(0.5, float64(i-j))
		}
	}
	a, b := vertices[places[i].A], vertices[places[i].B]
	if a == b {
		// Names are wide, so a loop goes above or below, and only leans outwards.
		angle := math.Atan2(math.Copysign(inner/2, a.at.y-a.middle.y-1), a.at.x-a.middle.x) + 1.3*fan
		return ring(a.at.step(angle, loopRadius+14), loopRadius, angle+math.Pi)
	}
	control := a.at.towards(b.at, 0.5)
	if apart := max(a.seat-b.seat, b.seat-a.seat); apart > 1 && apart < a.seats-1 {
		control = control.towards(a.middle, 0.6) // keeps clear of the animals in between
	}
	return curve(a.at, control.step(a.at.heading(b.at)+math.Pi/2, fan*fanWidth), b.at)
}

// clearSpot finds a point near the middle of a path that keeps its distance from what is drawn.
func clearSpot(path, taken []point) point {
	const clearance = 44
	for _, offset := range []int{0, -3, 3, -6, 6, -9, 9} {
		spot := path[len(path)/2+offset]
		if !slices.ContainsFunc(taken, func(p point) bool { return p.distance(spot) < clearance }) {
			return spot
		}
	}
	return path[len(path)/2]
}
