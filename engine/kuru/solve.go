package kuru

// Solve finds the verdict. Unless the puzzle is Extended, that takes time linear in doors plus statements.
func (p Puzzle) Solve() Solution {
	if p.Extended() {
		return newSearch(p).solution()
	}
	g, possible := peel(p)
	if !possible {
		return Solution{Verdict: None}
	}
	if !g.forced() {
		return Solution{Verdict: Several}
	}
	return Solution{Verdict: One, Order: g.order()}
}

// graph has a vertex for each animal and an edge for each named place, joining the
// animals that it may have. A place with one choice is a loop. Index 0 is unused.
type graph struct {
	edges    []edge
	vertices []vertex
}

type edge struct {
	// ends are zero for a place that no statement names.
	ends [2]int32
	// animal is the end that the place was given, or zero.
	animal int32
}

// vertex describes the edges that have not been peeled. A loop counts twice.
type vertex struct {
	degree int32
	// places and neighbours are XORs over the edges, and so give the edge itself when one is left.
	places, neighbours int32
	// size counts this vertex and those peeled into it.
	size  int32
	taken bool
}

func (e edge) named() bool { return e.ends[0] != 0 }

func (e edge) loop() bool { return e.ends[0] == e.ends[1] }

func (e edge) opposite(animal int32) int32 { return e.ends[0] ^ e.ends[1] ^ animal }

// narrow keeps the ends that the statement allows, and reports whether any is left.
func (e *edge) narrow(s Statement) bool {
	if !e.named() {
		e.ends = [2]int32{int32(s.Animal), int32(s.Other)}
		return true
	}
	first, second := s.allows(int(e.ends[0])), s.allows(int(e.ends[1]))
	if !first {
		e.ends[0] = e.ends[1]
	} else if !second {
		e.ends[1] = e.ends[0]
	}
	return first || second
}

// peel builds the graph and gives each leaf to its only edge until no leaf is left.
// Of a tree that leaves one vertex, and of a component with as many edges as vertices
// its cycle. Any other component keeps a vertex of degree 3 or more, and has no solution.
func peel(p Puzzle) (g graph, possible bool) {
	g = graph{edges: make([]edge, p.Doors+1), vertices: make([]vertex, p.Doors+1)}
	for _, statement := range p.Statements {
		if !g.edges[statement.Place].narrow(statement) {
			return g, false
		}
	}
	for place := 1; place <= p.Doors; place++ {
		g.vertices[place].size = 1
		if e := g.edges[place]; e.named() {
			g.vertices[e.ends[0]].link(int32(place), e.ends[1], +1)
			g.vertices[e.ends[1]].link(int32(place), e.ends[0], +1)
		}
	}
	for animal := 1; animal <= p.Doors; animal++ {
		g.follow(int32(animal))
	}
	for _, v := range g.vertices {
		if v.degree > 2 {
			return g, false
		}
	}
	return g, true
}

func (v *vertex) link(place, neighbour, change int32) {
	v.degree += change
	v.places ^= place
	v.neighbours ^= neighbour
}

// follow peels a leaf, and then each leaf that this uncovers.
func (g graph) follow(animal int32) {
	for v := &g.vertices[animal]; v.degree == 1; v = &g.vertices[animal] {
		next := v.neighbours
		g.give(v.places, animal, next)
		animal = next
	}
}

// turn peels the cycle through a place, in one of its two directions.
func (g graph) turn(place int) {
	ends := g.edges[place].ends
	g.give(int32(place), ends[0], ends[1])
	g.follow(ends[1])
}

// give removes an edge by giving it one of its ends.
func (g graph) give(place, animal, other int32) {
	given, left := &g.vertices[animal], &g.vertices[other]
	g.edges[place].animal = animal
	given.taken = true
	given.link(place, other, -1)
	left.link(place, animal, -1)
	left.size += given.size
}

// onCycle reports whether a place is still unpeeled and has two choices.
func (g graph) onCycle(place int) bool {
	e := g.edges[place]
	return e.animal == 0 && !e.loop()
}

// root reports whether an animal is what peeling left of a tree.
func (g graph) root(animal int) bool {
	v := g.vertices[animal]
	return v.degree == 0 && !v.taken
}

// forced reports whether a peeled graph leaves no choice: no cycle but loops,
// and at most one tree, which is a lone animal for the one unnamed place.
func (g graph) forced() bool {
	inTrees := int32(0)
	for i := 1; i < len(g.edges); i++ {
		if g.onCycle(i) {
			return false
		}
		if g.root(i) {
			inTrees += g.vertices[i].size
		}
	}
	return inTrees <= 1
}

// order uses up a peeled graph to make one solution.
func (g graph) order() Order {
	order := make(Order, len(g.edges)-1)
	spare := 1
	for place := 1; place < len(g.edges); place++ {
		e := &g.edges[place]
		switch {
		case !e.named():
			for !g.root(spare) {
				spare++
			}
			e.animal = int32(spare)
			spare++
		case e.animal == 0:
			g.turn(place)
		}
		order[place-1] = int(e.animal)
	}
	return order
}
