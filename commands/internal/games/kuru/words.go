package kuru

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/kuru"
)

// namedAnimals is how many animals and ordinals the catalogue has.
const namedAnimals = 20

// The spider has its web, as it is too dark to see on a dark screen.
var animalEmoji = strings.Fields("🦁 🦅 🦂 🐍 🐺 🦉 🐻 🦊 🐯 🕸️ 🦈 🐢 🐴 🦌 🦇 🦀 🐒 🐘 🦓 🐫")

// teller puts one puzzle into words. Its animals have names if there are enough for all.
type teller struct {
	say text.Language
	kuru.Puzzle
	names, ordinals []string
}

func tell(say text.Language, p kuru.Puzzle) teller {
	t := teller{say: say, Puzzle: p}
	if p.Doors <= namedAnimals {
		t.names = animalNames(say)[:p.Doors]
		t.ordinals = strings.Fields(say.Text("kuru.ordinals"))
	}
	return t
}

func animalNames(say text.Language) []string { return strings.Fields(say.Text("kuru.animals")) }

// name is "snake", or else a number. Animal 0 is not known yet.
func (t teller) name(animal int) string {
	if animal == 0 {
		return "?"
	}
	if t.names == nil {
		return strconv.Itoa(animal)
	}
	return t.names[animal-1]
}

// animal is "🐍", or else "animal 40".
func (t teller) animal(animal int) string {
	if t.names == nil {
		return t.say.Text("kuru.numbered_animal", text.Int("number", animal))
	}
	return t.face(animal)
}

// face is an animal's emoji, or else its number.
func (t teller) face(animal int) string {
	if t.names == nil {
		return strconv.Itoa(animal)
	}
	return animalEmoji[animal-1]
}

// faces is a row of doors, with a shut one for each 0.
func (t teller) faces(order kuru.Order) string {
	return strings.Join(each(order, func(animal int) string {
		if animal == 0 {
			return "🚪"
		}
		return t.face(animal)
	}), "")
}

// showOrder draws a row of doors as large as a phone allows.
func (t teller) showOrder(faces string) show.Part {
	const mostLarge = 8
	if t.Doors > mostLarge {
		return show.Text(faces)
	}
	return show.Large(faces)
}

// door is "the second door", or else "door 40".
func (t teller) door(place int) string {
	if t.ordinals == nil {
		return t.say.Text("kuru.numbered_door", text.Int("number", place))
	}
	return t.say.Text("kuru.named_door", text.Str("ordinal", t.ordinals[place-1]))
}

func (t teller) numbers(numbers []int) string { return t.say.List(each(numbers, strconv.Itoa)) }

// cast links the faces and names to the numbers of the contest format.
func (t teller) cast() string {
	var entries []string
	for i, name := range t.names {
		entries = append(entries, strconv.Itoa(i+1)+"\u00a0"+t.face(i+1)+"\u00a0"+name)
	}
	return strings.Join(entries, ", ")
}

// clue is a statement in short: "2nd: 🦁 or 🦅".
func (t teller) clue(s kuru.Statement) string {
	one, other := text.Str("one", t.face(s.Animal)), text.Str("other", t.face(s.Other))
	switch s.Kind {
	case kuru.Not:
		return t.slot(s.Place, t.say.Text("kuru.clue_not", one))
	case kuru.Before:
		return t.say.Text("kuru.clue_before", one, other)
	case kuru.NextTo:
		return t.say.Text("kuru.clue_next_to", one, other)
	default:
		return t.slot(s.Place, t.anyOf(t.facesIn(s)))
	}
}

// facesIn has each animal that a statement names, once.
func (t teller) facesIn(s kuru.Statement) []string {
	return each(slices.Compact([]int{s.Animal, s.Other}), t.face)
}

// clues lists the statements about doors in the order of opening, and then the rest. Each has a mark that may be empty.
func (t teller) clues(mark func(kuru.Statement) string) (lines []string) {
	rank := func(s kuru.Statement) int { return cmp.Or(s.Place, t.Doors+int(s.Kind)) }
	inOrder := slices.Clone(t.Statements)
	slices.SortStableFunc(inOrder, func(a, b kuru.Statement) int { return rank(a) - rank(b) })
	for _, s := range inOrder {
		lines = append(lines, text.Join(" ", t.clue(s), mark(s)))
	}
	return lines
}

// mostClueLines fit a phone above the doors and the buttons.
const mostClueLines = 10

// clueList is the clues of a puzzle that is not being answered.
func (t teller) clueList() show.Part {
	return show.Text(twoColumns(t.clues(unmarked), mostClueLines)...)
}

func unmarked(kuru.Statement) string { return "" }

// twoColumns pairs up short lines where there are too many for a phone's height.
func twoColumns(lines []string, mostLines int) (paired []string) {
	if len(lines) <= mostLines {
		return lines
	}
	for pair := range slices.Chunk(lines, 2) {
		paired = append(paired, strings.Join(pair, "\u2003"))
	}
	return paired
}

// fewStatements is the most that are listed above a proof.
const fewStatements = 12

// numbered lists the statements with the numbers that a proof cites.
func (t teller) numbered() (lines []string) {
	for i, s := range t.Statements {
		clue := t.clue(s)
		if s.Kind == kuru.OneOf {
			clue = t.slot(s.Place, strings.Join(t.facesIn(s), "/"))
		}
		lines = append(lines, text.Bold("("+strconv.Itoa(i+1)+")")+" "+clue)
	}
	const mostLines = 4
	return twoColumns(lines, mostLines)
}

// slot is "2nd: 🐍", or else "Door 40: 7".
func (t teller) slot(place int, animals string) string {
	if t.names == nil {
		return text.Sentence(t.door(place)) + ": " + animals
	}
	return t.say.Text("kuru.slot", text.Str("ordinal", t.shortOrdinal(place)), text.Str("animals", animals))
}

// shortOrdinal is "2nd".
func (t teller) shortOrdinal(place int) string {
	return strings.Fields(t.say.Text("kuru.short_ordinals"))[place-1]
}

func each(numbers []int, word func(int) string) []string {
	words := make([]string, len(numbers))
	for i, number := range numbers {
		words[i] = word(number)
	}
	return words
}
