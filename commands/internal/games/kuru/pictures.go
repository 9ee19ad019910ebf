package kuru

import (
	"slices"

	"pondbot/commands/chat"
	"pondbot/commands/internal/picture"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/kuru"
)

// proofPicture is the doors that the steps have settled or else, where there is not just one order, the graph.
func (t teller) proofPicture(e kuru.Explanation) show.Part {
	if t.Extended() {
		return nil // a graph has no way to draw its statements
	}
	if e.Verdict == kuru.One && t.names != nil {
		known := make(kuru.Order, t.Doors)
		for _, step := range e.Steps {
			known[step.Place-1] = step.Animal
		}
		return t.showOrder(t.faces(known))
	}
	if e.Verdict == kuru.One || t.Doors > picture.MaxGraphAnimals {
		return nil
	}
	// A graph with lines left out would show another puzzle.
	if lines := graphLines(t.Puzzle, e); len(lines) <= picture.MaxGraphPlaces {
		return show.Files(t.graphPicture(e.Verdict, lines, unnamedDoors(t.Puzzle, e)))
	}
	return nil
}

func (t teller) graphPicture(verdict kuru.Verdict, lines []picture.Place, unnamed []int) chat.File {
	graph := picture.Graph{
		Caption:       t.say.Text("kuru.picture_lines"),
		Animals:       t.Doors,
		Names:         t.names,
		Places:        lines,
		Unnamed:       unnamed,
		Contradiction: verdict == kuru.None,
		Plain:         t.say.Text("kuru.picture_settled"),
		Marked:        t.say.Text("kuru.picture_free"),
	}
	if graph.Contradiction {
		graph.Plain = t.say.Text("kuru.picture_others")
		graph.Marked = t.say.Text("kuru.picture_clash")
	}
	marked := slices.Clone(unnamed)
	for _, place := range graph.Places {
		if place.Marked {
			marked = append(marked, place.Number)
		}
	}
	slices.Sort(marked)
	doors := t.numbers(slices.Compact(marked))
	alt := t.say.Text("kuru.alt_graph", text.Str("mark", graph.Marked), text.Str("doors", doors))
	return chat.File{Name: "graph.png", Data: graph.PNG(), Alt: alt}
}

// graphLines has a line for what the statements leave each door, and none for a door that they do not name.
// A door that they leave nothing has a line for each different statement about it.
func graphLines(p kuru.Puzzle, e kuru.Explanation) (lines []picture.Place) {
	for _, choice := range p.Choices() {
		if len(choice.Animals) == 0 {
			lines = append(lines, statementLines(p, choice.Place, e.Contradiction.Statements)...)
			continue
		}
		line := picture.Place{Number: choice.Place, A: slices.Min(choice.Animals), B: slices.Max(choice.Animals)}
		if e.Verdict == kuru.None {
			samePlace := func(c kuru.Choice) bool { return c.Place == choice.Place }
			line.Marked = slices.ContainsFunc(e.Contradiction.Choices, samePlace)
		} else {
			line.Marked = !slices.Contains(e.Freedom.Settled, choice.Place)
		}
		lines = append(lines, line)
	}
	return lines
}

// unnamedDoors are those that no statement names and that the other doors leave open.
func unnamedDoors(p kuru.Puzzle, e kuru.Explanation) (doors []int) {
	if e.Verdict != kuru.Several {
		return nil
	}
	for door := 1; door <= p.Doors; door++ {
		named := slices.ContainsFunc(p.Statements, func(s kuru.Statement) bool { return s.Place == door })
		if !named && !slices.Contains(e.Freedom.Settled, door) {
			doors = append(doors, door)
		}
	}
	return doors
}

// statementLines marks the statements that are cited, by their numbers.
func statementLines(p kuru.Puzzle, place int, cited []int) (lines []picture.Place) {
	for i, s := range p.Statements {
		if s.Place != place {
			continue
		}
		a, b := min(s.Animal, s.Other), max(s.Animal, s.Other)
		same := slices.IndexFunc(lines, func(l picture.Place) bool { return l.A == a && l.B == b })
		if same < 0 {
			same = len(lines)
			lines = append(lines, picture.Place{Number: place, A: a, B: b})
		}
		lines[same].Marked = lines[same].Marked || slices.Contains(cited, i+1)
	}
	return lines
}
