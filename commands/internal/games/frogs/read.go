package frogs

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/frogs"
	"pondbot/engine/input/typed"
)

var (
	// piece is a number, a word, an emoji's :name:, or any one character: an item such as 🔴1🔵5 has several.
	piece = regexp.MustCompile(`[0-9]+|(?i::[a-z_]+:)|[\pL\pM]+|(?s:.)`)
	// packedColour cuts up "1234". No colour is 0, so "10" can only be ten.
	packedColour = regexp.MustCompile("10|[0-9]")
	// dotted is a whole code such as 1.4.5.3. With only two numbers it could be a fraction.
	dotted = regexp.MustCompile(`^[0-9]+(?:[.:·+][0-9]+){2,}$`)
)

// colourNames has every way to name a colour, in any language.
var colourNames = sync.OnceValue(func() typed.Names {
	names := typed.Names{}
	names.Add(10, ":cherry_blossom:", "🩷")
	for _, shapes := range []string{"🟥🟧🟨🟩🟦🟪🟫⬛⬜", "❤🧡💛💚💙💜🤎🖤🤍"} {
		for i, shape := range []rune(shapes) {
			names.Add(i+1, string(shape))
		}
	}
	for i, emoji := range colourEmoji {
		english := colourWords(text.English, i+1)[0]
		names.Add(i+1, string(emoji), ":"+english+"_circle:", ":"+english+"_square:", ":"+english+"_large_square:")
		for _, language := range text.Languages {
			names.Add(i+1, colourWords(language, i+1)...)
		}
	}
	return names
})

func colourWords(say text.Language, colour int) []string {
	return strings.Fields(strings.Split(say.Text("frogs.colour_words"), ",")[colour-1])
}

// initials has the colours that each letter may stand for, in rising order. K is a printer's black.
var initials = map[rune][]int{
	'r': {1}, 'o': {2}, 'y': {3}, 'g': {4}, 'b': {5, 7, 8}, 'p': {6, 10}, 'v': {6}, 'k': {8}, 'w': {9},
}

func areInitials(word string) bool {
	return !strings.ContainsFunc(strings.ToLower(word), func(letter rune) bool { return initials[letter] == nil })
}

func isColourWord(word string) bool { return colourNames().Has(word) || areInitials(word) }

// peg is one place of a typed code.
type peg struct {
	written string
	// colours has more than one for a letter such as B.
	colours []int
}

// parsePegs reads digits, names, initials, emoji and the board's own marks.
// It stops at something that is none of them.
func parsePegs(written string) (places []peg, unknown string) {
	items := typed.List(written, isColourWord)
	if len(items) == 1 && dotted.MatchString(items[0]) {
		items = strings.FieldsFunc(items[0], func(r rune) bool { return !unicode.IsDigit(r) })
	}
	for _, item := range items {
		pieces := piece.FindAllString(strings.Trim(item, "'"), -1)
		if len(items) == 1 && len(pieces) == 1 {
			pieces = unpack(pieces[0])
		}
		named := 0
		for _, word := range pieces {
			if word == "'" {
				named = 0
				continue
			}
			colours := coloursOf(word)
			if colours == nil {
				return nil, item
			}
			// The digit of a mark such as 🔴1 only repeats its colour.
			if named == 0 || colours[0] != named || !packedColour.MatchString(word) {
				places = append(places, peg{word, colours})
			}
			named, _ = colourNames().Find(word)
		}
	}
	return places, ""
}

// unpack cuts up a whole code that is written as one word: 1234 or RGBY.
func unpack(word string) []string {
	switch {
	case packedColour.MatchString(word):
		return packedColour.FindAllString(word, -1)
	case areInitials(word):
		return strings.Split(word, "")
	}
	return []string{word}
}

func coloursOf(word string) []int {
	if colour, named := colourNames().Find(word); named {
		return []int{colour}
	}
	if colour, err := strconv.Atoi(word); err == nil {
		return []int{colour}
	}
	if letters := []rune(strings.ToLower(word)); len(letters) == 1 {
		return initials[letters[0]]
	}
	return nil
}

func likeliestColours(places []peg) []int {
	var colours []int
	for _, peg := range places {
		colours = append(colours, peg.colours[0])
	}
	return colours
}

// readCode reads a code as people type it, or refuses with the cause and an example.
func readCode(c *play.Request, size frogs.Size, written string) (frogs.Code, error) {
	code, cause := parseCode(c.ToUser, size, written)
	if cause != "" {
		return code, play.Refusal(cause, c.ToUser.Text("frogs.code_example", text.Str("code", exampleCode(size))))
	}
	return code, nil
}

func parseCode(say text.Language, size frogs.Size, written string) (code frogs.Code, cause string) {
	places, unknown := parsePegs(written)
	if unknown != "" {
		return code, say.Text("frogs.not_a_colour", text.Str("word", text.Quote(unknown)))
	}
	isUnclear := func(p peg) bool { return len(p.colours) > 1 && p.colours[1] <= size.Colours }
	if i := slices.IndexFunc(places, isUnclear); i >= 0 {
		unclear := places[i]
		return code, say.Text("typed.initial_unclear",
			text.Str("word", text.Quote(unclear.written)),
			text.Str("one", colourWords(say, unclear.colours[0])[0]),
			text.Str("other", colourWords(say, unclear.colours[1])[0]))
	}
	colours := likeliestColours(places)
	code, err := size.NewCode(colours)
	if err == nil {
		return code, ""
	}
	if countsFromZero(size, places) {
		return code, say.Text("typed.digit_zero", text.Int("colours", size.Colours))
	}
	wrong, isColour := errors.AsType[*frogs.ColourError](err)
	if !isColour {
		return code, say.Text("frogs.wrong_length", text.Int("pegs", size.Pegs), text.Int("got", len(colours)))
	}
	if name := places[slices.Index(colours, wrong.Colour)].written; !packedColour.MatchString(name) {
		word := text.Str("word", text.Quote(name))
		return code, say.Text("typed.colour_not_in_game", word, text.Int("colours", size.Colours))
	}
	return code, say.Text("frogs.no_such_colour", text.Int("colour", wrong.Colour), text.Int("colours", wrong.Colours))
}

// countsFromZero reports whether a code is as long as it should be if each digit is a peg, and one is 0.
func countsFromZero(size frogs.Size, places []peg) bool {
	var digits strings.Builder
	for _, peg := range places {
		digits.WriteString(peg.written)
	}
	all := digits.String()
	return len(all) == size.Pegs && strings.Contains(all, "0") && strings.Trim(all, "0123456789") == ""
}

func exampleCode(size frogs.Size) string {
	colours := make([]string, size.Pegs)
	for place := range colours {
		colours[place] = strconv.Itoa(place%size.Colours + 1)
	}
	return strings.Join(colours, " ")
}
