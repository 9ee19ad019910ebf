package kuru

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/input/typed"
	"pondbot/engine/kuru"
)

func (doorsPuzzle) Form(say text.Language, v vault, _ draft) chat.Form {
	t := tell(say, v.puzzle())
	return chat.Form{Title: say.Text("kuru.form_order"), Fields: []chat.Field{
		{Label: say.Text("kuru.field_order"), Placeholder: text.Clip(strings.Join(t.names, ", "), 100)},
	}}
}

func (doorsPuzzle) ReadForm(c *play.Request, v vault, d draft) (draft, error) {
	doors := v.puzzle().Doors
	a, _ := d.read(doors)
	order, err := readOrder(c, doors, c.Value(0))
	return arrangement{order, a.place}.draft(), err
}

// animalNumbers has each animal's names in every language.
var animalNumbers = sync.OnceValue(func() typed.Names {
	names := typed.Names{}
	names.Add(10, "🕷️")
	names.Add(3, "štír") // the everyday Czech for a scorpion
	for _, say := range text.Languages {
		for i, name := range animalNames(say) {
			names.Add(i+1, name, animalEmoji[i])
		}
	}
	return names
})

// readOrder takes numbers, or names in any language with or without their accents.
func readOrder(c *play.Request, doors int, written string) (kuru.Order, error) {
	words := typed.List(strings.TrimRight(written, ". "), animalNumbers().Has)
	if len(words) == 1 && doors <= 9 && strings.Trim(words[0], "0123456789") == "" {
		words = strings.Split(words[0], "")
	}
	t := tell(c.ToUser, kuru.Puzzle{Doors: doors})
	refuse := func(cause string) error {
		echo := text.Str("typed", text.Verbatim(text.Clip(written, 300)))
		return play.Refusal(cause, t.cast(), t.say.Text("kuru.you_typed", echo))
	}
	var order kuru.Order
	for _, word := range words {
		animal, named := animalNumbers().Find(word)
		if !named {
			animal, _ = strconv.Atoi(word) // any other word is 0, which is refused
		}
		if animal < 1 || animal > doors {
			return nil, refuse(t.say.Text("kuru.unknown_animal", text.Str("word", text.Quote(word))))
		}
		if slices.Contains(order, animal) {
			return nil, refuse(text.Sentence(t.say.Text("kuru.animal_twice", text.Str("animal", t.name(animal)))))
		}
		order = append(order, animal)
	}
	if len(order) < doors {
		return nil, refuse(t.say.Text("kuru.too_few_animals", text.Int("got", len(order)), text.Int("doors", doors)))
	}
	return order, nil
}
