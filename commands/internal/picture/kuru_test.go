package picture

import (
	"image"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
)

func TestGraphJoinsTheAnimalsOfEachPlace(t *testing.T) {
	places := []Place{{1, 1, 2, true}, {2, 3, 4, false}, {3, 5, 5, false}}
	for contradiction, colour := range map[bool]ink{true: coral, false: amber} {
		v := see(t, Graph{
			Animals: 5, Names: animals[:4], Places: places,
			Contradiction: contradiction, Plain: "plain", Marked: "marked",
		})
		marked := v.row(v.text("lion"), "lion", "1.", "eagle")
		plain := v.row(v.text("scorpion"), "scorpion", "2.", "snake")
		if marked[0].ground != white || marked[1].ground != colour ||
			plain[0].ground != leaf || plain[1].ground != mist {
			t.Errorf("marked as %v, plain as %v", marked, plain)
		}
		for _, side := range []int{-45, 45} {
			v.expect("the marked line", marked[1].near(side, -2, 40, 12), colour, 60)
			v.expect("the plain line", plain[1].near(side, -2, 40, 12), mist, 60)
		}
		if broken := v.count(marked[1].near(45, -2, 40, 1), water) > 0; broken == contradiction {
			t.Errorf("contradiction is %t, and its line is broken: %t", contradiction, broken)
		}
		v.expect("the loop", v.text("5").near(0, -36, 60, 20), mist, 40)
		v.text("3.")
		v.expect("the plain key", v.sample("plain"), mist, 50)
		v.expect("the marked key", v.sample("marked"), colour, 50)
	}
}

func TestGraphSetsUnnamedPlacesApart(t *testing.T) {
	v := see(t, Graph{Animals: 2, Names: animals, Unnamed: []int{1, 2}, Marked: "marked"})
	if row := v.row(v.text("1."), "1.", "?", "2.", "?"); row[0].ground != amber || row[0].Y < v.text("lion").Y+40 {
		t.Errorf("the places stand at %v", row)
	}
	v.text("marked")
}

func TestEveryLabelOfAGraphCanBeRead(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	graphs := []Graph{
		{Animals: 3, Places: []Place{{2, 1, 2, true}, {3, 1, 2, true}, {1, 1, 2, true}}},
		{Animals: 2, Places: series(12, func(i int) Place { return Place{i + 1, 1, 2, true} })},
		{Animals: 3, Places: series(12, func(i int) Place { return Place{i + 1, 1, 1, true} })},
	}
	for range 300 {
		g := Graph{Animals: 2 + random.IntN(MaxGraphAnimals-1)}
		among := 1 + random.IntN(g.Animals)
		g.Places = series(g.Animals, func(i int) Place {
			return Place{i + 1, 1 + random.IntN(among), 1 + random.IntN(among), i < 3}
		})
		graphs = append(graphs, g)
	}
	for i, g := range graphs {
		g.Names = animals
		g.Contradiction = true
		places, all := g.visible()
		for _, part := range groups(all, places) {
			checkLabelsApart(t, g.lay(part, places))
		}
		if i < 6 { // reading a picture is slow
			v := see(t, g)
			for _, place := range places {
				v.text(strconv.Itoa(place.Number) + ".")
			}
			for _, animal := range all {
				v.text(g.Names.of(animal).String())
			}
		}
	}
}

func checkLabelsApart(t *testing.T, d diagram) {
	t.Helper()
	labels := slices.Concat(
		series(len(d.vertices), func(i int) image.Rectangle { return d.vertices[i].area }),
		series(len(d.edges), func(i int) image.Rectangle { return d.edges[i].badge }))
	for i, label := range labels {
		if slices.ContainsFunc(labels[:i], label.Overlaps) || label.Min.X < 0 || label.Max.X > width {
			t.Fatalf("label %d of %v is hidden", i, labels)
		}
	}
}

func TestLargeGraphKeepsItsMarkedPlaces(t *testing.T) {
	places := series(500, func(i int) Place { return Place{Number: i + 1, A: i + 1, B: i + 2, Marked: i == 400} })
	shown, animals := Graph{Animals: 501, Places: places}.visible()
	if !slices.Contains(shown, places[400]) || len(animals) != MaxGraphAnimals {
		t.Errorf("shows %v between %v", shown, animals)
	}
}
