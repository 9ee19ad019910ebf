package encode

import (
	"strings"
	"unicode/utf8"
)

// Discord's limits.
const (
	maxComponents = 40
	maxCharacters = 4000
	// Near 10 kB of text, Discord answers with a 500.
	maxBytes = 9000
	// Past maxElements emoji and formatting elements, clients stop drawing, with no error.
	maxElements = 200

	maxPlainRows, maxRowButtons            = 5, 5
	maxLabel, maxItemLabel, maxPlaceholder = 80, 100, 150
	maxAlt                                 = 1024
)

// size is what a message that is LaidOut uses of the limits.
type size struct{ components, characters, bytes, elements int }

// measure counts a container and the mention too, which are added afterwards.
func measure(body MessageBody) size {
	total := size{components: 1}
	add := func(c *component) {
		total.components++
		total.characters += utf8.RuneCountInString(c.Text)
		total.bytes += len(c.Text)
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

// fits reports whether the text does.
func (s size) fits() bool {
	return s.characters <= maxCharacters && s.bytes <= maxBytes && s.fewElements()
}

// countElements counts emoji, tags, marked lines, bold runs and code in markdown of the bot's own writing. It errs high.
func countElements(text string) (count int) {
	for text != "" {
		prose, rest, fenced := strings.Cut(text, "```")
		count += countInProse(prose)
		if _, text, _ = strings.Cut(rest, "```"); fenced {
			count++
		}
	}
	return count
}

func countInProse(text string) int {
	const emojiStyle = '\ufe0f'
	count, pairedMarks, previous := 0, 0, '\n'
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
	return string([]rune(label)[:most-1]) + "…"
}
