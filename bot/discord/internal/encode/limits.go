package encode

import (
	"strings"
	"unicode/utf8"
)

// Discord's limits.
const (
	maxComponents = 40
	maxCharacters = 4000
	maxFiles      = 10
	// Past maxElements emoji and formatting elements, clients stop drawing, with no error.
	maxElements = 200

	maxPlainRows   = 5
	maxRowButtons  = 5
	maxLabel       = 80
	maxItemLabel   = 100
	maxPlaceholder = 150
	maxAlt         = 1024
)

// size is what a message that is LaidOut uses of the limits.
type size struct {
	components, characters, elements int
	// textBytes is the text's part of the weight, which is taken with labels no longer than readableLabel.
	textBytes, weight int
}

// measure counts a container and the mention too, which are added afterwards.
func measure(body MessageBody) size {
	total := size{components: 1, weight: weigh(body.Components, readableLabel)}
	add := func(c *component) {
		total.components++
		total.characters += utf8.RuneCountInString(c.Text)
		total.textBytes += len(c.Text)
		total.elements += countElements(c.Text)
	}
	walk(body.Components, add)
	if body.notify != "" {
		add(new(textDisplay("<@" + body.notify + ">")))
	}
	return total
}

func (s size) fewComponents() bool { return s.components <= maxComponents }
func (s size) fewElements() bool   { return s.elements <= maxElements }

// fits reports whether the text does, in a message of at most some weight.
func (s size) fits(weight int) bool {
	light := s.weight <= weight || s.textBytes <= textWeight
	return light && s.characters <= maxCharacters && s.fewElements()
}

// countElements counts emoji, tags, marked lines,
// bold runs and code in markdown of the bot's own writing. It errs high.
func countElements(text string) (count int) {
	for text != "" {
		prose, rest, fenced := strings.Cut(text, "```")
		count += countInProse(prose)
		_, text, _ = strings.Cut(rest, "```")
		if fenced {
			count++
		}
	}
	return count
}

func countInProse(text string) int {
	const emojiStyle = '\ufe0f'
	count := 0
	pairedMarks := 0
	previous := '\n'
	for i, r := range text {
		switch {
		case previous == '\\':
			r = ' '
		case r == '<', isPictograph(r), r == emojiStyle && !isPictograph(previous):
			count++
		case r == '`', r == '*' && previous == '*':
			pairedMarks++
		case previous == '\n' && (r == '#' || strings.HasPrefix(text[i:], "-#")):
			count++
		}
		previous = r
	}
	return count + pairedMarks/2
}

// isPictograph covers the blocks of Unicode whose characters can be emoji with no selector after them.
func isPictograph(r rune) bool {
	return r >= 0x2300 && (r >= 0x1f000 || r <= 0x23ff || r >= 0x25fd && r <= 0x27bf || r >= 0x2b00 && r <= 0x2bff)
}

// clip shortens a label, which has nowhere to spill.
func clip(label string, most int) string {
	if len(label) <= most || utf8.RuneCountInString(label) <= most {
		return label
	}
	end := 0
	for range most - 1 {
		_, size := utf8.DecodeRuneInString(label[end:])
		end += size
	}
	return label[:end] + "…"
}
