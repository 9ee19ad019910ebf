package kurucmd

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"pondbot/commands/internal/text"
	"pondbot/engine/kuru"
)

// namedAnimals is how many animals and ordinals the catalogue has.
const namedAnimals = 20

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

// animal is "the snake", or else "animal 40".
func (t teller) animal(animal int) string {
	if t.names == nil {
		return t.say.Text("kuru.numbered_animal", text.Int("number", animal))
	}
	return t.say.Text("kuru.named_animal", text.Str("name", t.name(animal)))
}

// door is "the second door", or else "door 40".
func (t teller) door(place int) string {
	if t.ordinals == nil {
		return t.say.Text("kuru.numbered_door", text.Int("number", place))
	}
	return t.say.Text("kuru.named_door", text.Str("ordinal", t.ordinals[place-1]))
}

func (t teller) either(one, other int, word func(int) string) string {
	if one == other {
		return word(one)
	}
	return t.say.Text("kuru.either", text.Str("one", word(one)), text.Str("other", word(other)))
}

func (t teller) order(order kuru.Order) string { return strings.Join(each(order, t.name), ", ") }

func (t teller) numbers(numbers []int) string { return t.say.List(each(numbers, strconv.Itoa)) }

// cast links the names to the numbers of the contest format.
func (t teller) cast() string {
	var entries []string
	for i, name := range t.names {
		entries = append(entries, strconv.Itoa(i+1)+"\u00a0"+name)
	}
	return t.say.Text("kuru.cast", text.Str("animals", strings.Join(entries, ", ")))
}

func (t teller) statement(number int) string {
	s := t.Statements[number-1]
	return sentence(t.say.Text("kuru.statement",
		text.Str("door", t.door(s.Place)), text.Str("animals", t.either(s.Animal, s.Other, t.animal))))
}

// fewStatements is the most that are listed in whole sentences.
const fewStatements = 12

func (t teller) statements() string {
	var lines []string
	for i, s := range t.Statements {
		words := t.statement(i + 1)
		if len(t.Statements) > fewStatements {
			words = t.slot(s.Place, t.either(s.Animal, s.Other, t.name))
		}
		lines = append(lines, "**"+strconv.Itoa(i+1)+".** "+words)
	}
	return text.Lines(lines...)
}

// slot is "Door 2: snake".
func (t teller) slot(place int, animals string) string {
	return sentence(t.say.Text("kuru.numbered_door", text.Int("number", place))) + ": " + animals
}

func each(numbers []int, word func(int) string) []string {
	words := make([]string, len(numbers))
	for i, number := range numbers {
		words[i] = word(number)
	}
	return words
}

// sentence makes the first letter a capital.
func sentence(words string) string {
	first, size := utf8.DecodeRuneInString(words)
	return string(unicode.ToUpper(first)) + words[size:]
}
