package terminal

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"pondbot/commands/chat"
)

const lineWidth = 78

// layOut numbers every button and menu item. It returns their text, and what
// each number sends, which is an empty request for a disabled button.
func layOut(rows []chat.Row) (lines string, presses []chat.Request) {
	for _, row := range rows {
		var labels []string
		for _, button := range row.Buttons {
			if button.Disabled {
				presses = append(presses, chat.Request{})
				labels = append(labels, "[-] "+button.Label)
				continue
			}
			presses = append(presses, chat.Request{Control: button.ID})
			labels = append(labels, numbered(len(presses), button.Label))
		}
		if menu := row.Menu; menu != nil {
			labels = append(labels, menu.Placeholder)
			for _, item := range menu.Items {
				presses = append(presses, chat.Request{Control: menu.ID, Values: []string{item.Value}})
				if item.Selected {
					item.Label += " ✓"
				}
				labels = append(labels, numbered(len(presses), item.Label))
			}
		}
		lines += wrap(labels)
	}
	return lines, presses
}

func numbered(number int, label string) string { return "[" + strconv.Itoa(number) + "] " + label }

func wrap(labels []string) string {
	var done, line string
	for _, label := range labels {
		if line != "" && utf8.RuneCountInString(line+label) > lineWidth {
			done, line = done+strings.TrimRight(line, " ")+"\n", "  "
		}
		line += label + "  "
	}
	return done + strings.TrimRight(line, " ") + "\n"
}

func noSuchButton(typed string) error {
	return mistake(phrase("prompt.no_such_button", blank("number", excerpt(typed))))
}
