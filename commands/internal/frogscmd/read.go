package frogscmd

import (
	"errors"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/frogs"
)

var (
	fenceWithTag = regexp.MustCompile("^\\s*```[a-z]*\r?\n")
	// codeToken is a number, a word, an emoji's :name:, or any one character that separates nothing.
	codeToken = regexp.MustCompile("[0-9]+|:[a-z_]+:|\\pL+|[^\\s,;`'\"()\\[\\]]")
	// packedColour cuts up "1234". No colour is 0, so "10" can only be ten.
	packedColour = regexp.MustCompile("10|[0-9]")
)

// colourWords maps every way to write a colour, in any language, to its number.
var colourWords = sync.OnceValue(func() map[string]int {
	words := map[string]int{":cherry_blossom:": 10, "🩷": 10}
	for i, square := range []rune("🟥🟧🟨🟩🟦🟪🟫⬛⬜") {
		words[string(square)] = i + 1
	}
	for i, emoji := range colourEmoji {
		key := "frogs.colour_words_" + strconv.Itoa(i+1)
		words[string(emoji)] = i + 1
		words[":"+strings.Fields(text.English.Text(key))[0]+"_circle:"] = i + 1
		for _, language := range text.Languages {
			for word := range strings.FieldsSeq(fold(language.Text(key))) {
				words[word] = i + 1
			}
		}
	}
	return words
})

// fold drops letter case, accents and the invisible parts of emoji.
func fold(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsMark(r) || unicode.Is(unicode.Cf, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(s))
}

// parseColours reads digits, names, emoji and the board's own marks. It stops at a token that is none of them.
func parseColours(typed string) (colours []int, unknown string) {
	folded := fenceWithTag.ReplaceAllString(fold(typed), "")
	spans := codeToken.FindAllStringIndex(folded, -1)
	if len(spans) == 1 && packedColour.MatchString(folded) {
		spans = packedColour.FindAllStringIndex(folded, -1)
	}
	namedUntil := -1
	for _, span := range spans {
		token := folded[span[0]:span[1]]
		if colour, named := colourWords()[token]; named {
			colours, namedUntil = append(colours, colour), span[1]
			continue
		}
		colour, err := strconv.Atoi(token)
		if err != nil {
			return nil, token
		}
		if isMarksDigit := span[0] == namedUntil && colour == colours[len(colours)-1]; !isMarksDigit {
			colours = append(colours, colour)
		}
	}
	return colours, ""
}

// readCode reads a code as people type it, or refuses with the cause and an example.
func readCode(c *play.Call, size frogs.Size, typed string) (frogs.Code, error) {
	colours, unknown := parseColours(typed)
	code, err := size.NewCode(colours)
	var cause string
	if unknown != "" {
		cause = c.ToUser.Text("frogs.not_a_colour", text.Str("word", text.Quote(unknown)))
	} else if wrong, ok := errors.AsType[*frogs.ColourError](err); ok {
		cause = c.ToUser.Text("frogs.no_such_colour", text.Int("colour", wrong.Colour), text.Int("colours", wrong.Colours))
	} else if err != nil {
		cause = c.ToUser.Text("frogs.wrong_length", text.Int("pegs", size.Pegs), text.Int("got", len(colours)))
	} else {
		return code, nil
	}
	return code, play.Refusal(text.Lines(cause, c.ToUser.Text("frogs.code_example", text.Str("code", exampleCode(size)))))
}

func exampleCode(size frogs.Size) string {
	colours := make([]string, size.Pegs)
	for place := range colours {
		colours[place] = strconv.Itoa(place%size.Colours + 1)
	}
	return strings.Join(colours, " ")
}
