package kurucmd

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/kuru"
)

func wantsForm(c *play.Call, move string) bool { return move == typeMove && len(c.Values) == 0 }

func orderForm(t teller, id string) *chat.Form {
	return &chat.Form{ID: id, Title: t.say.Text("kuru.form_order"), Fields: []chat.Field{
		{Label: t.say.Text("kuru.field_order"), Placeholder: text.Clip(strings.Join(t.names, ", "), 100)},
	}}
}

// readOrder takes numbers, or names in any language with or without their accents.
func readOrder(c *play.Call, doors int, typed string) (kuru.Order, error) {
	words := strings.FieldsFunc(strings.TrimRight(typed, ". "), func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(",;`", r)
	})
	if len(words) == 1 && doors <= 9 && strings.Trim(words[0], "0123456789") == "" {
		words = strings.Split(words[0], "")
	}
	t := tell(c.ToUser, kuru.Puzzle{Doors: doors})
	refuse := func(cause string) error {
		return play.Refusal(text.Lines(cause, t.cast(), t.say.Text("kuru.you_typed", text.Str("typed", text.Escape(text.Clip(typed, 300))))))
	}
	loose := collate.New(language.Und, collate.Loose)
	var order kuru.Order
	for _, word := range words {
		if slices.Contains([]string{"the", "and", "a"}, strings.ToLower(word)) {
			continue
		}
		animal := findAnimal(loose, word)
		if animal < 1 || animal > doors {
			return nil, refuse(t.say.Text("kuru.unknown_animal", text.Str("word", text.Quote(word))))
		}
		if slices.Contains(order, animal) {
			return nil, refuse(sentence(t.say.Text("kuru.animal_twice", text.Str("animal", t.animal(animal)))))
		}
		order = append(order, animal)
	}
	if len(order) < doors {
		return nil, refuse(t.say.Text("kuru.too_few_animals", text.Int("got", len(order)), text.Int("doors", doors)))
	}
	return order, nil
}

// findAnimal returns 0 for a word that is neither a number nor a name.
func findAnimal(loose *collate.Collator, word string) int {
	if number, err := strconv.Atoi(word); err == nil {
		return number
	}
	for _, say := range text.Languages {
		if i := slices.IndexFunc(animalNames(say), func(name string) bool { return loose.CompareString(name, word) == 0 }); i >= 0 {
			return i + 1
		}
	}
	return 0
}
