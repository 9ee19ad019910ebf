package terminal

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"pondbot/bot/internal/cmdline"
	"pondbot/commands/chat"
)

const lineWidth = 78

// choice is a button or a menu's item. Its request is empty if it is disabled.
type choice struct {
	label   string
	request chat.Request
}

// layOut numbers every button and menu item, and writes each row.
func layOut(rows []chat.Row) (lines []string, choices []choice) {
	for _, row := range rows {
		var labels []string
		for _, button := range row.Buttons {
			if button.Disabled {
				choices = append(choices, choice{label: button.Label})
				labels = append(labels, "[-] "+button.Label)
				continue
			}
			choices = append(choices, choice{button.Label, chat.Request{Control: button.ID}})
			labels = append(labels, numbered(len(choices), button.Label))
		}
		if menu := row.Menu; menu != nil {
			if menu.Placeholder != "" && menu.Of == "" {
				labels = append(labels, menu.Placeholder)
			}
			for _, item := range menu.ItemsWith(channel) {
				request := chat.Request{Control: menu.ID, Values: valuesAfter(menu, item)}
				choices = append(choices, choice{item.Label, request})
				if item.Selected {
					item.Label += " ✓"
				}
				labels = append(labels, numbered(len(choices), item.Label))
			}
		}
		lines = append(lines, wrap(labels))
	}
	return lines, choices
}

// valuesAfter is what a menu sends when an item is pressed. Where several may be chosen, that ticks it or unticks it.
func valuesAfter(menu *chat.Menu, pressed chat.Item) (values []string) {
	for _, item := range menu.Items {
		if menu.Several && item.Selected != (item.Value == pressed.Value) {
			values = append(values, item.Value)
		}
	}
	if values == nil {
		return []string{pressed.Value}
	}
	return values
}

// choose takes a number, or in brackets the last words of a label. Of several with those words it takes the last.
func choose(choices []choice, typed string) (chat.Request, error) {
	number, _ := strconv.Atoi(typed)
	if words, byLabel := strings.CutPrefix(strings.TrimSuffix(typed, "]"), "["); byLabel {
		for i, c := range choices {
			if strings.HasSuffix(" "+strings.ToLower(c.label), " "+strings.ToLower(words)) {
				number = i + 1
			}
		}
	}
	if number < 1 || number > len(choices) {
		return chat.Request{}, noSuchButton(typed)
	}
	if choices[number-1].request.Control == "" {
		return chat.Request{}, mistake(phrase("prompt.button_off", blank("number", strconv.Itoa(number))))
	}
	return choices[number-1].request, nil
}

func numbered(number int, label string) string { return "[" + strconv.Itoa(number) + "] " + label }

func wrap(labels []string) string {
	var done, line string
	for _, label := range labels {
		if line != "" && utf8.RuneCountInString(line+label) > lineWidth {
			done = done + strings.TrimRight(line, " ") + "\n"
			line = "  "
		}
		line += label + "  "
	}
	return done + strings.TrimRight(line, " ") + "\n"
}

func noSuchButton(typed string) error {
	return mistake(phrase("prompt.no_such_button", blank("number", cmdline.Excerpt(typed))))
}
