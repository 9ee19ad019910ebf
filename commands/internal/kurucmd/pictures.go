package kurucmd

import (
	"slices"

	"pondbot/commands/chat"
	"pondbot/commands/internal/picture"
	"pondbot/commands/internal/text"
	"pondbot/engine/kuru"
)

func (t teller) proofPictures(e kuru.Explanation) (files []chat.File) {
	known := make(kuru.Order, t.Doors)
	for _, step := range e.Steps {
		known[step.Place-1] = step.Animal
	}
	if e.Verdict == kuru.Several {
		for _, place := range e.Freedom.Settled {
			known[place-1] = e.Freedom.First[place-1]
		}
	}
	if e.Verdict != kuru.None {
		files = append(files, t.doorsPicture(known))
	}
	if e.Verdict != kuru.One && t.Doors <= picture.MaxGraphAnimals {
		files = append(files, t.graphPicture(e))
	}
	return files
}

// doorsPicture takes 0 for a door whose animal is not known.
func (t teller) doorsPicture(order kuru.Order) chat.File {
	doors := picture.Doors{
		Frame: picture.Frame{Title: t.say.Text("kuru.picture_doors")},
		Order: order, Names: t.names,
		Settled: t.say.Text("kuru.picture_settled"), Open: t.say.Text("kuru.picture_open"),
	}
	described := t.order(order[:min(len(order), namedAnimals)])
	if len(order) > namedAnimals {
		described += ", …"
	}
	return chat.File{Name: "doors.png", Data: doors.PNG(), Alt: t.say.Text("kuru.alt_doors", text.Str("order", described))}
}

func (t teller) graphPicture(e kuru.Explanation) chat.File {
	graph := picture.Graph{
		Frame:   picture.Frame{Title: sentence(t.say.Text(verdictKeys[e.Verdict])), Caption: t.say.Text("kuru.picture_lines")},
		Animals: t.Doors, Names: t.names, Contradiction: e.Verdict == kuru.None,
		Plain: t.say.Text("kuru.picture_settled"), Marked: t.say.Text("kuru.picture_free"),
	}
	if graph.Contradiction {
		graph.Plain, graph.Marked = t.say.Text("kuru.picture_others"), t.say.Text("kuru.picture_clash")
		graph.Places = t.clashingLines(e.Contradiction)
	} else {
		graph.Places = t.freeLines(e.Freedom)
	}
	var marked []int
	for _, place := range graph.Places {
		if place.Marked {
			marked = append(marked, place.Number)
		}
	}
	slices.Sort(marked)
	alt := t.say.Text("kuru.alt_graph", text.Str("mark", graph.Marked), text.Str("doors", t.numbers(slices.Compact(marked))))
	return chat.File{Name: "graph.png", Data: graph.PNG(), Alt: alt}
}

// freeLines has a line for each named place, and for each other place where the two orders differ.
func (t teller) freeLines(f *kuru.Freedom) (lines []picture.Place) {
	for _, choice := range t.Choices() {
		lines = append(lines, line(choice, !slices.Contains(f.Settled, choice.Place)))
	}
	for i, animal := range f.First {
		if animal != f.Second[i] && !hasLine(lines, i+1) {
			lines = append(lines, picture.Place{Number: i + 1, A: animal, B: f.Second[i], Marked: true})
		}
	}
	return lines
}

// clashingLines has a line for each named place, but one for each statement about a place that is left with nothing.
func (t teller) clashingLines(c *kuru.Contradiction) (lines []picture.Place) {
	if len(c.Animals) == 0 {
		for _, number := range c.Statements {
			s := t.Statements[number-1]
			lines = append(lines, picture.Place{Number: s.Place, A: s.Animal, B: s.Other, Marked: true})
		}
	}
	for i, choice := range slices.Concat(c.Choices, t.Choices()) {
		if len(choice.Animals) > 0 && !hasLine(lines, choice.Place) {
			lines = append(lines, line(choice, i < len(c.Choices)))
		}
	}
	return lines
}

func hasLine(lines []picture.Place, place int) bool {
	return slices.ContainsFunc(lines, func(p picture.Place) bool { return p.Number == place })
}

func line(choice kuru.Choice, marked bool) picture.Place {
	return picture.Place{Number: choice.Place, A: slices.Min(choice.Animals), B: slices.Max(choice.Animals), Marked: marked}
}
