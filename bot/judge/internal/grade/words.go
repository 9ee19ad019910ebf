package grade

import (
	"fmt"
	"strings"
)

// counted gives "1 card" and "2 cards".
func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// listed gives "1, 2 and 3", and stops a long list short.
func listed(numbers []int, conjunction string) string {
	const most = 10
	words := strings.Fields(strings.Trim(fmt.Sprint(numbers), "[]"))
	if len(words) > most {
		words = append(words[:most], fmt.Sprintf("%d more", len(words)-most))
	}
	if last := len(words) - 1; last > 0 {
		return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
	}
	return strings.Join(words, "")
}

// named gives "door 1" and "doors 1 and 2".
func named(noun string, numbers []int) string {
	if len(numbers) > 1 {
		noun += "s"
	}
	return noun + " " + listed(numbers, "and")
}

// brief stops a long row of numbers short.
func brief(row fmt.Stringer) string {
	const most = 20
	if words := strings.Fields(row.String()); len(words) > most {
		return strings.Join(words[:most], " ") + " …"
	}
	return row.String()
}
